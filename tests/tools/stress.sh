#!/usr/bin/env bash
# `make stress [P=PROBLEM] [SEED=1] [RUNS=200]`: our programs on generated input. Within
# the reference solver's reach they must print what it prints, byte for byte if the problem is
# complete. Past it, their answers must hold up when the input is rearranged. Any --explain
# must replay by the rules.
set -u
. tests/tools/project.bash
. tests/tools/judge/core.bash

first_seed=${SEED:-1} runs=${RUNS:-200}
need_whole_number SEED "$first_seed"
need_whole_number RUNS "$runs"
make_work_folder

fail() {
    echo "$P: $1, on the input from: generate $origin"
    show "input, $(keep_input "$P" "$work/input")" "$work/input"
    show expected "$work/expected"
    show actual "$work/solver.out"
    exit 1
}

generate() {
    origin=$*
    run_generator "$@"
    copy_file "$work/generate.out" "$work/input" || die "the input cannot be copied: $NO_ROOM"
}

# run_solution [OPTION]
run_solution() {
    solve solver "$work/input" "$SOLUTION_SECONDS" "$@" || fail "$no_answer"
}

# Solves the input again with --explain, which must lead to the expected answer.
check_explanation() {
    offers "$P" --explain || return 0
    need_built "$BUILD/$P/replay"
    run_solution --explain
    "$BUILD/$P/replay" "$work/input" <"$work/solver.out" >"$work/replayed" ||
        fail "--explain breaks the rules"
    are_identical "$work/replayed" "$work/expected" || fail "--explain shows another answer"
}

# against_reference [OPTION]: it fails if the reference solver runs out of time or memory.
against_reference() {
    if ! solve reference "$work/input" "$REFERENCE_SECONDS" "$@"; then
        no_answer+=", on the input from: generate $origin"
        has_run_out || die "$no_answer"
        return 1
    fi
    copy_file "$work/reference.out" "$work/expected"
    run_solution "$@"
    option=${1:-} compare_solution "$work/input" "$work/solver.out" "$work/expected" ||
        fail "the reference solver disagrees"
}

against_variants() {
    local variant before after
    generate "$1" 5
    run_solution
    cp "$work/solver.out" "$work/expected"
    check_explanation
    before=$(invariant <"$work/expected")
    for variant in $variants; do
        generate "$1" 5 "$variant"
        run_solution
        after=$(invariant <"$work/solver.out")
        if [ "$variant" = raised ]; then
            [ "$after" -ge "$before" ] || fail "the raised input has a lower answer"
        else
            [ "$after" = "$before" ] || fail "the $variant input has another answer"
        fi
    done
}

# stress_seed SEED SIZE: it fails as against_reference does.
stress_seed() {
    generate "$1" "$2"
    against_reference || return
    check_explanation
    ! offers "$P" --count || against_reference --count || return
    [ "$2" -lt 4 ] || [ -z "$variants" ] || against_variants "$1"
}

# The sizes grow with the seeds, but only as far as the reference solver reaches.
stress_seeds() {
    local seed=$first_seed size sizes=3 largest
    if $complete || [ -n "$variants" ]; then sizes=4; fi
    largest=$sizes
    while ((seed < first_seed + runs)); do
        size=$((1 + (seed - first_seed) * sizes / runs))
        ((size <= largest)) || size=$largest
        if stress_seed "$seed" "$size"; then
            seed=$((seed + 1))
        else
            ((size > 1)) || die "$no_answer"
            largest=$((size - 1))
            echo "$P: $no_answer. So the rest are of size $largest."
        fi
    done
}

for P in $CHOSEN; do
    load_problem
    set_limits "$HELPER_SECONDS"
    has "$P" generate || { echo "$P: there is no generator" && continue; }
    has "$P" reference || die "$P: there is no reference solver"
    need_solver
    : | tee "$work/expected" >"$work/solver.out"
    for name in $special_inputs; do
        generate "$name"
        against_reference || die "$no_answer"
    done
    stress_seeds
    echo "$P: $runs seeds from $first_seed agree"
done
