#!/usr/bin/env bats
# The lessons' steps. docs.bats holds them to the counts and traces that the lessons show.
. tests/tools/assertions.bash

# To save time, it leaves to `make check-tools` the slow cases, though not the slowest, and the hard
# ones that are aimed at later steps or at keys that no step packs.
@test "every step gives the stored answers that it can reach" {
    those_that has steps
    LEAVE_OUT="*:slow-* [12]:hard* *:hard-key*" for_each check_steps
}

# traces_truly PROBLEM: each step does, on the last sample.
traces_truly() {
    local source step input
    list_samples "$1"
    input=${inputs[${#inputs[@]} - 1]}
    for source in "tests/$1"/steps/*.c; do
        echo "$source"
        step=$BUILD/${source#tests/} step=${step%.c}
        exits 0 "$step" --trace <"$input" && printed_its_answer "$input" || return
        [ "$(tail -n 1 "$tmp/err")" = "$(($(wc -l <"$tmp/err") - 1)) positions visited" ] || return
        exits 1 "$step" </dev/null && says err expected || return
    done
}

@test "--trace prints a line for each position counted, and changes no answer" {
    those_that has steps
    for_each traces_truly
}
