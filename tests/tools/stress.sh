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
    generate_into "$work/input" "$@"
}

# run_solution [OPTION]
run_solution() {
    solve solver "$work/input" "$SOLUTION_SECONDS" "$@" || fail "$no_answer"
}

# Solves the input again with --explain, which must lead to the expected answer.
check_explanation() {
    offers "$P" --explain || return 0
    run_solution --explain
    "$BUILD/$P/replay" "$work/input" <"$work/solver.out" >"$work/replayed" || fail "--explain breaks the rules"
    cmp -s "$work/expected" "$work/replayed" || fail "--explain shows another answer"
}

against_reference() {
    solve reference "$work/input" "$REFERENCE_SECONDS" "$@" ||
        die "$no_answer, on the input from: generate $origin"
    copy_file "$work/reference.out" "$work/expected"
    run_solution "$@"
    if $complete; then
        cmp -s "$work/expected" "$work/solver.out"
    else
        option=${1:-} compare "$work/input" "$work/solver.out" "$work/expected"
    fi || fail "the reference solver disagrees"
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

for P in $CHOSEN; do
    load_problem
    set_limits "$HELPER_SECONDS"
    has "$P" generate || { echo "$P: there is no generator" && continue; }
    has "$P" reference || die "$P: there is no reference solver"
    sizes=3
    if $complete || [ -n "$variants" ]; then sizes=4; fi
    : | tee "$work/expected" >"$work/solver.out"
    for name in $special_inputs; do
        generate "$name"
        against_reference
    done
    for ((seed = first_seed; seed < first_seed + runs; seed++)); do
        size=$((1 + (seed - first_seed) * sizes / runs))
        generate "$seed" "$size"
        against_reference
        check_explanation
        ! offers "$P" --count || against_reference --count
        [ "$size" -lt 4 ] || [ -z "$variants" ] || against_variants "$seed"
    done
    echo "$P: $runs seeds from $first_seed agree"
done
