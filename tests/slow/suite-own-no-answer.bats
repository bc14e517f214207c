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

# with_brute_force CONDITION STATEMENT: the reference comes to that, and writes down each time. The
# generator's a is the seed, and its b is the size.
with_brute_force() {
    : >"$tmp/paid"
    put tests/sum/reference.py "a, b = map(int, input().split())
if $1:
    print(file=open('$tmp/paid', 'a'), flush=True)
    $2
print(a + b)\n"
}

@test "after a time-out, inputs as large get a moment, until ten in a row have missed" {
    start_hunt
    with_brute_force 'b == 3 and a != 21 or a == 5' 'while True: pass'
    try_sum 0 right RUNS=60
    says_line '^40 random cases +accepted +seeds 1 to 60;'
    says_line '^At size 1, 20 of 20 inputs had an answer.$'
    says_line '^At size 2, 19 of 20 .* On seed 5, the reference solver hangs, or takes over 10 s'
    says_line '^At size 3, 1 of 20 .* On seed 3, the reference solver hangs, or takes over 0.1 s'
    says out "No mistake showed in 40 random cases"
    [ "$(wc -l <"$tmp/paid")" -eq 17 ] # seed 5, six before seed 21, and ten after it
}

@test "so a bug is found though the generator ignores SIZE, and its first input is too large" {
    start_hunt
    put tests/sum/generate.py 'import sys\nprint(45 - int(sys.argv[1]), 9)\n'
    with_brute_force 'a > 20' 'while True: pass'
    # shellcheck disable=SC2016
    script_of mine 'read -r a b' 'echo $((a == 1 ? 0 : a + b))'
    try_sum 1 mine
    says_line '^random, seed 44 +disagreement'
}

@test "the first seeds run smallest size first, each once, and the rest in order" {
    start_hunt
    script_of spy "tee -a '$tmp/seen' | '$tmp/right'"
    try_sum 0 spy "SEED=11 RUNS=34"
    { echo 2 && seq 13 3 40 && seq 11 3 40 && seq 12 3 40 && seq 41 44; } >"$tmp/order"
    cut -d ' ' -f 1 "$tmp/seen" | same "$tmp/order" -
    says out "seeds 11 to 44;"
    try_sum 1 wrong
    says_line '^2 random cases +accepted +at most'
}

@test "a failure that has outrun the reference is not cut down, and any other is" {
    start_hunt
    put tests/sum/shrink.py 'import sys\nprint("1 3")\nsys.exit(sys.argv[1] != "0")\n'
    # shellcheck disable=SC2016
    script_of crashes 'read -r a b' '[ "$b" != 3 ] || [ "$a" = 2 ] && echo $((a + b))'
    with_brute_force 'a == 3' 'while True: pass'
    try_sum 1 crashes
    says out "Failure as found (random, seed 3): runtime error"
    with_brute_force 'a == 3' 'assert False'
    try_sum 1 crashes
    says out "Smallest failure found (random, seed 3, cut down): runtime error"
}

@test "with no answer a crash is still a verdict, and a sanitizer's report is not followed by no mistake" {
    start_hunt
    with_brute_force 'b == 3 and a != 2' '[0] * 10 ** 15'
    c_program sum.c "if (a == 9) abort(); $RIGHT"
    make_sum 1 "try SRC=sum.c RUNS=9"
    says_line '^random, seed 9 +runtime error'
    make_sum 1 "stress RUNS=9"
    says_line 'sum.c crashed.*generate 9 3'
    c_program sum.c "if (b == 3 && a > 3) a += table[a]; $RIGHT" 'volatile char table[4];'
    make_sum 0 "try SRC=sum.c RUNS=9"
    says out "sanitizer report, on random, seed"
    never_says out "No mistake showed"
    c_program sum.c "$RIGHT"
    try_sum 0 right "SEED=3 RUNS=1"
    says_line '^At size 3, 1 of 1 inputs had an answer. On seed 3, judged by sum.c alone.*MemoryError'
    rm sum.c
    try_sum 0 right "SEED=3 RUNS=1"
    says out "seeds 3 to 4"
}

@test "a crash of the reference costs one answer, but at size 1 it is not judged" {
    start_hunt
    for fault in 'raise RecursionError' '[0] * 10 ** 15' 'exit("too large")'; do
        with_brute_force 'a == 5' "$fault"
        try_sum 0 right RUNS=9
        says out "No mistake showed in 8 random cases"
        with_brute_force 'a == 4' "$fault"
        try_sum 2 right RUNS=9
        says_line '^random, seed 4 +not judged +the reference solver (crashed|failed)'
        says out "have the generator heed SIZE"
        shows "input, kept" "4 1"
    done
    c_program sum.c "$RIGHT"
    make_sum 2 "stress RUNS=12"
    says out "generate 4 1"
}

@test "a reference that is too slow for every input judges nothing" {
    start_hunt
    with_brute_force True 'while True: pass'
    try_sum 2 right RUNS=6
    says_line '^random cases +not judged +none had an answer'
    says out "input, kept"
    c_program sum.c "$RIGHT"
    make_sum 2 "stress RUNS=3"
    says err "has answered no input"
}
