#!/usr/bin/env bats
# `make check-suite`: inputs that have no answer, be it for want of a file or of a quick solver.
. tests/tools/own-problem.bash

@test "with no answer, a crash or a limit is still a verdict" {
    start_sum
    put "$tmp/max.in" '100 1\n'
    c_program "$tmp/crashes.c" "if (a == 100) abort(); $RIGHT"
    c_program "$tmp/loops.c" "for (volatile long n = a; n == 100;) {} $RIGHT"
    for cases in "IN='$tmp/max.in'" ""; do
        try_sum 2 right "$cases"
        says_line '^max +not judged .*there is no answer file \([0-9]+ ms, [0-9.]+ MB\)$'
        try_sum 1 crashes.c "$cases"
        says_line '^max +runtime error +signal 6'
        never_says out "--- expected"
        never_says out "comes and goes"
        try_sum 1 loops.c "$cases TL=0.1"
        says_line '^max +time limit'
        cp "$tmp/max.in" data/sum
    done
}

@test "the sanitizers see it, also if it is a stored case that takes a while" {
    start_sum
    put data/sum/max.in '100 1\n'
    put tests/sum/settings.bash 'at_the_limits=1\n'
    c_program sum.c "while (a == 100 && clock() < CLOCKS_PER_SEC / 10) {}
        b += table[a]; $RIGHT" $'#include <time.h>\nvolatile char table[100];'
    for cases in IN=data/sum/max.in ""; do
        exits 2 as_user "make -s try P=sum SRC=sum.c $cases"
        says out "sanitizer report, on max"
    done
}

@test "with no answer, a long output is no fault, and nor is a crash on an illegal input" {
    start_sum
    put "$tmp/max.in" '100 1\n'
    script_of long "head -c 20000000 /dev/zero"
    try_sum 2 long "IN='$tmp/max.in'"
    says_line '^max +not judged'
    script_of crashes "exit 3"
    c_program tests/sum/validate.c 'return a > 100;'
    try_sum 1 crashes "IN='$tmp/max.in'"
    put "$tmp/max.in" '101 1\n'
    try_sum 2 crashes "IN='$tmp/max.in'"
    says out "runtime error (exit 3) does not count"
}

@test "make check says of it what make try says, but lets a silent program pass" {
    start_sum
    put data/sum/2.in '0 0\n'
    c_program sum.c "if (a) $RIGHT"
    check_sum 0
    c_program sum.c "$RIGHT"
    check_sum 2
    says_line '2.in: not judged: sum.c cannot vouch for itself, and there is no answer file \(.* MB\)'
    c_program sum.c "if (!a) abort(); $RIGHT"
    check_sum 2
    says out "2.in: runtime error"
}

@test "where no case has an answer, make check accepts nothing" {
    start_sum
    echo 'int main(void) { return 0; }' >sum.c
    rm data/sum/1.ans
    check_sum 2
    says out "No stored case has an answer"
    put data/sum/1.ans '\n'
    check_sum 2
    says out "Every stored answer is empty"
    add_case large/1 '1 1\n' '2\n'
    check_sum 0
}

@test "where every answer is empty, only a checker or a solver decides" {
    start_sum
    script_of silent true
    add_case 1 '2 3\n' ''
    cp -R data/sum "$tmp/outside"
    for cases in "" "IN='$tmp/outside'"; do
        try_sum 2 silent "$cases"
        says_line '^1 +not judged .* 1.ans is empty'
        says out "Interactive problems are not supported"
    done
    c_program tests/sum/reference.c "$RIGHT"
    try_sum 1 silent
    try_sum 0 right
    rm tests/sum/reference.c
    add_case 2 '1 1\n' '2\n'
    try_sum 1 silent
    says_line '^1 +accepted'
}

