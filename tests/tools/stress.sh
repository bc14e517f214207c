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
    echo "$P: $1, on the input from: generate $origin"
    [ -z "$checker_said" ] || printf '%s\n' "$checker_said"
    keep_and_show "$work/input" "" "$work/expected" "$work/solver.out"
    [ -z "$notes" ] || report_notes
    exit "${2:-1}"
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
    are_identical "$work/replayed" "$work/expected" || fail "--explain shows another answer"
}

# against_reference [OPTION]: it fails if the input is past the reference solver's reach.
against_reference() {
    past_reach="" verdict=""
    in_judge_form <"$work/input" >"$work/tidy.in"
    if solve reference "$work/tidy.in" "$REFERENCE_SECONDS" "$@"; then
        copy_file "$work/reference.out" "$work/expected"
        run_solution "$@"
        option=${1:-} compare_solution "$work/input" "$work/solver.out" "$work/expected" && return
        overreaches "$work/tidy.in" || fail_by_reference
    fi
    rm -f "$work/expected" # there is no answer to show, and no output yet
    : >"$work/solver.out"
    [ -n "$past_reach" ] || fail "$no_answer" 2
    no_answer+=", on the input from: generate $origin"
    return 1
}

fail_by_reference() {
    ! is_undecided || fail "not judged: $reason" 2
    trust_reference || fail "$P.c and the reference solver disagree, and $reference_doubt" 2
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

# stress_seed SEED SIZE: it fails as against_reference does, but then the input has still been run,
# since it may show a crash.
stress_seed() {
    local random_size=$2
    generate "$1" "$2"
    if ! against_reference; then
        if ((unanswered++ == 0)); then why_unanswered=$no_answer; fi
        if (($2 <= largest)) && is_given_up_on reference; then
            largest=$(($2 - 1))
            ((largest > 0)) || die "$no_answer"
            echo "$P: $no_answer. So the rest are of size $largest, where they need an answer."
        fi
        run_solution
        return 1
    fi
    check_explanation
    ! offers "$P" --count || against_reference --count || return
    [ "$2" -lt 4 ] || [ -z "$variants" ] || against_variants "$1"
}

# The sizes grow with the seeds. A seed that gets no answer is tried again at a smaller size.
stress_seeds() {
    local i size sizes=$SIZES largest agreed=0 unanswered=0 why_unanswered=""
    if $complete || [ -n "$variants" ]; then sizes=4; fi
    largest=$sizes
    for ((i = 0; i < runs; i++)); do
        for ((size = 1 + i * sizes / runs; size > 0; size--)); do
            if stress_seed $((first_seed + i)) "$size"; then agreed=$((agreed + 1)) && break; fi
        done
    done
    ((agreed > 0 || runs == 0)) || die "$why_unanswered"
    ((unanswered == 0)) || echo "$P: $(counted "$unanswered" input) ran with no answer"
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
    try_generator
    $complete || trust_reference
    for name in $special_inputs; do
        generate "$name"
        against_reference || die "$no_answer"
    done
    stress_seeds
    [ -z "$notes" ] || report_notes
done
