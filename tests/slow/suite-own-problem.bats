#!/usr/bin/env bats
# `make check-suite`: a problem of the user's own, as "Adding a problem" in tests/README.md has it.
CPU_SECONDS=900
. tests/tools/assertions.bash

# follow N STATUS: runs that section's Nth shell block, whose last command has that status.
follow() {
    sed -n '/^## Adding a problem/,$p' tests/README.md | awk -v wanted="$1" '
        /^```/ { inside = /sh$/ && ++blocks == wanted; next }
        inside' >"$tmp/block"
    sed '$d' "$tmp/block" | bash -e
    exits "$2" as_user "$(tail -n 1 "$tmp/block")"
}

start() {
    need python3
    go_to_copy
    follow 1 0
    says out "largest: 1 of 1 cases accepted"
}

add_solution() {
    cat >largest.c <<'END'
#include <stdio.h>
int main(void) {
    int best = 0, number;
    for (int i = 0; scanf("%d", &number) == 1; i++)
        if (i <= 1 || number > best)
            best = number;
    printf("%d\n", best);
    return 0;
}
END
}

@test "a folder of cases is enough for make try, and the other targets pass over it" {
    start
    echo 'print(0)' >wrong.py
    exits 2 as_user "make -s try P=largest SRC=wrong.py"
    says_line '^1 +wrong answer'
    echo "not C" | tee largest.cpp mine.c >bug.c
    echo "the user's own" >largest
    for goals in "" demo "check P=largest" "stress bench steps P=largest" clean; do
        exits 0 as_user "make $goals"
    done
    [ -f largest ]
    exits 0 as_user "make check"
    [ "$(grep -c largest "$tmp/out")" -eq 1 ]
    says out "largest is passed over, since there is no largest.c"
    for name in larges mine; do
        exits 2 as_user "make try P=$name SRC=mine.py"
        says err "P must be one of: maze poetry queens mineput largest"
    done
}

@test "with NAME.c, make, make demo and make check take it in, and say little" {
    start
    add_solution
    exits 0 as_user "make demo"
    says out "== data/largest/1.in"
    exits 0 as_user "make check P=largest"
    says out "ok 1 judge-sized cases"
    never_says out "# skip"
    [ "$(wc -l <"$tmp/out")" -le 20 ]
    exits 0 as_user "make -s bench P=largest"
    echo 0 >data/largest/1.out
    exits 2 as_user "make check P=largest"
    says out "not ok 1 judge-sized cases"
}

@test "a reference, a generator and a shrinker add the hunt" {
    start
    follow 2 2
    says_line '^random, seed [0-9]+ +disagreement'
    says out "cut down): disagreement"
    [ "$(head -n 1 "$FAILED/largest.in")" = 1 ]
    echo 'input(); print(max(map(int, input().split())))' >mine.py
    exits 0 as_user "make -s try P=largest SRC=mine.py RUNS=9"
    says out "10 of 10 cases accepted"
}

@test "the recipe's checker takes each right answer, and says no to all else" {
    start
    follow 3 0
    says out "place: 1 of 1 cases accepted"
    for output in "" 2 0 4 -1 word "1 3"; do
        echo "print('$output')" >wrong.py
        exits 2 as_user "make -s try P=place SRC=wrong.py"
        says_line '^1 +wrong answer +(the output must be|place 1 has)'
    done
}

@test "its solution does not vouch for itself either" {
    start
    add_solution
    echo 2 5 3 >"$tmp/own.in"
    exits 2 as_user "make -s try P=largest SRC=largest.c IN='$tmp/own.in'"
    says out "largest.c cannot vouch for itself"
}

@test "an exercise with no chosen_for still loads" {
    go_to_copy
    echo 'exercise_1() { own_case large/three-letters; idea=luck; }' >tests/poetry/exercises.bash
    exits 0 as_user "make -s try P=poetry SRC=poetry RUNS=3 EXERCISE=1"
    says out "own cases, for luck"
}

@test "each command on the README's first screen runs as printed" {
    [ -z "${P:-}" ] || skip "the README needs every problem"
    go_to_copy
    awk '/^```/ { if (inside) exit; inside = 1; next } inside' README.md >"$tmp/commands"
    grep -q '^make try' "$tmp/commands"
    while read -r command; do exits 0 as_user "$command" </dev/null; done <"$tmp/commands"
}
