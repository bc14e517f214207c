#!/usr/bin/env bats
# `make check-suite`: on a user's problem, `make check` agrees with `make try`.
. tests/tools/own-problem.bash

# both STATUS: of make, for sum.c.
both() {
    exits "$1" as_user "make -s try P=sum SRC=sum.c"
    check_sum "$1"
}

@test "both take C as people write it, and an answer with no final newline" {
    start_sum
    add_case 2 '1 1\r\n' '2'
    c_program sum.c $'\t'"char *s = strdup(\"debug\"); fputs(s, stderr); free(s);
        a *= M_PI > 3; $RIGHT" \
        $'#include <math.h>\n#include <string.h>\n#include <unistd.h>\n// \xE5\x92\x8C'
    both 0
    exits 0 as_user "make sum && ./sum <data/sum/1.in"
    exits 0 as_user "make sanitize P=sum"
    c_program sum.c 'printf("%ld\n", a - b);'
    both 2
}

@test "both build with ONLINE_JUDGE, and ask the user's checker" {
    need python3
    start_sum
    c_program sum.c $'\n#ifndef ONLINE_JUDGE\nreturn 3;\n#endif\nprintf("+%ld\\n", a + b);'
    both 2
    put tests/sum/check.py 'import sys\nsys.exit(len({int(open(f).read()) for f in sys.argv[2:]}) - 1)\n'
    both 0
    rm tests/sum/check.py
    both 2
}

@test "every tool builds and runs a user's C as the judge does, and not at the top level" {
    start_sum
    put output.txt 'my work\n'
    put "$tmp/new.in" '7 1\n'
    put tests/sum/generate.c '#include <stdio.h>\nint main(int argc, char **argv) {
        printf("%s 1\\n", argv[1]);\n    return argv[argc - 1][0] > 51;\n}\n'
    local local_output=$'\n#ifndef ONLINE_JUDGE\nfreopen("output.txt", "w", stdout);\n#endif\n'
    local deep='char table[20 << 20], *volatile start = table; a += *start = 0;'
    c_program sum.c "$local_output fclose(fopen(\"output.txt\", \"w\")); $deep $RIGHT"
    try_sum 0 right "IN='$tmp/new.in'"
    exits 2 as_user "make stress P=sum"
    says err "there is no reference solver"
    cp sum.c tests/sum/reference.c
    try_sum 0 right RUNS=3
    exits 0 as_user "make demo bench stress P=sum RUNS=4"
    says_line '^5$'
    [ "$(cat output.txt)" = "my work" ]
}

@test "a solver that puts its answer in a file gives no answer" {
    start_sum
    script_of silent true
    put "$tmp/new.in" '0 0\n'
    c_program sum.c "freopen(\"sum.out\", \"w\", stdout); $RIGHT"
    try_sum 2 silent "IN='$tmp/new.in'"
    says out "sum.c prints nothing, but writes the file sum.out"
    c_program sum.c "if (a) $RIGHT"
    try_sum 0 silent "IN='$tmp/new.in'"
}

@test "make check has its own generous time limit" {
    start_sum
    put tests/sum/settings.bash 'seconds=0.05\n'
    c_program sum.c "while (clock() < CLOCKS_PER_SEC / 4) {} $RIGHT" '#include <time.h>'
    exits 2 as_user "make -s try P=sum SRC=sum.c"
    check_sum 0
}

@test "an invalid case needs its status and its message" {
    start_sum
    c_program sum.c "$RIGHT"
    put data/sum/invalid/word.in 'two\n'
    put data/sum/invalid/word.err 'two numbers, please\r\n'
    check_sum 0
    put data/sum/invalid/word.err 'another message\n'
    check_sum 2
    says out "on standard error, line 1"
    put data/sum/invalid/word.in '1 1\n'
    put data/sum/invalid/word.out '2\n'
    rm data/sum/invalid/word.err
    check_sum 2
    says out "exit status 0, expected 1"
}

@test "only exit status 1 refuses an invalid case, and what was printed before it counts" {
    start_sum
    add_case invalid/negative '-1 1\n' 'so far\n'
    c_program sum.c "if (a < 0) { puts(TEXT); return STATUS; } $RIGHT"
    CFLAGS="-DTEXT='\"so far\"' -DSTATUS=1" check_sum 0
    CFLAGS="-DTEXT='\"so far\"' -DSTATUS=2" check_sum 2
    says out "negative.in: runtime error: exit 2"
    CFLAGS="-DTEXT='\"other\"' -DSTATUS=1" check_sum 2
    says out "negative.in: wrong answer"
}

