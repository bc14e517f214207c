#!/usr/bin/env bats
# `make check-suite`: every tool builds a user's code in the same way, and no build is stale.
# shellcheck disable=SC2030,SC2031 # what a test exports is for that test
. tests/tools/own-problem.bash

# only_by_hand LINE: C that is left out under ONLINE_JUDGE.
only_by_hand() {
    printf '\n#ifndef ONLINE_JUDGE\n%s\n#endif\n ' "$1"
}

# c_checker FILE STATUS [FIRST-LINES]: for the case 1. It exits with that status if the output is right.
c_checker() {
    put "$1" "${3:-}\n#include <stdio.h>\nint main(int argc, char **argv) {
        return fgetc(fopen(argv[argc - 2], \"r\")) == '5' ? $2 : 1;\n}\n"
}

# checker_rejects [WORDS]: the right output.
checker_rejects() {
    try_sum 2 right "$@"
    says out "but the checker rejects it"
}

@test "the settings are read as bash, so a comment changes nothing" {
    start_sum
    c_program tests/sum/reference.c "$(only_by_hand 'return 3;') $RIGHT"
    put "$tmp/new.in" '7 1\n'
    put tests/sum/settings.bash '# complete=true\n'
    try_sum 0 right "IN='$tmp/new.in'"
    # shellcheck disable=SC2016
    put tests/sum/settings.bash 'complete=$(echo true)\n'
    try_sum 2 right "IN='$tmp/new.in'"
    says out "the reference solver failed: exit 3"
}

@test "make sanitize takes the usual freopen and memory that is not freed, but no bad index" {
    start_sum
    local usual
    usual="$(only_by_hand 'freopen("input.txt", "r", stdin);')"
    put sum.c "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { $usual
        int *volatile n = malloc(2 * sizeof *n);
        if (scanf(\"%d %d\", n, n + 1) != 2) return puts(\"bad\") > 0;
        printf(\"%d\", n[0] + n[1]);\n n = NULL;\n}\n"
    add_case invalid/word 'two\n' 'bad\n'
    exits 0 as_user "make sanitize P=sum"
    edited sum.c "$tmp/short.c" 's/malloc(2 /malloc(1 /'
    cp "$tmp/short.c" sum.c
    exits 2 as_user "make sanitize P=sum"
    says out "sum.c on data/sum/1.in: runtime error"
}

@test "bad input may end well under ONLINE_JUDGE, if the other build refuses it" {
    start_sum
    put data/sum/invalid/negative.in '-1 1\n'
    c_program sum.c "if (a < 0) { $(only_by_hand 'return 1;') return 0; } $RIGHT"
    check_sum 0
}

@test "no tool stops on a build that it does not run" {
    start_sum
    c_program sum.c "$RIGHT" "$(only_by_hand '#include "my-debugging.h"')"
    exits 0 as_user "make check P=sum"
    same /dev/null "$tmp/err"
    put tests/sum/shrink.c 'int half(\n'
    put tests/sum/generate.c 'int half(\n'
    exits 0 as_user "make demo bench P=sum"
    never_says err half
    for goal in check helpers; do
        exits 2 as_user "make $goal P=sum"
        says_times 1 "tests/sum/generate.c does not build"
    done
    exits 2 as_user "make sum"
    says err my-debugging.h
}

@test "an unfinished solution keeps no other from being shown or timed" {
    start_sum
    rm maze.c mineput.c poetry.c
    echo "int half(" >queens.c
    cp -R data/sum data/half
    cp queens.c half.c
    c_program sum.c "$RIGHT"
    exits 2 as_user "make demo"
    says out "== data/sum/1.in"
    says_line '^5$'
    says err "queens.c does not build"
    says err "half.c does not build"
    exits 2 as_user "make bench RUNS=1"
    says_line '^sum +1 +[0-9.]+'
}

@test "old C that passes as NAME.c passes as a helper, and builds at the top level" {
    start_sum
    c_program sum.c "char text[9]; if (a > 99) gets(text); $RIGHT"
    mkdir tests/sum
    cp sum.c tests/sum/reference.c
    # This compiler refuses a function that is not declared, as the newest do.
    script_of strict-cc "exec $CC -Werror=implicit-function-declaration \"\$@\""
    exits 0 as_user "make check sum P=sum CC='$tmp/strict-cc'"
}

@test "CFLAGS reaches NAME.c and the helpers in every tool, and SRC in none" {
    start_sum
    c_program sum.c 'printf("%ld%s\n", a * ONE + b, END);'
    c_program tests/sum/reference.c 'printf("%ld\n", a * ONE + b);'
    export CFLAGS="-O2 -DONE=1 -DEND='\" \"'"
    exits 0 as_user "make all check demo bench sanitize P=sum"
    exits 2 as_user "make try P=sum SRC=sum.c"
    says out "compile error"
    CFLAGS=${CFLAGS/ONE=1/ONE=2} check_sum 2
    says_line 'sum.c on data/sum/1.in: .*expected "5", found "7"'
    says_line 'reference on data/sum/1.in: .*expected "5", found "7"'
}

@test "strict CFLAGS fail make check, and no laxer standard is tried" {
    start_sum
    c_program sum.c "a += (int)strlen(\"\"); $RIGHT"
    check_sum 0
    for flags in "-std=c99 -pedantic-errors" -pedantic-errors -Werror; do
        exits 2 as_user "make check P=sum CFLAGS='$flags'"
        says out "sum.c does not build"
    done
}

@test "a change to a header is noticed" {
    start_sum
    c_program sum.c 'printf("%ld\n", a SIGN b);' '#include "sign.h"'
    put sign.h '#define SIGN -\n'
    exits 0 as_user "make sum"
    put sign.h '#define SIGN +\n'
    put "$tmp/new.in" '7 1\n'
    try_sum 0 right "IN='$tmp/new.in'"
    exits 0 as_user "make -s sum && ./sum <'$tmp/new.in'"
    says_line '^8$'
}

@test "a reference that includes a step is rebuilt with it" {
    start_sum
    c_program tests/sum/steps/1-plain.c "$RIGHT"
    put tests/sum/reference.c '#include "steps/1-plain.c"\n'
    put "$tmp/new.in" '7 1\n'
    try_sum 0 right "IN='$tmp/new.in'"
    c_program tests/sum/steps/1-plain.c 'puts("5");'
    try_sum 1 right "IN='$tmp/new.in'"
}

@test "a checker follows a header anywhere, whatever its date, and is otherwise not built again" {
    need "$CXX"
    start_sum
    script_of counting-cxx "echo >>'$tmp/calls'" "exec $CXX \"\$@\""
    export CXX=$tmp/counting-cxx
    put "tests/common/my status.h" '#define STATUS 0\n'
    put tests/sum/status.h '#include "../common/my status.h"\n'
    c_checker tests/sum/check.cpp STATUS '#include <bits/stdc++.h>\n#include <status.h>'
    try_sum 0 right
    rm "$tmp/calls"
    try_sum 0 right
    [ ! -e "$tmp/calls" ]
    put "tests/common/my status.h" '#define STATUS 1\n'
    touch -t 200001010000 "tests/common/my status.h"
    checker_rejects
}

@test "a header that has newly appeared is noticed, and so is a new compiler of the same name" {
    start_sum
    c_checker tests/sum/check.c STATUS '#if __has_include("mine.h")\n#define STATUS 1\n#endif
#ifndef STATUS\n#define STATUS 0\n#endif'
    script_of my-cc "exec $CC \"\$@\""
    try_sum 0 right "CC='$tmp/my-cc'"
    put tests/sum/mine.h ''
    checker_rejects "CC='$tmp/my-cc'"
    rm tests/sum/mine.h
    try_sum 0 right "CC='$tmp/my-cc'"
    script_of my-cc "exec $CC -DSTATUS=1 \"\$@\""
    checker_rejects "CC='$tmp/my-cc'"
}

@test "a source or a header that is saved while it compiles is built again, whatever its date" {
    start_sum
    c_checker "$tmp/check.c" 1
    put "$tmp/status.h" '#define STATUS 1\n'
    touch -t 200001010000 "$tmp/check.c" "$tmp/status.h"
    local saved find
    find=$(command -v find)
    export PATH=$tmp:$PATH
    for saved in status.h check.c; do
        c_checker tests/sum/check.c STATUS '#include "status.h"'
        put tests/sum/status.h '#define STATUS 0\n'
        script_of my-cc "$CC \"\$@\" || exit" \
            "case \$* in *sum/check.c*) cp -p '$tmp/$saved' tests/sum ;; esac"
        try_sum 0 right "CC='$tmp/my-cc'"
        checker_rejects "CC='$tmp/my-cc'"
        # From here on no time of a change tells, as on a disk that keeps it to the second.
        script_of find "case \$* in *-cnewer*) exit ;; esac" "exec $find \"\$@\""
    done
}

# builds COUNT WORDS: that call of make compiles sum.c so many times.
builds() {
    : >"$tmp/calls"
    exits 0 as_user "make $2"
    [ "$(wc -l <"$tmp/calls")" -eq "$1" ]
}

@test "make -B and touch build again, but a date in the future does not, each time" {
    start_sum
    c_program sum.c "$RIGHT" '#include "mine.h"'
    touch -t 203701010000 mine.h
    script_of counting-cc "case \$* in *sum.c*) echo >>'$tmp/calls' ;; esac" "exec $CC \"\$@\""
    export CC=$tmp/counting-cc
    builds 1 sum
    builds 0 "sum B=B"
    builds 1 "-sB sum"
    sleep 1 # bash 3.2 compares dates to the second
    touch sum.c
    builds 1 sum
    builds 0 sum
}

@test "a compiler may be named by ~, and LDFLAGS may name an object file, which is followed" {
    start_sum
    c_program sum.c 'printf("%ld\n", add(a, b));' 'long add(long a, long b);'
    put "$tmp/util.c" '#include <math.h>\nlong add(long a, long b) { return a + (long)sqrt(b * b); }\n'
    $CC -c -o util.o "$tmp/util.c"
    script_of my-cc "exec $CC \"\$@\""
    HOME=$tmp exits 0 as_user "make sum queens check P=sum 'CC=~/my-cc' LDFLAGS=util.o"
    HOME=$tmp exits 0 as_user "make try P=queens SRC=queens.c 'CC=~/my-cc'"
    put "$tmp/util.c" 'long add(long a, long b) { return a - b; }\n'
    $CC -c -o util.o "$tmp/util.c"
    touch -t 200001010000 util.o
    HOME=$tmp exits 2 as_user "make check P=sum 'CC=~/my-cc' LDFLAGS=util.o"
    says out "wrong answer"
}

@test "two makes at once both pass, even if one builds what the other runs" {
    start_sum
    c_program sum.c "$RIGHT"
    c_program tests/sum/reference.c "$RIGHT"
    for a in 1 2 3 4 5 6; do put "$tmp/new/$a.in" "$a 1\n"; done
    for _ in 1 2 3 4; do
        rm -rf .build sum
        as_user "make -s sum && make -sB sum helpers P=sum" 3>&- &
        exits 0 as_user "make -s sum try P=sum SRC='$tmp/right' IN='$tmp/new'"
        wait $!
        cmp sum .build/all/sum
    done
}

@test "a build that another make puts in the place of ours does not get our recipe" {
    start_sum
    c_program sum.c "$RIGHT"
    script_of mv "$(command -v mv) \"\$@\"" \
        "[ \"\$3\" != .build/all/sum ] || { rm \"\$3\" && cp '$tmp/wrong' \"\$3\"; }"
    PATH=$tmp:$PATH exits 0 as_user "make sum"
    cmp sum "$tmp/wrong"
    exits 0 as_user "make -s sum && echo 7 1 | ./sum"
    says_line '^8$'
}

@test "a Python helper follows the interpreter, into a virtual environment and out of it" {
    python3 -m venv --without-pip "$tmp/venv" || skip "there is no python3 with venv here"
    start_sum
    put tests/sum/check.py 'import sys
sys.exit(sys.prefix.endswith("/venv") or open(sys.argv[2]).read() != "5\\n")\n'
    try_sum 0 right
    PATH=$tmp/venv/bin:$PATH checker_rejects
    rm -r "$tmp/venv"
    try_sum 0 right
}

@test "a helper that is removed leaves no build, and .build/NAME/check compares lines again" {
    start_sum
    c_program tests/sum/reference.c "$RIGHT"
    put tests/sum/check.c 'int main(void) { return 1; }\n'
    exits 0 as_user "make helpers P=sum"
    exits 1 .build/sum/check data/sum/1.{in,ans,ans}
    rm -r tests/sum
    exits 0 as_user "make helpers P=sum"
    exits 0 .build/sum/check data/sum/1.{in,ans,ans}
    [ ! -e .build/sum/reference ]
}

@test "each target that runs a reference or a checker builds it again after an edit" {
    start_sum
    c_program sum.c "$RIGHT"
    c_program tests/sum/steps/1-plain.c "$RIGHT"
    put tests/sum/generate.c '#include <stdio.h>\nint main(void) { puts("2 3"); }\n'
    put tests/sum/settings.bash 'workloads() { workload 1 reference; }\n'
    put "$tmp/new.in" '2 3\n'
    local goal mark=0
    for goal in stress bench "steps IN='$tmp/new.in'" "try SRC=sum.c"; do
        mark=$((mark + 1))
        c_program tests/sum/reference.c "fclose(fopen(\"$tmp/reference-$mark\", \"w\")); $RIGHT"
        c_checker tests/sum/check.c "fclose(fopen(\"$tmp/check-$mark\", \"w\"))"
        exits 0 as_user "make $goal P=sum RUNS=1"
        ls "$tmp"/{reference,check}-$mark
    done
}

@test "a helper in C++ is built again when CXX changes" {
    need "$CXX"
    start_sum
    c_checker tests/sum/check.cpp STATUS
    try_sum 0 right "CXX='$CXX -DSTATUS=0'"
    checker_rejects "CXX='$CXX -DSTATUS=1'"
}
