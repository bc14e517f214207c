#!/usr/bin/env bats
# The lessons' steps. docs.bats holds them to the counts and traces that the lessons show.
. tests/tools/assertions.bash

@test "every step gives the stored answers that it can reach" {
    those_that has steps
    for p in $those; do
        for source in "tests/$p"/steps/*.c; do check_step "$source" "$BUILD/${source#tests/}"; done
    done
}

@test "--trace prints a line for each position counted, and changes no answer" {
    those_that has steps
    for p in $those; do
        samples=("data/$p"/sample*.in)
        for source in "tests/$p"/steps/*.c; do
            step=$BUILD/${source#tests/} input=${samples[${#samples[@]} - 1]}
            exits 0 "${step%.c}" --trace <"$input"
            same "${input%.in}.out" "$tmp/out"
            [ "$(tail -n 1 "$tmp/err")" = "$(($(wc -l <"$tmp/err") - 1)) positions visited" ]
            exits 1 "${step%.c}" </dev/null
            says err expected
        done
    done
}

@test "the steps take trailing spaces, and under ONLINE_JUDGE data that ends early" {
    those_that has validate.c
    for p in $those; do
        samples=("data/$p"/sample*.in)
        sed 's/$/ /' "${samples[0]}" >"$tmp/padded"
        for source in "tests/$p"/steps/*.c; do
            $CC -DONLINE_JUDGE -o "$tmp/step" "$source"
            exits 0 "$tmp/step" <"$tmp/padded"
            same "${samples[0]%.in}.out" "$tmp/out"
            for input in "data/$p"/invalid/fewer-*.in; do [ ! -f "$input" ] || exits 0 "$tmp/step" <"$input"; done
        done
    done
}

@test "make steps takes every untidy input, and the steps give its answer" {
    those_that has steps
    for p in $those; do
        for input in "data/$p"/untidy/*.in; do
            P=$p IN=$input SRC='' exits 0 tests/tools/steps.sh
            never_says out stopped || { echo "in $input" && false; }
        done
    done
}

@test "make steps names a step that is wrong, and an input that is missing" {
    those_that has steps
    read -r p _ <<<"$those"
    printf '#!/bin/sh\necho another answer\n' >"$tmp/$p"
    chmod +x "$tmp/$p"
    P=$p IN='' SRC='' BIN=$tmp exits 1 tests/tools/steps.sh
    says out "wrong answer"
    P=$p IN=$tmp/missing exits 2 tests/tools/steps.sh
    says err "there is no file"
}
