#!/usr/bin/env bash
# The offline judge behind
#     make try P=PROBLEM SRC=FILE [EXERCISE=N | IN=FILE-OR-FOLDER]
#              [TL=SECONDS] [ML=MEGABYTES] [HUNT=SECONDS] [RUNS=COUNT] [SEED=1]
# It exits with 0 if every case is accepted, and with 1 if not. It exits with 2 for a wrong call, a
# case that is not judged, or a failure whose answer is doubted. tests/README.md gives its rules.
#
# This file reads the call and says what runs when. judge/ has a file for each job. They
# share their variables: any of them may run the program again, and so change the `verdict`.
set -u
. tests/tools/project.bash
. tests/tools/judge/core.bash
. tests/tools/judge/cases.bash
. tests/tools/judge/exercise.bash
. tests/tools/judge/shrink.bash
. tests/tools/judge/sanitize.bash
. tests/tools/judge/side-by-side.bash
. tests/tools/judge/hunt.bash

if [ -z "${P:-}" ] || [ ! -d "data/$P" ] || [ -z "${SRC:-}" ]; then
    die "usage: make try P=PROBLEM SRC=mine.cpp [EXERCISE=N] [IN=file] [TL=seconds] [ML=megabytes]
SRC is one source file, in UTF-8. P is one of: $PROBLEMS"
fi
load_problem
need_helpers "$P" # so that one that does not build is named now, and not when its turn comes
given=${IN:+$(as_stored "$P" "$(from_home "$IN")")} exercise=${EXERCISE:-}
[ -z "$given" ] || [ -z "$exercise" ] || die "EXERCISE has cases of its own, so leave out IN"
[ -z "$exercise" ] || load_exercise
list_inputs "${given:-data/$P}"
set_limits "$seconds"
plan_hunt

make_work_folder
find_source "$(from_home "$SRC")"
echo "Judging $(full_path "$source")"
if [[ $source -ef $P && $P.c -nt $P ]] && ! cmp -s "$P" "$BIN/$P"; then
    note "$source is older than $P.c."
fi
build_or_stop

if [ -n "$given" ]; then
    judge_given_cases
else
    order_stored_cases
    [ -z "$exercise" ] || judge_exercise
    judge_stored_cases
    has_small_failure || lacks_the_idea || hunt
    if has_small_failure; then shrink_failure; fi
fi

report_failure
if has_failed || ! lacks_the_idea; then run_sanitized; fi
status=$((accepted < cases))
if doubt_failure || ((not_judged > 0)); then status=2; fi
if ((accepted == cases)) && [ -z "$given" ]; then
    if [ -n "$exercise" ]; then note_what_is_unseen; else note_how_to_go_further; fi
fi
((accepted == cases)) || note_if_all_are_blank
report_notes
[ -n "$given" ] || report_hunt
report_crafted_cases

# Many read only the last line.
caveats=""
! $sanitizers_have_objected || caveats+="; the sanitizers found a mistake"
((unanswered == 0)) || caveats+="; $(counted "$unanswered" "random input") had no answer"
echo "$P: $accepted of $cases cases accepted$caveats"
[ -z "$exercise" ] || echo "$(report_exercise)$caveats"
exit $status
