#!/usr/bin/env bash
# The offline judge behind
#     make try P=PROBLEM SRC=FILE [EXERCISE=N | IN=FILE-OR-FOLDER]
#              [TL=SECONDS] [ML=256] [HUNT=10 | RUNS=COUNT] [SEED=1]
# It exits with 0 if every case is accepted, 1 if not, and 2 if it is called wrongly.
# This file reads the call and says what runs when; judge/ has a file for each job.
set -u
. tests/tools/project.bash
. tests/tools/judge/build.bash
. tests/tools/judge/run.bash
. tests/tools/judge/answer.bash
. tests/tools/judge/given.bash
. tests/tools/judge/stored.bash
. tests/tools/judge/hunt.bash
. tests/tools/judge/exercise.bash
. tests/tools/judge/failure.bash
. tests/tools/judge/shrink.bash
. tests/tools/judge/sanitize.bash
. tests/tools/judge/report.bash

if [ -z "${P:-}" ] || [ ! -d "data/$P" ] || [ -z "${SRC:-}" ]; then
    die "usage: make try P=PROBLEM SRC=mine.cpp [EXERCISE=N] [IN=file] [TL=seconds] [ML=megabytes]
SRC is one source file, in UTF-8. P is one of: $PROBLEMS"
fi
load_settings "$P"
given=$(from_home "${IN:-}") exercise=${EXERCISE:-}
[ -z "$given" ] || [ -z "$exercise" ] || die "EXERCISE has cases of its own, so leave out IN"
[ -z "$exercise" ] || load_exercise
[ -z "$given" ] || list_given_cases
set_limits "${TL:-$seconds}" "${ML:-256}"
plan_hunt

passed=0 total=0 status=1

make_work_folder
find_source "$(from_home "$SRC")"
echo "Judging $(full_path "$source")"
if ! build; then
    report_compile_error
    exit 1
fi
start_sanitized_build

if [ -n "$given" ]; then
    judge_given_cases
else
    judge_stored_cases
    has_failed || hunt
    if has_failed; then shrink_failure; fi
    if [ -n "$exercise" ]; then judge_exercise; else note_how_to_go_further; fi
fi

report_failure
run_sanitized
report_notes
report_hunt
report_crafted_cases
echo "$P: $passed of $total cases accepted"
[ -z "$exercise" ] || report_exercise
((passed == total)) || exit "$status"
