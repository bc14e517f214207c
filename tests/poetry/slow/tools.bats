#!/usr/bin/env bats
# `make check-tools`: the stress run notices a wrong poetry.
. tests/tools/assertions.bash

@test "the stress run notices a planted fault in a game's explanation" {
    altered poetry 's/twins(1, last\[string\], first\[string\])/twins(1, first[string], last[string])/'
    P=poetry BIN=$tmp SEED=1 RUNS=20 exits 1 tests/tools/stress.sh
    says out "poetry: --explain breaks the rules"
    says out "input, kept in $FAILED/poetry.in"
}
