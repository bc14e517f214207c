#!/usr/bin/env bats
# `make check-try`: the judge's languages, limits and reports.
CPU_SECONDS=300
. tests/tools/assertions.bash

# in_language TOOL EXTENSION: a right solution is accepted, whatever its file is called. A
# wrong one is not, and one that does not build is blamed by that name.
in_language() {
    local odd="$tmp/my \$HOME try.$2" right=(tests/queens/languages/*."$(tr '[:upper:]' '[:lower:]' <<<"$2")")
    need "$1"
    cp "${right[0]}" "$odd"
    try 0 queens "$odd"
    edited "${right[0]}" "$odd" 's/"Q"/"q"/; s/}Q{/}q{/'
    try 1 queens "$odd"
    says out "wrong answer"
    echo ") oops" >>"$odd"
    try 1 queens "$odd"
    says out "queens: compile error"
    says out "$odd"
}

@test "Python" { in_language python3 PY; }
@test "Java" { in_language javac java; }
@test "Rust" { in_language rustc rs; }
@test "Go" { in_language go go; }
@test "JavaScript" { in_language node Js; }

@test "any executable, and C++ by any of its extensions, through make" {
    need "$CXX"
    cp queens "$tmp/a \$b"
    for extension in C c++ CPP; do cp queens.c "$tmp/a \$b.$extension"; done
    for source in "$tmp/a \$b"*; do exits 0 as_user "make try P=queens SRC='$source'"; done
}

@test "a missing toolchain gets a plain message" {
    CXX=no-such-c++ try 2 queens tests/mineput/harness.cpp
    says err "needs no-such-c++, which is not installed here"
}

@test "C++ may be new, unless CXX names a standard" {
    need "$CXX"
    edited queens.c "$tmp/new.cpp" 's/^static int n;/consteval int zero() { return 0; } static int n = zero();/'
    try 0 queens "$tmp/new.cpp"
    CXX="$CXX -std=c++11" try 1 queens "$tmp/new.cpp"
    says out "compile error"
}

@test "old code with gets builds, and gets hides no real error" {
    need "$CXX"
    try_with 0 queens 'char text[9]; if (argc > 5) gets(text);'
    EXTENSION=cpp try_with 0 queens 'char text[9]; if (argc > 5) [](auto s) { gets(s); }(text);'
    for extension in c cpp; do
        EXTENSION=$extension try_with 1 queens 'char text[9]; gets(text); return missing;'
        [ "$(grep -c 'error:' "$tmp/out")" -eq 1 ]
        grep -q 'error:.*missing' "$tmp/out"
    done
}

@test "the time limit counts CPU time, and the clock stops only a long sleep" {
    LIMIT=0.2 try_with 0 queens 'usleep(300000);'
    LIMIT=0.1 try_with 1 queens 'pause();'
    says out "time limit     it sleeps"
}

@test "waiting for a busy processor is not held against a program" {
    need taskset
    local busy=() i
    taskset -p -c 0 "$BASHPID"
    for i in 1 2 3 4 5; do
        "$BUILD/run" 9 1 /dev/null /dev/null sh -c 'while :; do :; done' 3>&- &
        busy[i]=$!
    done
    printf '#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 4) {} return 0; }\n' | $CC -x c -o "$tmp/spin" -
    exits 0 "$BUILD/run" 0.3 1 /dev/null /dev/null "$tmp/spin"
    kill "${busy[@]}"
    grep -q '^ok ' "$tmp/out"
}

@test "the memory limit counts what is touched, and ML sets it" {
    local touch='static volatile char table[700 << 20]; for (int i = 0; i < 300 << 20; i += 4096) table[i] = 1;'
    try_with 1 queens "$touch"
    says out "memory limit   over 256 MB"
    ML=400 try_with 0 queens "$touch"
    grep -Eq '^n-9 +accepted .* 30[0-9]\.[0-9] MB$' "$tmp/out"
}

@test "a runaway allocation is stopped" {
    ML=50 try_with 1 queens 'static char *volatile kept; for (int i = 0; i < 2000; i++) memset(kept = malloc(1 << 20), 1, 1 << 20);'
    grep -Eq '^n-9 +memory limit .*, [0-9]{2,3}\.[0-9] MB' "$tmp/out"
}

@test "the stack is as large as the memory limit, or else the judge says so" {
    local deep='volatile char table[100 << 20]; table[0] = 0; if (table[0]) return 1;'
    [ "$(ulimit -H -s)" != unlimited ] || try_with 0 queens "$deep"
    ulimit -s 8192
    try_with 1 queens "$deep"
    says out "signal 11: Segmentation fault"
    says out "allows a stack of only 8 MB"
}

@test "standard error decides no verdict" {
    try_with 0 queens 'static char note[1 << 20]; for (int i = 0; i < 40; i++) fwrite(note, 1, sizeof note, stderr);'
}

is_gone() {
    ! ps -o state= -p "$1" | grep -qv Z
}

@test "after a hang-up nothing is left, running or on disk" {
    mkdir "$tmp/folders"
    printf '#!/bin/sh\nsleep 90 &\necho $! >"%s"\nwait\n' "$tmp/pid" >"$tmp/sleeper"
    chmod +x "$tmp/sleeper"
    TMPDIR=$tmp/folders P=queens SRC=$tmp/sleeper TL=30 tests/tools/judge.sh 3>&- &
    eventually [ -s "$tmp/pid" ]
    kill -HUP $!
    eventually is_gone "$(cat "$tmp/pid")"
    wait $! || [ $? -eq 130 ]
    rmdir "$tmp/folders"
}

@test "a read-only checkout gets a clear message" {
    local user=()
    [ "$(id -u)" -ne 0 ] || { need setpriv && user=(setpriv --reuid=65534 --regid=65534 --clear-groups); }
    mkdir "$tmp/copy"
    cp -R ./*.c Makefile data tests "$tmp/copy"
    chmod a+rx "$tmp"
    chmod a-w "$tmp/copy"
    exits 2 as_user "cd '$tmp/copy' && ${user[*]-} make try P=queens SRC=queens.c"
    chmod u+w "$tmp/copy"
    says err "this checkout is read-only"
}

@test "a bad index is reported with its line, and changes no verdict" {
    edited tests/queens/steps/2-*.c "$tmp/index.c" 's/|| rising_taken\[row + column\]/& || (rising_taken[row - 1] \& (never > 0))/' \
        's/^static int n;/static int n; volatile int never;/'
    try 0 queens "$tmp/index.c"
    says out "$tmp/index.c:$(grep -n 'row - 1' "$tmp/index.c" | cut -d : -f 1): index -1 out of bounds"
    says out "    bool attacked ="
}

@test "a crash comes with the compiler's warning and the line" {
    edited tests/queens/steps/2-*.c "$tmp/crash.c" 's/"%d", &n/"%d", n/'
    try 1 queens "$tmp/crash.c"
    grep -q "^$tmp/crash.c:.*warning: format" "$tmp/out"
    says out "a bad pointer"
    says out '    if (scanf("%d", n)'
}
