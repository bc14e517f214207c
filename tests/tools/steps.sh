#!/usr/bin/env bash
# `make steps [P=PROBLEM [IN=FILE]] [TL=3]`: a table of the lesson's steps on one input.
# A step's row counts only if it prints what the top-level file prints.
set -u
. tests/tools/project.bash

limit=${TL:-3} given=${IN:-} gap="" status=0
given=${given/#\~\//$HOME/}
need_seconds TL "$limit"
[ -z "$given" ] || [ -n "${P:-}" ] || die "IN needs P, the problem that it is an input of"
[ -z "$given" ] || [ -f "$given" ] || die "there is no file $given"
make_work_folder

row() {
    printf '%-22s %5s %14s %10s  %s\n' "$@" | sed 's/ *$//'
}

# run PROGRAM OUTPUT: sets `how` it ended, and `time` as the table shows it.
run() {
    local clock
    : >"$work/errors"
    read -r how clock _ < <("$BUILD/run" "$limit" 256 "$input" "$2" "$1" 2>>"$work/errors")
    case $how in
    ok) time="$((clock / 1000)).$((clock / 100 % 10)) ms" ;;
    time | asleep) time="over $limit s" ;;
    *) time=- ;;
    esac
}

step_row() {
    local name=${1##*/} positions=- note=""
    name=${name%.c}
    run "$BUILD/$problem/steps/$name" "$work/output"
    if [ "$how" = ok ] && [ "$top_how" = ok ] && ! cmp -s "$work/output" "$work/answer"; then
        time=- note="wrong answer" status=1
    elif [ "$how" = ok ]; then
        read -r positions _ < <(tail -n 1 "$work/errors")
        note=$(awk -v n="$positions" 'BEGIN { for (i = 1; i <= n; i *= 2) printf "#" }')
        positions=$(sed -E -e :a -e 's/([0-9])([0-9]{3})(,|$)/\1,\2\3/' -e ta <<<"$positions")
    elif [ "$time" = - ]; then
        note=$(tail -n 1 "$work/errors")
        note="stopped: ${note:-$how}"
    fi
    row "$name" $(($(wc -l <"$1"))) "$positions" "$time" "$note"
}

for problem in $CHOSEN; do
    has "$problem" steps || { echo "$problem has no steps" && continue; }
    load_settings "$problem"
    input=${given:-data/$problem/$lesson_case.in}
    run "$BIN/$problem" "$work/answer"
    top_how=$how top_time=$time
    [ "$how" != output ] || die "$input: the answer is over 256 MB"
    [ "$time" != - ] || die "$(cat "$work/errors")"
    printf '%s%s\n' "$gap" "$input"
    row step lines positions time "positions, doubling with each #"
    for source in "tests/$problem"/steps/*.c; do step_row "$source"; done
    row "$problem.c" $(($(wc -l <"$problem.c"))) - "$top_time" ""
    gap=$'\n'
done
exit $status
