#!/usr/bin/env bats
# `make check-try`: each verdict, on this problem, which is the quickest to solve.
. tests/tools/assertions.bash

@test "a problem whose inputs are all stored has no random ones" {
    RANDOM_RUNS=90 try 0 queens queens.c
    says out "queens: 9 of 9 cases accepted"
    says_line '^n-9 +accepted +[0-9]+ ms, [0-9.]+ MB$'
}

@test "compile error and runtime error" {
    try_with 1 queens "not C"
    says out "compile error"
    grep -q "^$tmp/try.c:[0-9:]* error: " "$tmp/out"
    try_with 1 queens "abort();"
    says out "runtime error  signal 6: Abort"
    try_with 1 queens "return 3;"
    says out "runtime error  exit 3"
}

@test "an endless loop and endless output are cut short" {
    LIMIT=0.1 try_with 1 queens "for (;;) {}"
    says out "time limit"
    says out "not run"
    local write='{ static char zeros[1 << 20]; fwrite(zeros, 1, sizeof zeros, stdout); }'
    try_with 1 queens "for (int i = 0; i < 17; i++) $write"
    says out "over 16 MB of output"
    try_with 1 queens "for (;;) $write"
    says out "over 16 MB of output"
    says out '^@^@...'
    says out "... (over a million characters)"
}

@test "the time limit is the judge's, or else exactly TL" {
    INPUT=data/queens/n-1.in LIMIT='' try_with 1 queens 'while (clock() < 1.3 * CLOCKS_PER_SEC) {}'
    says out "time limit     over 1 s"
    INPUT=data/queens/n-1.in LIMIT=0.2 try_with 1 queens 'while (clock() < 0.3 * CLOCKS_PER_SEC) {}'
}

@test "IN is judged alone, and past the limits by our solution" {
    cp data/queens/n-5.* data/queens/count/n-10.in "$tmp"
    echo 19 >"$tmp/n-19.in"
    INPUT=$tmp try 2 queens tests/queens/steps/3-*.c
    says_line "^n-10 +accepted .*; past the judge's limits: 1 <= n <= 9; judged by queens.c alone"
    says_line '^n-19 +not judged .*queens: line 1: the board size must be'
    says_line '^n-5 +accepted .* MB$'
    says out "2 of 3 cases"
    INPUT=data/queens/count/n-6.in try 0 queens queens.c
    never_says out disagrees
}

@test "make steps adds a row for SRC, in which any right answer counts" {
    edited tests/queens/steps/2-*.c "$tmp/mine.c" \
        's/column = 0; column < n; column++/column = n - 1; column >= 0; column--/'
    exits 0 as_user "make -s steps P=queens SRC='$tmp/mine.c'"
    says_line '^mine.c +[0-9]+ +5,509 +[0-9.]+ ms  #{13}$'
    exits 2 as_user "make -s steps P=queens SRC=tests/queens/wrong/forgotten-diagonal.c"
    says_line '^forgotten-diagonal.c +[0-9]+ +- +-  wrong answer: board'
}

@test "make steps shows a program that is too slow, and does not fail for it" {
    edited tests/queens/steps/2-*.c "$tmp/slow.c" 's/^    place(0);/for (;;) {}/'
    P=queens SRC=$tmp/slow.c IN=data/queens/n-5.in TL=0.2 exits 0 tests/tools/steps.sh
    says_line '^slow.c .* over 0.2 s$'
    says out "The last row is $tmp/slow.c"
}

@test "a program that writes its answer to a file is told of standard output" {
    try_with 1 queens 'freopen("queens.in", "r", stdin); freopen("queens.out", "w", stdout);'
    says out "printed nothing, but wrote the file queens.out"
    says out "standard output"
    for code in 'fclose(fopen("queens.out", "w")); puts("wrong");' 'return 0;'; do
        try_with 1 queens "$code"
        never_says out "standard output"
    done
}

@test "the file that is named is one that the failing case wrote" {
    script_of mine "read -r n" "echo \$n | '$BUILD/all/queens' >n-\$n.txt"
    INPUT=data/queens try 1 queens "$tmp/mine"
    says out "but wrote the file n-1.txt"
}

@test "an answer file that the checker itself rejects judges nothing" {
    echo 10 >"$tmp/n-10.in"
    "$BUILD/queens/reference" <"$tmp/n-10.in" >"$tmp/right"
    cp "$tmp/right" "$tmp/n-10.out"
    INPUT=$tmp/n-10.in try 0 queens queens.c
    sed '1s/\./Q/' "$tmp/right" >"$tmp/n-10.out"
    INPUT=$tmp/n-10.in try 2 queens queens.c
    says_line '^n-10 +not judged +the answer cannot be checked'
}

@test "an empty answer file is an answer where a stored one is empty" {
    go_to_copy
    rm queens.c tests/queens/reference.c
    echo 3 >"$tmp/three.in"
    : >"$tmp/three.out"
    exits 0 as_user "make -s try P=queens SRC='$BUILD/empty' IN='$tmp/three.in'"
    says out "judged by three.out alone, since there is no queens.c"
}
