#!/usr/bin/env bats
# `make check-suite`: what a user keeps at the top level, and the names of problems.
. tests/tools/own-problem.bash

STEP=tests/queens/steps/2-backtracking.c

@test "a folder with a solution's name stops no judging, and is never removed" {
    go_to_copy
    put queens/queens 'my work\n'
    cp $STEP queens/mine.c
    exits 0 as_user "make try P=queens SRC=queens/mine.c"
    exits 0 as_user "make check P=queens"
    exits 2 as_user "make queens"
    says err "./queens is a folder"
    exits 0 as_user "make clean"
    [ "$(cat queens/queens)" = "my work" ]
}

@test "a user's program with a solution's name is judged, and is left as it is" {
    go_to_copy
    $CC -o queens tests/queens/wrong/forgotten-diagonal.c
    cp queens "$tmp/before"
    exits 2 as_user "make try P=queens SRC=./queens"
    says_line '^n-2 +wrong answer'
    for goal in steps picture demo check clean; do
        exits 0 as_user "make $goal P=queens"
        cmp queens "$tmp/before"
    done
}

@test "make check puts a solution in an empty place, but leaves a link to nothing" {
    go_to_copy
    ln -s nowhere queens
    for goal in check clean; do
        exits 0 as_user "make $goal P=queens"
        [ "$(readlink queens)" = nowhere ]
    done
    rm queens
    exits 0 as_user "make check P=queens"
    cmp queens .build/all/queens
}

@test "the judge writes nothing at the top level, but for a solution that SRC names" {
    go_to_copy
    ls >"$tmp/before"
    exits 0 as_user "make try P=queens SRC=$STEP IN=data/queens/count/n-10.in"
    says out "judged by queens.c alone"
    ls >"$tmp/after"
    same "$tmp/before" "$tmp/after"
    exits 0 as_user "make try P=queens SRC=./queens"
    cp tests/queens/wrong/forgotten-diagonal.c queens.c
    exits 2 as_user "make try P=queens SRC=./queens"
}

@test "make clean removes make's builds, but not what has taken their place" {
    go_to_copy
    exits 0 as_user make
    script_of mine true
    cp "$tmp/mine" maze
    exits 0 as_user "make clean"
    [ "$(echo *)" = "Makefile README.md data maze maze.c mineput.c poetry.c queens.c tests" ]
    [ ! -e .build ]
}

@test "a program at a solution's place gives no answers" {
    go_to_copy
    exits 0 as_user "make mineput"
    script_of mine "echo 7"
    cp "$tmp/mine" mineput
    cp data/mineput/large/six-by-six.in "$tmp"
    exits 0 as_user "make -s try P=mineput SRC=tests/mineput/steps/6-beam.c IN='$tmp/six-by-six.in'"
    says out "judged by mineput.c alone"
    exits 2 as_user "make -s try P=mineput SRC=./mineput IN='$tmp/six-by-six.in'"
    says_line '^six-by-six +wrong answer'
}

@test "a half-written NAME.c stops no judging, and its old build gives no answers" {
    start_sum
    put "$tmp/new.in" '7 1\n'
    c_program sum.c "$RIGHT"
    try_sum 0 right "IN='$tmp/new.in'"
    echo "int half(" >>sum.c
    try_sum 0 right
    try_sum 2 right "IN='$tmp/new.in'"
    says out "sum.c does not compile"
}

@test "a problem may have the name of a kind of cases, or one with a + or like a target's" {
    start_sum
    for name in count explain invalid a+b check-sum; do
        put "data/$name/1.in" '2 3\n'
        put "data/$name/1.out" '5\n'
        c_program "$name.c" "$RIGHT"
        exits 0 as_user "make -s try P=$name SRC=$name.c"
        exits 0 as_user "make check P=$name"
    done
}

@test "a name that make cannot take gets one line, and stops nothing else" {
    go_to_copy
    local name names=(abc:1 "two words" "it's" '50%' run clean check-try)
    for name in "${names[@]}"; do
        put "data/$name/1.in" '1\n'
        put "tests/$name/check.h" ''
        c_program "$name.c" "$RIGHT"
    done
    exits 0 as_user "make queens"
    for name in "${names[@]}"; do says_times 1 "data/$name is passed over: make cannot take"; done
    exits 2 as_user "make try P=abc:1 SRC=queens.c"
    says err "data/abc:1: make cannot take that name"
    [ "$(wc -l <"$tmp/err")" -eq 1 ]
    exits 0 as_user "make check"
    says_times 1 abc:1
}

@test "make puts all that builds at the top level, and then fails for the rest" {
    start_sum
    echo "int half(" >sum.c
    echo "my work" >sum
    mkdir maze
    exits 2 as_user make
    says err "sum.c does not build"
    says err "./maze is a folder"
    for p in poetry queens mineput; do cmp $p .build/all/$p; done
    [ "$(cat sum)" = "my work" ]
    echo 'int main(void) { return 7; }' >queens.c
    exits 2 as_user make
    exits 7 ./queens
}

@test "make replaces a link at a solution's place, and does not write through it" {
    go_to_copy
    put "$tmp/mine" 'my work\n'
    for link in "ln -s" ln; do
        rm -f queens
        $link "$tmp/mine" queens
        exits 0 as_user "make queens"
        cmp queens .build/all/queens
        [ "$(cat "$tmp/mine")" = "my work" ]
    done
}

@test "each target that builds a solution leaves it at the top level, and keeps that up to date" {
    start_sum
    local status=10
    for goal in helpers check stress bench; do
        status=$((status + 1))
        c_program sum.c "if (a == 0) return $status; $RIGHT"
        exits 0 as_user "make $goal P=sum"
        exits $status ./sum <<<"0 0"
    done
}
