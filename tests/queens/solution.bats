#!/usr/bin/env bats
# What only queens.c does. `make sanitize` runs these too.
. tests/tools/assertions.bash

@test "a failed write stops a long listing at once" {
    ulimit -t 5
    exits 1 without_output "$BIN/queens" <<<18
    says err "queens: line 1: cannot write"
}

@test "the listing for n = 13 is the reference solver's" {
    "$BUILD/queens/reference" <<<13 >"$tmp/expected"
    exits 0 "$BIN/queens" <<<13
    same "$tmp/expected" "$tmp/out"
}
