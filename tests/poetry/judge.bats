#!/usr/bin/env bats
# `make try` on random cases.
. tests/tools/assertions.bash

@test "a program that is wrong on one run of the hunt, and never again, is rejected" {
    local stored=(data/poetry/*.in)
    script_of once "echo >>'$tmp/runs'" \
        "[ \$(wc -l <'$tmp/runs') -ne $((${#stored[@]} + 2)) ] || exec echo 999" \
        "exec '$PWD/poetry'"
    RANDOM_RUNS=3 try 1 poetry "$tmp/once"
    says_line '^random, seed 2 +wrong answer'
    says out "comes and goes"
}
