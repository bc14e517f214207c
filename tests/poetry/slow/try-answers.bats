#!/usr/bin/env bats
# `make check-try`: rule 1, that no program vouches for itself.
CPU_SECONDS=300
. tests/tools/assertions.bash

RIGHT=tests/poetry/steps/5-traps.c

# Goes to a copy whose poetry.c is wrong. It has $tmp/own/sample.in, the sample with its answer
# but outside data/, and $tmp/large.in, past the judge's limits, on which poetry.c is wrong too.
break_solution() {
    go_to_copy
    edited poetry.c "$tmp/broken.c" 's/visits > size(/visits > 1 + size(/'
    cp "$tmp/broken.c" poetry.c
    mkdir "$tmp/own"
    cp data/poetry/sample.{in,out} "$tmp/own"
    { echo 12 && for _ in 1 2 3 4 5 6; do sed 1d data/poetry/sample.in; done; } >"$tmp/large.in"
    "$BUILD/poetry/reference" <"$tmp/large.in" >"$tmp/large.right"
}

# make_try STATUS WORDS: make itself exits with 2 whenever the judge fails.
make_try() {
    exits "$1" as_user "make -s try P=poetry $2"
}

@test "a case in data/ has its stored answer, whatever the solution says" {
    break_solution
    make_try 2 "SRC=poetry.c IN=data/poetry"
    says_line '^sample +wrong answer'
    never_says out disagrees
    ln -s "$PWD/data/poetry" "$tmp/link"
    for folder in data/poetry "$tmp/link/large/../exercise" data/poetry/untidy/crlf.in; do
        make_try 0 "SRC=$RIGHT IN='$folder'"
        never_says out "judged by"
    done
    make_try 0 "SRC=$RIGHT EXERCISE=3 RUNS=0"
    exits 2 as_user "make -s steps P=poetry SRC=$RIGHT IN=data/poetry/sample.in"
    says_line '^poetry.c .* wrong answer$'
    [ "$(grep -c 'wrong answer' "$tmp/out")" -eq 1 ]
}

@test "any other input within the limits has the reference solver's answer" {
    break_solution
    make_try 2 "SRC=poetry.c IN='$tmp/own'"
    says_line '^sample +wrong answer'
    never_says out disagrees
    make_try 0 "SRC=$RIGHT IN='$tmp/own'"
    exits 2 as_user "make -s steps P=poetry SRC=poetry IN='$tmp/own/sample.in'"
    says_line '^poetry .* wrong answer: line'
    says_line '^5-traps .* ms  #'
}

@test "in the hunt, the solution's own build is held to the reference solver" {
    break_solution
    rm data/poetry/*.{in,out}
    printf '%s\n' 1 1 ab 1 cd >data/poetry/no-reply.in
    echo "Game 1: player1" >data/poetry/no-reply.out
    make_try 2 "SRC=./poetry RUNS=60"
    says_line '^random, seed [0-9]+ +wrong answer'
    make_try 0 "SRC=$RIGHT RUNS=60"
}

@test "past the limits, the solution is no judge of its source, its build or a copy of either" {
    break_solution
    make -s poetry
    cp poetry "$tmp/built"
    awk '{ print $0 "\r" }' poetry.c >"$tmp/saved.cpp"
    for source in poetry.c ./poetry "$tmp/built" "$tmp/saved.cpp"; do
        make_try 2 "SRC='$source' IN='$tmp/large.in'"
        says_line '^large +not judged .*, poetry.c cannot vouch for itself, and there is no answer file'
    done
    cp "$tmp/large.right" "$tmp/large.out"
    make_try 2 "SRC=poetry.c IN='$tmp/large.in'"
    says_line '^large +wrong answer .*; judged by large.out alone'
    make_try 2 "SRC=$RIGHT IN='$tmp/large.in'"
    says_line '^large +not judged +large.out disagrees with poetry.c: line'
}

@test "past the limits, the line says who gave the answer, unless both did" {
    cp data/poetry/large/three-letters.in "$tmp/large.in"
    INPUT=$tmp/large.in try 0 poetry $RIGHT
    says_line 'judged by poetry.c alone, since the validator .*, and there is no answer file'
    awk '{ print " " $0 "\r\n" }' data/poetry/large/three-letters.out >"$tmp/large.out"
    INPUT=$tmp/large.in try 0 poetry $RIGHT
    never_says out "judged by"
    INPUT=$tmp/large.in try 0 poetry poetry.c
    says_line 'judged by large.out alone, since .*, poetry.c cannot vouch for itself'
}

@test "an empty answer file accepts no silent program" {
    { printf '1\n33\n' && yes ab | head -n 33 && printf '1\nba\n'; } >"$tmp/huge.in"
    for text in '' '\0357\0273\0277\r\n'; do
        printf '%b' "$text" >"$tmp/huge.out"
        INPUT=$tmp/huge.in try 2 poetry "$BUILD/empty"
        says_line '^huge +not judged .*poetry: line 2: .*, and huge.out is empty'
    done
}

@test "a reference that has been edited into a wrong one is doubted" {
    go_to_copy
    edited tests/poetry/reference.c "$tmp/broken.c" 's/Game %/Match %/'
    cp "$tmp/broken.c" tests/poetry/reference.c
    make_try 2 "SRC=$RIGHT RUNS=3"
    says err "Error 2"
    says out "The reference solver differs from the stored answer"
}
