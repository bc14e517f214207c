#!/usr/bin/env bats
# The solutions' answers: the stored cases byte for byte, and a short `make stress`.
. tests/tools/assertions.bash

check_kind() {
    those_that has "$1"
    for p in $those; do check_folder "data/$p/$1" "$BIN/$p"; done
}

@test "judge-sized cases" {
    for p in $CHOSEN; do check_folder "data/$p" "$BIN/$p"; done
}

@test "untidy input gives the clean file's answer" { check_kind untidy; }
@test "invalid input gets its message, and earlier answers are kept" { check_kind invalid; }
@test "the exercises' own cases" { check_kind exercise; }
@test "--count gives the published numbers" { check_kind count; }
@test "--explain gives the stored files" { check_kind explain; }

@test "--explain on every judge-sized case replays by the rules" {
    those_that offers --explain
    for p in $those; do check_replays "$p" "data/$p"/*.in; done
}

@test "seeded random input against the reference solver" {
    those_that has generate.c
    SEED=1 RUNS=20 exits 0 tests/tools/stress.sh
}
