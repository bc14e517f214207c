#!/usr/bin/env bats
# The solutions' answers: the stored cases byte for byte.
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
