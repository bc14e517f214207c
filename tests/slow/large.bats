#!/usr/bin/env bats
# `make check-large`: the cases past the judges' limits.
CPU_SECONDS=900
. tests/tools/assertions.bash

solves_large() {
    local kind
    for kind in $KINDS; do
        [[ $kind != large* ]] || ! has "$1" "$kind" || solves "$kind" "$1" || return
    done
}

@test "large cases, of every kind" {
    those_that has large
    for_each solves_large
}

@test "--explain on the large cases replays by the rules" {
    those_that offers --explain
    for p in $those; do
        ! has "$p" large || check_replays "$p" "data/$p/large"
    done
}
