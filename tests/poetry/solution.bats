#!/usr/bin/env bats
# What only poetry.c does. `make sanitize` runs these too.
. tests/tools/assertions.bash

@test "strings and padding of any length, split anywhere by the reader" {
    for length in 16370 16371 16372 16373 16374 16375 16376 16377 16378 16379 3000000; do
        printf "1\r\n1\r\na%${length}sb%${length}s\r\n1\r\nb%${length}sc\r\n" "" "" "" >"$tmp/in"
        exits 0 "$BIN/poetry" "$tmp/in"
        says out "Game 1: player2"
    done
}

@test "a string keeps its inner spaces where the reader's chunk ends" {
    for indent in 16077 16078 16079 16080 16081 16378 16379; do
        printf "1\n1\n%${indent}sa%300sb\n0\n" "" "" >"$tmp/in"
        exits 0 "$BIN/poetry" --explain "$tmp/in"
        says out "$(printf '  player1: a%28s...%27sb' "" "")"
    done
}

@test "a memo of two slots changes no answer" {
    altered poetry 's/MAX_SLOT_BITS = [0-9]*/MAX_SLOT_BITS = 1/'
    P=poetry BIN=$tmp SEED=1 RUNS=12 exits 0 tests/tools/stress.sh
}
