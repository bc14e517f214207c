#!/usr/bin/env bash
# `make steps [P=PROBLEM [IN=FILE] [SRC=FILE]] [TL=3]`: a table of the lesson's steps on one
# input. A step's row counts only if it prints what the top-level file prints, and that of
# the user's SRC if the judge accepts it.
set -u
. tests/tools/project.bash
. tests/tools/lesson.bash
. tests/tools/judge/build.bash
. tests/tools/judge/run.bash
. tests/tools/judge/answer.bash
. tests/tools/judge/given.bash
. tests/tools/judge/report.bash

gap="" status=0
set_limits "${TL:-3}" "${ML:-256}"
[ -z "${SRC:-}" ] || [ -n "${P:-}" ] || die "SRC needs P, the problem that it solves"
make_work_folder

row() {
    printf '%-22s %5s %14s %10s  %s\n' "$@" | sed 's/ *$//'
}

# run_step PROGRAM: sets `how` it ended, and like the judge leaves its costs in $work/result.
run_step() {
    : >"$work/errors"
    "$BUILD/run" "$limit" 256 "$input" "$work/output" "$1" >"$work/result" 2>>"$work/errors"
    read -r how _ <"$work/result"
}

# bar NUMBER: a # for each doubling.
bar() {
    awk -v number="${1:0:30}" 'BEGIN { for (i = 1; i <= number + 0; i *= 2) printf "#" }'
}

# result_row NAME SOURCE [FAULT]: for the last run.
result_row() {
    local lines=- positions=- time=- remark=${3:-} last clock
    read -r _ clock _ <"$work/result"
    [ -z "$2" ] || lines=$(grep -c '' <"$2")
    last=$(tail -n 1 "$work/errors" | LC_ALL=C cat -v)
    if [[ $how == time || $how == asleep ]]; then
        time="over $limit s" remark=""
    elif [[ $how == ok && -z $remark ]]; then
        time="$((clock / 1000)).$((clock / 100 % 10)) ms"
        positions=$(reported_positions)
        remark=$(bar "$positions") positions=$(with_commas "${positions:--}")
    fi
    [[ $time != - || -n $remark ]] || remark="stopped: ${last:-$how}"
    row "$1" "$lines" "$positions" "$time" "$remark"
}

step_row() {
    local name=${1##*/} fault=""
    run_step "$BUILD/$problem/steps/${name%.c}"
    if [ "$how" = ok ] && [ "$top_how" = ok ] && ! cmp -s "$work/output" "$work/answer"; then
        fault="wrong answer" status=1
    fi
    result_row "${name%.c}" "$1" "$fault"
}

own_row() {
    local fault=""
    find_answer "$named" || die "$reason"
    judge "$input" "$work/answer" || fault="$verdict: $reason$(how_illegal "$input")"
    [[ $verdict == accepted || $verdict == *limit ]] || status=1
    result_row "${source##*/}" "${kind:+$source}" "$fault"
    echo "The last row is $(full_path "$source")"
    [ -z "$notes" ] || report_notes
}

for problem in $CHOSEN; do
    has "$problem" steps || { echo "$problem has no steps" && continue; }
    load_settings "$problem"
    if [ -n "${SRC:-}" ]; then
        find_source "$(from_home "$SRC")"
        build || { report_compile_error && exit 1; }
    fi
    choose_input "$problem" lesson_case
    solve_input "$problem" "$limit"
    [ "$how" != output ] || die "$named: the answer is over 256 MB"
    top_how=$how top_row=$(result_row "$problem.c" "$problem.c")
    printf '%s%s\n' "$gap" "$named"
    row step lines positions time "positions, doubling with each #"
    for step in "tests/$problem"/steps/*.c; do step_row "$step"; done
    echo "$top_row"
    [ -z "${SRC:-}" ] || own_row
    gap=$'\n'
done
exit $status