@test "a stored .err counts for an ordinary case too" {
    start_sum
    c_program sum.c "fputs(\"a warning\", stderr); $RIGHT"
    put data/sum/1.err 'a warning\n'
    check_sum 0
    put data/sum/1.err 'another\n'
    check_sum 2
    says out "on standard error, line 1"
}

@test "a problem with no case fails, and so does a reference that crashes" {
    start_sum
    c_program sum.c "$RIGHT"
    c_program tests/sum/reference.c "$RIGHT fflush(stdout); abort();"
    check_sum 2
    says out "reference on data/sum/1.in: runtime error"
    rm -r tests/sum data/sum/*
    check_sum 2
    says out "data/sum has no case"
}

@test "a wrong solution is not rejected by a case that is not judged" {
    start_sum
    c_program sum.c "$RIGHT"
    c_program tests/sum/wrong/zero.c 'puts("0");'
    put tests/sum/check.c '#include <stdio.h>\nint main(int argc, char **argv) {
        return fgetc(fopen(argv[2], "r")) == 53 ? 0 : STATUS;\n}\n'
    CFLAGS=-DSTATUS=1 check_sum 0
    CFLAGS=-DSTATUS=3 check_sum 2
    says_line '^not ok .* reject every wrong solution'
}

@test "an untidy case is given as it is, and a count case gets its option" {
    start_sum
    c_program sum.c "$RIGHT"
    add_case untidy/mark '\0357\0273\02771 1\n' '2\n'
    add_case count/1 '1 1\n' 'counted\n'
    check_sum 2
    says out "data/sum/untidy/mark.in: runtime error"
    says out "data/sum/count/1.in: wrong answer"
    put sum.c '#include <stdio.h>\nint main(int argc, char **argv) {
        puts(argc > 1 ? "counted" : getchar() == 0xEF ? "2" : "5");\n}\n'
    check_sum 0
}

@test "every problem that fails is named, also one that does not compile" {
    start_sum
    for name in broken right wrong; do cp -R data/sum data/$name; done
    echo "int half(" >broken.c
    c_program right.c "$RIGHT"
    c_program wrong.c 'puts("0");'
    c_program sum.c 'fputs("its last words", stderr); abort();'
    exits 2 as_user "make check"
    says out "It fails for: broken sum wrong"
    says out "its last words"
    says out "failed: 1,"
}

@test "a user's wrong solutions and validator are held to the cases" {
    need python3
    start_sum
    c_program sum.c "$RIGHT"
    add_case secret/1 '7 1\r\n' '8\r\n'
    put tests/sum/wrong/five.py 'print(5)\n'
    put tests/sum/validate.py 'import re, sys\nassert re.fullmatch(b"[0-9] [0-9]\\n", sys.stdin.buffer.read())\n'
    check_sum 0
    add_case secret/1 '10 -5\n' '5\n'
    check_sum 2
    says out "failed: 2,"
}

@test "the user's settings for bats do not reach it" {
    start_sum
    c_program sum.c "$RIGHT"
    exits 0 as_user "BATS_NUMBER_OF_PARALLEL_JOBS=2 BATS_TEST_TIMEOUT=0 make check P=sum"
}

@test "a helper in Python has ONLINE_JUDGE in every tool, and its generated input is tidied" {
    need python3
    start_sum
    c_program sum.c "if (getchar() != '\\n') return 3; $RIGHT"
    put tests/sum/reference.py 'import os, sys
if "ONLINE_JUDGE" not in os.environ: sys.stdin = open("in.txt")
print(sum(map(int, input().split())))\n'
    put tests/sum/generate.py 'import sys\nprint(sys.argv[1], 1, end="\\r\\n")\n'
    exits 0 as_user "make try check stress sanitize P=sum SRC=sum.c RUNS=3"
    exits 0 env -u ONLINE_JUDGE .build/sum/reference <data/sum/1.in
}

@test "a target refuses SRC or IN that it would pass over, but not from the environment" {
    start_sum
    for call in "stress SRC=x" "check SRC=x" "sanitize SRC=x" "bench IN=x" "picture SRC=x" IN=x; do
        exits 2 as_user "make P=sum $call"
        says err "does not use"
    done
    exits 2 as_user "make steps P=sum SRC='$tmp/wrong'"
    says err "sum has no lesson"
    exits 0 as_user "SRC=x IN=x make stress P=sum"
    exits 0 as_user "make stress try P=sum SRC='$tmp/right' IN=data/sum"
}

@test "every target says that it passes over a problem with no NAME.c" {
    start_sum
    for goal in all demo steps picture check stress bench sanitize portability; do
        exits 0 as_user "make $goal P=sum"
        says out "sum is passed over"
    done
}