# with_brute_force STATEMENT: the reference comes to that at size 3, and writes down each time.
with_brute_force() {
    need python3
    start_sum
    : >"$tmp/paid"
    put tests/sum/generate.py 'import sys\nprint(sys.argv[1], sys.argv[2])\n'
    put tests/sum/reference.py "a, b = map(int, input().split())
if b == 3 and a != 2:
    print(file=open('$tmp/paid', 'a'), flush=True)
    $1
print(a + b)\n"
}

@test "a size that takes the reference too long is paid for once, and is then run with no answer" {
    with_brute_force 'while True: pass'
    try_sum 0 right RUNS=9
    says_line '^6 random cases +accepted +seeds 1 to 9;'
    says out "ran out of time or memory at size 3, on seed 3"
    says out "3 random inputs ran with no answer"
    says out "No mistake showed in 6 random cases"
    [ "$(wc -l <"$tmp/paid")" -eq 1 ]
}

@test "there a crash is still a verdict, and a sanitizer's report is not followed by no mistake" {
    with_brute_force '[0] * 10 ** 15'
    c_program sum.c "if (a == 9) abort(); $RIGHT"
    exits 2 as_user "make -s try P=sum SRC=sum.c RUNS=9"
    says_line '^random, seed 9 +runtime error'
    exits 2 as_user "make stress P=sum RUNS=9"
    says_line 'sum.c crashed.*generate 9 3'
    c_program sum.c "if (b == 3 && a > 3) a += table[a]; $RIGHT" 'volatile char table[4];'
    exits 0 as_user "make -s try P=sum SRC=sum.c RUNS=9"
    says out "sanitizer report, on random, seed"
    never_says out "No mistake showed"
    try_sum 0 right "SEED=3 RUNS=1"
    rm sum.c
    try_sum 0 right "SEED=3 RUNS=1"
    says out "seeds 3 to 4"
}

@test "one input that is too much for the reference at the smallest size costs one answer" {
    with_brute_force pass
    for fault in 'raise RecursionError' '[0] * 10 ** 15'; do
        put tests/sum/reference.py "a, b = map(int, input().split())\nif a == 1: $fault\nprint(a + b)\n"
        rm -f sum.c
        try_sum 0 right RUNS=9
        says out "No mistake showed in 8 random cases"
        c_program sum.c "$RIGHT"
        try_sum 1 wrong
        says_line '^random, seed 5 +wrong answer'
        exits 0 as_user "make stress P=sum RUNS=6"
        says out "5 seeds from 1 agree"
    done
    put tests/sum/reference.py 'a, b = map(int, input().split())
if b == 2 and a == 2: raise RecursionError\nprint(a + b)\n'
    rm sum.c
    try_sum 0 right RUNS=9
    says out "No mistake showed in 8 random cases"
}

@test "the hunt finds a bug that comes after the reference has run out of memory" {
    with_brute_force '[0] * 10 ** 15'
    try_sum 1 wrong
    says_line '^random, seed 5 +wrong answer'
    # shellcheck disable=SC2016
    script_of crashes 'read -r a b' '[ "$a $b" != "3 3" ] && echo $((a + b))'
    try_sum 1 crashes
    says_line '^random, seed 3 +runtime error'
    c_program sum.c "$RIGHT"
    : >"$tmp/paid"
    try_sum 0 right RUNS=8
    says out "No mistake showed in 8 random cases"
    exits 0 as_user "make stress P=sum RUNS=9"
    says out "So the rest are of size 2"
    [ "$(wc -l <"$tmp/paid")" -eq 2 ]
}

@test "but a reference that crashes, or reaches no size at all, judges nothing" {
    with_brute_force '1 // 0'
    try_sum 2 right
    says_line '^random, seed 3 +not judged +the reference solver crashed'
    put tests/sum/reference.py '[0] * 10 ** 15\n'
    try_sum 2 right RUNS=9
    says_line '^random, seed 1 +not judged +the reference solver runs out of memory'
    [ "$(cat "$FAILED/sum.in")" = "1 1" ]
}
