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

# fail WHAT [STATUS]
fail() {
    local status=${2:-1}
    echo "$P: $1, on the input from: generate $origin"
    [ -z "$checker_said" ] || printf '%s\n' "$checker_said"
    keep_and_show "$work/input" "" "$work/expected" "$work/solver.out"
    note_empty_folder solver "$P.c"
    [ "$verdict" = disagreement ] && doubt_reference "$work/input" "$work/reference" && status=2
    [ -z "$notes" ] || report_notes
    exit "$status"
}

generate() {
    origin=$*
    run_generator "$@"
    read_text "$work/generate.out" "$work/input" || die "the input cannot be copied: $NO_ROOM"
}

# run_solution [OPTION]
run_solution() {
    random_size="" solve solver "$work/input" "$SOLUTION_SECONDS" "$@" || fail "$no_answer"
}

# Solves the input again with --explain, which must lead to the expected answer.
check_explanation() {
    offers "$P" --explain || return 0
    need_built "$BUILD/$P/replay"
    run_solution --explain
    "$BUILD/$P/replay" "$work/input" <"$work/solver.out" >"$work/replayed" ||
        fail "--explain breaks the rules"
    cmp -s "$work/replayed" "$work/expected" || fail "--explain shows another answer"
}

# against_reference [OPTION]: it fails if the input is too large for the reference solver.
against_reference() {
    is_outrun=false verdict="" no_answer=""
    in_judge_form <"$work/input" >"$work/tidy.in"
    if ! solve reference "$work/tidy.in" "$REFERENCE_SECONDS" "$@"; then
        rm -f "$work/expected" # there is no answer to show, and no output yet
        : >"$work/solver.out"
        may_be_too_large || fail "$no_answer" 2
        return 1
    fi
    copy_file "$work/reference.out" "$work/expected"
    run_solution "$@"
    if $complete; then
        cmp -s "$work/solver.out" "$work/expected" && return
        verdict=disagreement reason="the reference solver disagrees"
    else
        option=${1:-} compare "$work/input" "$work/solver.out" "$work/expected" && return
        [ "$verdict" != "not judged" ] || fail "not judged: $reason" 2
        disagree "$P.c's output differs from the reference solver's"
    fi
    fail "$reason"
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

# stress_seed SEED SIZE: it fails as against_reference does, but then the input has still been run,
# since it may show a crash.
stress_seed() {
    local random_size=$2
    generate "$1" "$2"
    if ! against_reference; then
        count_input "$1"
        run_solution
        return 1
    fi
    count_input "$1"
    check_explanation
    ! offers "$P" --count || against_reference --count || return
    [ "$2" -lt 4 ] || [ -z "$variants" ] || against_variants "$1"
}

# The sizes grow with the seeds. A seed that gets no answer is tried again at a smaller size.
stress_seeds() {
    local i size sizes=$SIZES agreed=0
    if $complete || [ -n "$variants" ]; then sizes=4; fi
    for ((i = 0; i < runs; i++)); do
        for ((size = 1 + i * sizes / runs; size > 0; size--)); do
            if stress_seed $((first_seed + i)) "$size"; then agreed=$((agreed + 1)) && break; fi
        done
    done
    report_sizes
    ((agreed > 0 || runs == 0)) || die "$P: the reference solver has answered no input"
    local doubt=${generator_fault:+, but the generator $generator_fault}
    echo "$P: $agreed seeds from $first_seed agree$doubt"
}

for P in $CHOSEN; do
    load_problem
    notes="" # those on the settings are for `make try` to give
    set_limits "$HELPER_SECONDS"
    has "$P" generate || { echo "$P: there is no generator" && continue; }
    has "$P" reference || die "$P: there is no reference solver"
    need_solver
    try_generator 1
    for name in $special_inputs; do
        generate "$name"
        against_reference || die "$no_answer, on the input from: generate $name"
    done
    stress_seeds
    [ -z "$notes" ] || report_notes
done
