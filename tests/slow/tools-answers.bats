#!/usr/bin/env bats
# `make check-tools`: the solutions against the replayers and the references, and those
# against the stored answers. `make sanitize` runs these too.
. tests/tools/assertions.bash

@test "--explain on every judge-sized case replays by the rules" {
    those_that offers --explain
    for p in $those; do check_replays "$p" "data/$p"; done
}

@test "seeded random input against the reference solver" {
    those_that has generate
    SEED=1 RUNS=20 exits 0 tests/tools/stress.sh
    never_says out generator
}

@test "the reference solver gives every judge-sized answer, the crafted ones too" {
    those_that has reference
    for_each reference_solves
}

@test "the validator takes what the generator makes at the judge's sizes" {
    those_that has generate
    for p in $those; do
        has "$p" validate || continue
        for seed in 1 2 3 4 5 6 7 8 9; do
            "$BUILD/$p/generate" "$seed" $(((seed + 2) / 3)) >"$tmp/input"
            exits 0 "$BUILD/$p/validate" <"$tmp/input"
        done
    done
}

@test "each variant of the generator changes its input" {
    those_that has generate
    for p in $those; do
        load_settings "$p"
        for variant in $variants; do
            for seed in 1 2 3; do "$BUILD/$p/generate" "$seed" 5; done >"$tmp/plain"
            for seed in 1 2 3; do "$BUILD/$p/generate" "$seed" 5 "$variant"; done >"$tmp/varied"
            exits 1 cmp "$tmp/plain" "$tmp/varied"
        done
    done
}

@test "the stress run holds each solution to its reference solver, byte for byte" {
    those_that is_complete
    for p in $those; do
        # Only the plain answer is changed, and so little that the checker would take it.
        script_of "$p" "'$(full_path "$BIN/$p")' \"\$@\" || exit" '[ $# -gt 0 ] || echo'
        P=$p BIN=$tmp SEED=1 RUNS=1 exits 1 tests/tools/stress.sh
        says out "$p: the reference solver disagrees"
    done
}
