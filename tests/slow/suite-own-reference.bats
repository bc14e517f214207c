#!/usr/bin/env bats
# `make check-suite`: a table of references as people write them. Each meets a right program, and one
# that is wrong only at the largest size that it answers, in make try, make stress and make steps.
# In every cell a difference fails, and nobody is told "wrong answer".
# shellcheck disable=SC2016
. tests/tools/own-problem.bash

# The generator's b is the size. Its a is under 9 at size 1, under 29 at size 2, and 100 at size 3.
start_table() {
    start_sum
    add_case 1 '4 1\n' '5\n'
    put tests/sum/generate.c '#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) {
        int seed = atoi(argv[1]), size = atoi(argv[2]);
        printf("%d %d\\n", size == 3 ? 100 : 20 * (size - 1) + seed % 9, size);\n}\n'
    c_program tests/sum/steps/1-plain.c "$RIGHT"
}

# in_c STATEMENTS [FIRST-LINE]: the reference does that, and then prints a + b.
in_c() {
    start_table
    c_program tests/sum/reference.c "$1 $RIGHT" "${2:-}"
}

in_cpp() {
    need "$CXX"
    in_c "$@"
    mv tests/sum/reference.{c,cpp}
}

# in_python STATEMENT: it does that at size 3, and otherwise prints a + b.
in_python() {
    need python3
    start_table
    put tests/sum/reference.py "import sys, threading\na, b = map(int, input().split())
if a > 50: $1\nelse: print(a + b)\n"
}

# in_tool STATUS WORDS: that call of make.
in_tool() {
    make_sum "$1" "$2"
    never_says out "wrong answer"
    (($1 == 0)) || says out "differs from the reference solver's, and either may be wrong"
    (($1 != 1)) || never_says out Note
}

# cell STATUS WRONG-SIZE SIZE-FOR-STEPS [TEXT]: the text is in each failure, or else in a hunt's report.
cell() {
    c_program sum.c "a += b == $2; $RIGHT"
    $CC -o "$tmp/mine" sum.c
    in_tool "$1" "stress RUNS=9"
    says out "${4:-}"
    c_program sum.c "$RIGHT"
    .build/sum/generate 1 "$3" >"$tmp/one.in"
    in_tool "$1" "steps SRC='$tmp/mine' IN='$tmp/one.in'"
    (($1 == 0)) || says out "${4:-}"
    rm sum.c
    in_tool "$1" "try SRC='$tmp/mine' RUNS=9"
    says out "${4:-}"
}

# row LARGEST-SIZE STATUS-IF-RIGHT TEXT STATUS-IF-WRONG TEXT
row() {
    cell "$2" 0 "$1" "$3"
    cell "$4" "$1" "$1" "$5"
}

UNDEFINED="the reference solver has undefined behaviour (tests/sum/reference"
NONE_AT_3="At size 3, 0 of 3 inputs had an answer."

# ---- References that are right wherever they answer. ----

@test "a right one" {
    in_c ""
    row 3 0 "" 1 ""
    never_says out "At size"
}

@test "an index one past its array, to no effect" {
    in_c 'b += table[a] & 0;' 'volatile int table[100];'
    row 3 0 "" 2 "$UNDEFINED.c:8: index 100 out of bounds"
}

@test "a counter that overflows and is never used" {
    in_c 'volatile int count = INT_MAX - 50; count += (int)a;' '#include <limits.h>'
    row 3 0 "" 2 "$UNDEFINED.c:8: signed integer overflow"
}

@test "a negative number shifted, which is not trapped" {
    in_c 'volatile int minus = -3; b += (minus << 1) + 6;'
    row 3 0 "" 2 "left shift of negative value"
}

@test "a recursion that is too deep only for the sanitizers" {
    in_c 'b += dive(a > 50 ? 1500000 : 0);' "$DIVES"
    row 3 0 "" 1 ""
}

@test "a loop to 1 << n" {
    in_c 'int subsets = 1 << a; for (a = 0; subsets > 1; subsets /= 2) a++;'
    row 2 0 "a shift that is too wide, such as 1 << 40" 1 ""
}

@test "the same in C++" {
    in_cpp 'int subsets = 1 << a; for (a = 0; subsets > 1; subsets /= 2) a++;'
    row 2 0 "a shift that is too wide, such as 1 << 40" 1 ""
}

@test "an assert on the size" {
    in_c 'assert(a <= 50);' '#include <assert.h>'
    row 2 0 "$NONE_AT_3" 1 ""
    says out disagreement
}

@test "an exit with a message" {
    in_python 'sys.exit("too large")'
    row 2 0 "the reference solver failed: exit 1 (too large)" 1 ""
}

@test "a table that Python cannot make" {
    in_python '[0] * (1 << a)'
    row 2 0 "$NONE_AT_3" 1 ""
}

@test "one that is too slow" {
    in_c 'for (volatile long n = a; n > 50;) {}'
    row 2 0 "the reference solver hangs, or takes over 10 s" 1 ""
}

# ---- References that give a wrong answer at size 3. ----

@test "an overflow that spoils its answer" {
    in_c 'volatile int large = (int)a * 30000000; a = large / 30000000;'
    row 3 2 "$UNDEFINED.c:8: signed integer overflow" 2 "$UNDEFINED"
}

@test "a double that is too large for its int" {
    in_c 'volatile int all = pow(2, a); a = log2(all > 0 ? all : 1);' '#include <math.h>'
    row 3 2 "is outside the range" 2 "$UNDEFINED"
}

@test "a vector that is too small" {
    in_cpp 'std::vector<long> sums(9); if (a > 50) b = sums[9] % 2 + 9;' '#include <vector>'
    row 3 2 "$UNDEFINED.cpp:8: AddressSanitizer: heap-buffer-overflow" 2 "$UNDEFINED"
}

@test "a return with 0 on a large input" {
    in_c 'if (a > 50) return 0;'
    row 3 2 "the reference solver printed nothing" 2 "have it exit with an error there"
}

@test "a thread that dies" {
    in_python 'threading.Thread(target=lambda: 1 // 0).start()'
    row 3 2 "ZeroDivisionError" 2 "the reference solver printed nothing"
}

@test "a mistake that a stored answer shows" {
    in_c 'a %= 50;'
    add_case 2 '70 1\n' '71\n'
    row 3 2 "differs from the stored answer to data/sum/2.in" 2 'expected "71", found "21"'
    shows "the stored answer" 71
}

@test "a mistake that nothing shows" {
    in_c 'a %= 50;'
    row 3 1 "" 1 ""
    shows "your program prints" 104
    [ "$(cat "$FAILED/sum.in")" = "100 3" ]
}
