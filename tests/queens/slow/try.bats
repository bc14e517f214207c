#!/usr/bin/env bats
# `make check-try`: the judge's limits and reports, and the machines that it runs on.
CPU_SECONDS=300
. tests/tools/assertions.bash

@test "the time limit counts CPU time, and the clock stops only a long sleep" {
    LIMIT=0.2 try_with 0 queens 'usleep(300000);'
    LIMIT=0.1 try_with 1 queens 'pause();'
    says out "time limit     it sleeps"
}

@test "waiting for a busy processor is not held against a program" {
    need taskset
    local busy=() i
    taskset -p -c 0 "$(exec sh -c 'echo $PPID')" # bash 3.2 has no BASHPID
    for i in 1 2 3 4 5; do
        "$BUILD/run" 9 1 /dev/null /dev/null sh -c 'while :; do :; done' 3>&- &
        busy[i]=$!
    done
    $CC -x c -o "$tmp/spin" - <<<'#include <time.h>
        int main(void) { while (clock() < CLOCKS_PER_SEC / 4) {} return 0; }'
    exits 0 "$BUILD/run" 0.3 1 /dev/null /dev/null "$tmp/spin"
    kill "${busy[@]}"
    grep -q '^ok ' "$tmp/out"
}

@test "the memory limit counts what is touched, and ML sets it" {
    local touch='static volatile char table[700 << 20];
        for (int i = 0; i < 300 << 20; i += 4096) table[i] = 1;'
    try_with 1 queens "$touch"
    says out "memory limit   over 256 MB"
    ML=400 try_with 0 queens "$touch"
    says_line '^n-9 +accepted .* 30[0-9]\.[0-9] MB$'
}

@test "a runaway allocation is stopped" {
    ML=50 try_with 1 queens 'static char *volatile kept;
        for (int i = 0; i < 2000; i++) memset(kept = malloc(1 << 20), 1, 1 << 20);'
    says_line '^n-9 +memory limit .*, [0-9]{2,3}\.[0-9] MB'
}

@test "the stack is as large as the memory limit, or else the judge says so" {
    local deep='char table[100 << 20], *volatile start = table; if ((*start = 0)) return 1;'
    [ "$(ulimit -H -s)" != unlimited ] || try_with 0 queens "$deep"
    ulimit -s 8192
    try 0 queens queens.c
    never_says out stack
    try_with 1 queens "$deep"
    says out "signal 11: Segmentation fault"
    says out "allows a stack of only 8 MB"
}

@test "standard error decides no verdict" {
    try_with 0 queens 'static char note[1 << 20];
        for (int i = 0; i < 40; i++) fwrite(note, 1, sizeof note, stderr);'
}

@test "after a hang-up nothing is left, running or on disk" {
    mkdir "$tmp/folders"
    script_of sleeper "sleep 90 &" "echo \$! >'$tmp/pid'" wait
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
    go_to_copy
    chmod a+rx "$tmp"
    chmod a-w "$tmp/copy"
    exits 2 as_user "${user[*]-} make try P=queens SRC=queens.c"
    chmod u+w "$tmp/copy"
    says err "this checkout is read-only"
}

@test "a bad index is reported with its line, and changes no verdict" {
    edited tests/queens/steps/2-*.c "$tmp/index.c" \
        's/|| rising_taken\[row + column\]/& || (rising_taken[row - 1] \& (never > 0))/' \
        's/^static int n;/static int n; volatile int never;/'
    try 0 queens "$tmp/index.c"
    says out "$tmp/index.c:$(grep -n 'row - 1' "$tmp/index.c" | cut -d : -f 1): index -1 out of bounds"
    says out "    bool attacked ="
}

@test "a sanitizer run that hangs is not taken for a clean one" {
    local is_sanitized='extern void __asan_init(void) __attribute__((weak)); if (__asan_init)'
    [ "$(uname)" != Darwin ] || skip "a Mac's linker takes no such weak name"
    try_with 0 queens "$is_sanitized pause();"
    says out "Under the sanitizers your program timed out on n-"
    try_with 0 queens "$is_sanitized {}"
    never_says out sanitizers
}

