#!/usr/bin/env bash
# The offline judge behind
#     make try P=PROBLEM SRC=FILE [TL=SECONDS] [ML=256] [SEED=1] [RUNS=90]
# It exits with 0 if every case is accepted, 1 if not, and 2 if it is called wrongly.
# This file chooses the cases; judge/ has a file for each other job.
set -u
. tests/tools/project.bash
. tests/tools/judge/build.bash
. tests/tools/judge/run.bash
. tests/tools/judge/shrink.bash
. tests/tools/judge/sanitize.bash
. tests/tools/judge/report.bash

if [ -z "${P:-}" ] || [ ! -d "data/$P" ] || [ -z "${SRC:-}" ]; then
    die "usage: make try P=PROBLEM SRC=mine.cpp [TL=seconds] [ML=megabytes]; P is one of: $PROBLEMS"
fi
load_settings "$P"
source=${SRC/#\~\//$HOME/}
limit=${TL:-$seconds} megabytes=${ML:-256} seed=${SEED:-1} runs=${RUNS:-90}
[ -f "$source" ] || die "there is no file $source"
[ -r "$source" ] || die "$source cannot be read"
need_seconds TL "$limit"
[[ $megabytes =~ ^[1-9][0-9]{0,5}$ ]] || die "ML must be a number of megabytes, not '$megabytes'"
need_whole_number SEED "$seed"
need_whole_number RUNS "$runs"
has "$P" generate.c && ! $all_inputs_stored || runs=0

passed=0 total=0 timeouts=0 too_slow=0 too_large=0

# judge_stored_case NAME IS-CRAFTED: a crafted case that only runs out of time or memory is
# counted apart, since it shows no bug and is no reason to stop.
judge_stored_case() {
    local name=$1 is_crafted=$2 input=data/$P/$1.in answer=data/$P/$1.out
    total=$((total + 1))
    if ((timeouts >= 2)); then
        verdict="not run" detail="two cases have hit the time limit"
    elif judge "$input" "$answer"; then
        passed=$((passed + 1))
    elif [[ $how == time || $how == memory ]] && $is_crafted; then
        if [ "$how" = time ]; then too_slow=$((too_slow + 1)); else too_large=$((too_large + 1)); fi
        detail="$detail; a crafted case" crafted_input=$input
    else
        [ "$verdict" != "time limit" ] || timeouts=$((timeouts + 1))
        note_failure "$input" "$answer" "$name"
    fi
    [ "$verdict" = "not run" ] || note_if_small "$input" "$name"
    report_case "$name"
}

# The crafted cases come last, so that an endless loop is given up on before them.
judge_stored_cases() {
    local name later=()
    for name in "data/$P"/*.in; do
        name=${name##*/} name=${name%.in}
        if matches "$name" "$crafted"; then later+=("$name"); else judge_stored_case "$name" false; fi
    done
    for name in ${later[@]+"${later[@]}"}; do judge_stored_case "$name" true; done
}

judge_random_cases() {
    local i input most_cpu=0 most_kilobytes=0
    for ((i = 0; i < runs; i++)); do
        input=$work/random-$i.in total=$((total + 1))
        "$BUILD/$P/generate" $((seed + i)) $((1 + 3 * i / runs)) >"$input" || die "the generator failed"
        if ! judge_against_reference "$input"; then
            note_failure "$input" "$work/answer" "random, seed $((seed + i))"
            report_case "random, seed $((seed + i))"
            return
        fi
        ((i % 6)) || note_if_small "$input" "random, seed $((seed + i))"
        passed=$((passed + 1))
        most_cpu=$((cpu > most_cpu ? cpu : most_cpu))
        most_kilobytes=$((kilobytes > most_kilobytes ? kilobytes : most_kilobytes))
    done
    describe_cost "$most_cpu" "$most_kilobytes"
    detail="seeds $seed to $((seed + runs - 1)); at most $cost"
    ((runs == 0)) || report_case "$runs random cases"
}

choose_language
make_work_folder
choose_stack
if ! build; then
    report_compile_error
    exit 1
fi
start_sanitized_build
judge_stored_cases
has_failed || judge_random_cases
! has_failed || shrink_failure
report_failure
run_sanitized
report_summary
((passed == total))
