#!/usr/bin/env bats
# `make try` on random cases.
. tests/tools/assertions.bash

@test "a program that is wrong on one run of the hunt, and never again, is rejected" {
    cases_in data/poetry
    fails_on_runs poetry "run == ${#inputs[@]} + 2" "exec echo 999"
    RANDOM_RUNS=3 try 1 poetry "$tmp/mine"
    says_line '^random, seed 2 +wrong answer'
    says out "comes and goes"
}
