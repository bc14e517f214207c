#!/usr/bin/env bats
# `make check-tools`: the corners of maze.c. `make sanitize` runs these too.
. tests/tools/assertions.bash

@test "a table of refuted sets that keeps overflowing changes no answer" {
    altered maze 's/CORES = [0-9]*/CORES = 2/'
    check_folder data/maze "$tmp/maze"
}

@test "an escape longer than MAX_MOVES is an error" {
    altered maze 's/MAX_MOVES = [0-9]*/MAX_MOVES = 1/'
    exits 1 "$tmp/maze" data/maze/sample.in
    says err "maze: line 7: the escape needs more than 1 moves"
    same /dev/null "$tmp/out"
}

@test "a failed write stops the run before the next maze" {
    exits 1 without_output "$BIN/maze" <<<$'2\n3\n...\n...\n...\nnever read'
    says err "maze: line 5: cannot write"
}