@test "a board on standard error is shown as it is" {
    try_with 1 queens 'fputs("..Q.\n./x\n", stderr); return 3;'
    grep -qx '\.\.Q\.' "$tmp/out"
    grep -qx '\./x' "$tmp/out"
}

@test "the limit on output grows with the answer to IN" {
    INPUT=data/queens/count/n-14.in LIMIT=100 try 0 queens "$BUILD/queens/steps/3-bit-masks"
    INPUT=data/queens/count/n-14.in LIMIT=100 try_with 1 queens 'for (;;) printf("%999s\n", "");'
    says out "over 163 MB of output"
}

@test "a crash comes with the compiler's warning and the line" {
    edited tests/queens/steps/2-*.c "$tmp/crash.c" 's/"%d", &n/"%d", n/'
    try 1 queens "$tmp/crash.c"
    grep -q "^$tmp/crash.c:.*warning: format" "$tmp/out"
    says out "a bad pointer"
    says out '    if (scanf("%d", n)'
}

@test "a crash is shown though the smallest failure is a wrong answer" {
    edited tests/queens/steps/2-*.c "$tmp/both.c" \
        's/^    place(0);/if (n == 8) return fputs("the message", stderr) < 0 ? 3 : 4; if (n > 1) &/'
    try 1 queens "$tmp/both.c"
    says out "(n-1): wrong answer"
    says out "It also crashed, on n-8: exit 4"
    says out "the message"
}

@test "where no signal ends an endless loop, as for Go on macOS, the clock does" {
    edited tests/tools/run.c "$tmp/run.c" 's/ifdef __linux__/if 0/' '/setrlimit(RLIMIT_CPU/d'
    $CC -o "$tmp/run" "$tmp/run.c"
    exits 0 "$tmp/run" 0.1 1 /dev/null /dev/null sh -c 'while :; do :; done'
    says_line '^time [0-9]{7,8} '
}

@test "no HOME, a relative TMPDIR and someone else's BIN do no harm" {
    need go
    exits 0 as_user "env -u HOME TMPDIR=.build BIN=/usr/bin \
        make -s try steps P=queens SRC=tests/queens/languages/queens.go"
}

@test "no name that the scripts use for themselves is taken from the environment" {
    local name names make junk=""
    go_to_copy
    names=$(cat Makefile tests/tools/{,*/}*sh | grep -Eo '(^|[[:space:]])[A-Za-z][A-Za-z_]+ ?:?=' |
        tr -cd 'A-Za-z_\n' | sort -u)
    for name in $names; do
        case $name in
        SRC | IN | OTHER | EXERCISE | TL | ML | HUNT | RUNS | SEED | MINUTES) ;; # make's, by the manual
        CC | CXX | CFLAGS | LDFLAGS | PYTHON | PATH | HOME | TMPDIR | IFS | MAKEFLAGS | TESTS_*) ;;
        *) junk+=" $name=0" ;;
        esac
    done
    unset TESTS_KEEP_FAILURES_IN
    for make in make ${NEW_MAKE:+"$NEW_MAKE"}; do
        exits 2 as_user "env $junk $make -s try P=queens SRC=tests/queens/wrong/forgotten-diagonal.c"
        says out "input, kept in .build/failed/queens.in"
    done
    exits 0 as_user "env $junk EXERCISE=9 ML=1 make check P=queens"
    [ ! -e 0 ]
}

@test "busybox's tools show a very long line" {
    need busybox
    for tool in awk cat cut head sed tail tr wc; do ln -s "$(command -v busybox)" "$tmp/$tool"; done
    ulimit -t 10
    PATH=$tmp:$PATH try_with 1 queens 'for (;;) putchar(65);'
    says out "AAA... (over a million characters)"
}

@test "Windows gets one plain sentence, and still builds the solutions" {
    exits 2 as_user "OS=Windows_NT make check"
    says err "on Windows use WSL"
    exits 0 as_user "OS=Windows_NT make all"
}
