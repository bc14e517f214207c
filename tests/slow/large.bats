#!/usr/bin/env bats
# `make check-large`: the cases past the judges' limits.
CPU_SECONDS=900
. tests/tools/assertions.bash

@test "large cases, of every kind" {
    those_that has large
    for p in $those; do
        find "data/$p/large" -type d | while read -r folder; do
            check_folder "$folder" "$BIN/$p"
        done
    done
}

@test "--explain on the large cases replays by the rules" {
    those_that offers --explain
    for p in $those; do
        ! has "$p" large || check_replays "$p" "data/$p"/large/*.in
    done
}
