#!/usr/bin/env bash
# `make steps [P=PROBLEM [IN=FILE] [SRC=FILE]] [TL=3]`: a table of the lesson's steps on one
# input, with the solution and the user's SRC. A row counts only if the judge accepts it.
set -u
. tests/tools/project.bash
. tests/tools/lesson.bash
. tests/tools/judge/core.bash

STEP_SECONDS=3

gap="" status=0
[ -z "${SRC:-}" ] || [ -n "${P:-}" ] || die "SRC needs P, the problem that it solves"
make_work_folder

row() {
    local text
    printf -v text '%-22s %5s %14s %10s  %s' "$@"
    printf '%s\n' "${text%"${text##*[! ]}"}" # less the spaces at its end
}

# bar NUMBER: a # for each doubling.
bar() {
    awk -v number="${1:0:30}" 'BEGIN { for (i = 1; i <= number + 0; i *= 2) printf "#" }'
}

# result_row NAME SOURCE [FAULT]: for the last run.
result_row() {
    local lines=- positions=- time=- remark=${3:-}
    [ -z "$2" ] || lines=$(grep -c '' <"$2")
    if [ "$verdict" = "time limit" ]; then
        time="over $limit s" remark=""
    elif [ -z "$remark" ]; then
        time="$((clock / 1000)).$((clock / 100 % 10)) ms"
        positions=$(reported_positions)
        remark=$(bar "$positions") positions=$(with_commas "${positions:--}")
    fi
    row "$1" "$lines" "$positions" "$time" "$remark"
}

# our_row NAME SOURCE PROGRAM: a step or the solution. A step may stop if it has no room, and
# is not held to the judge's memory.
our_row() {
    local fault="" memory_limit=$HELPER_MEMORY
    judge_command "$input" "$work/lesson.answer" "$3"
    if [ "$how" != ok ]; then
        fault=$(last_words run) fault="stopped: ${fault:-$reason}"
    elif [[ $verdict != accepted && -z $no_answer ]]; then
        word_verdict
        replace_failure "$1"
        fault=$verdict status=1
        [ "$verdict" != disagreement ] || fault+=": $reason"
    fi
    result_row "$1" "$2" "$fault"
}

our_rows() {
    local step name source="" # the user's program has no part in these
    read_case "$named" && find_answer "$named" "$limit" || answer=/dev/null
    cat <"$answer" >"$work/lesson.answer"
    for step in "tests/$P"/steps/*.c; do
        name=${step##*/} name=${name%.c}
        need_built "$BUILD/$P/steps/$name"
        our_row "$name" "$step" "$BUILD/$P/steps/$name"
    done
    need_solver
    our_row "$P.c" "$P.c" "$solver"
    [ -z "$no_answer" ] || echo "These rows are not judged: $no_answer"
    [ -z "$answer_remark" ] || echo "For these rows: ${answer_remark#; }"
}

own_row() {
    local fault=""
    read_case "$named" && find_answer "$named"
    judge_command "$input" "$answer" "${command[@]}"
    word_verdict
    [ "$verdict" = accepted ] || fault="$verdict: $reason$(how_illegal "$input")"
    case $verdict in
    accepted | *limit) ;;
    "not judged") status=2 && keep_failure "$source" ;;
    *) status=1 && replace_failure "$source" ;;
    esac
    result_row "${source##*/}" "${kind:+$source}" "$fault"
    echo "The last row is $(full_path "$source")$answer_remark"
}

for P in $CHOSEN; do
    has_steps || continue
    load_problem
    set_limits "$STEP_SECONDS"
    if [ -n "${SRC:-}" ]; then
        find_source "$(from_home "$SRC")"
        build_or_stop
    fi
    choose_input lesson_case "$limit"
    printf '%s%s\n' "$gap" "$named"
    row step lines positions time "positions, doubling with each #"
    our_rows
    [ -z "${SRC:-}" ] || own_row
    if doubt_failure; then status=2; fi
    [ -z "$notes" ] || report_notes
    gap=$'\n' failed_oracle=""
done
exit $status
