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
