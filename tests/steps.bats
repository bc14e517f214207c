#!/usr/bin/env bats
# The lessons' steps. docs.bats holds them to the counts and traces that the lessons show.
. tests/tools/assertions.bash

# To save time, it leaves to `make check-tools` the slow cases, though not the slowest, and the hard
# ones that are aimed at later steps or at keys that no step packs.
@test "every step gives the stored answers that it can reach" {
    those_that has steps
    LEAVE_OUT="*:slow-* [12]:hard* *:hard-key*" for_each check_steps
}

@test "--trace prints a line for each position counted, and changes no answer" {
    those_that has steps
    for p in $those; do
        input=$(trap - DEBUG && list_samples "$p" && echo "${inputs[${#inputs[@]} - 1]}")
        for source in "tests/$p"/steps/*.c; do
            step=$BUILD/${source#tests/}
            exits 0 "${step%.c}" --trace <"$input"
            printed_its_answer "$input"
            [ "$(tail -n 1 "$tmp/err")" = "$(($(wc -l <"$tmp/err") - 1)) positions visited" ]
            exits 1 "${step%.c}" </dev/null
            says err expected
        done
    done
}
