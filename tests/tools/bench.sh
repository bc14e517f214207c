#!/usr/bin/env bash
# `make bench [P=PROBLEM [OTHER=EXECUTABLE]] [RUNS=5]`: one table of times. A time counts
# only if the answer is right. Progress goes to standard error.
set -u
. tests/tools/project.bash
. tests/tools/judge/core.bash

runs=${RUNS:-5} other=$(from_home "${OTHER:-}") patience=60 status=0
need_whole_number RUNS "$runs"
[ "$runs" -gt 0 ] || die "RUNS must be at least 1"
if [ -n "$other" ]; then
    [ -n "${P:-}" ] || die "OTHER needs P, the problem that it solves"
    [[ -f $other && -x $other ]] || die "$other is not an executable"
    other=$(full_path "$other")
fi
make_work_folder
input=$work/input output=$work/timed.out answer=$work/answer

# A checker may not reach as far as a complete problem's workloads do.
is_right() {
    { $complete && cmp -s "$output" "$answer"; } || compare "$input" "$output" "$answer"
}

# measure PROGRAM: sets `best` to its least microseconds, or to a word for what went
# wrong, and `peak` to its most kilobytes. Runs under 20 ms are repeated ten times as
# often, and none is repeated after 5 s in all.
measure() {
    local spent=0 count=0 wanted=$runs
    best="" peak=0
    while ((count++ < wanted && spent < 5000000)); do
        rm -f "$output"
        run_limited timed "$input" $patience "$HELPER_MEMORY" "$HELPER_OUTPUT" "$1" ${option:+"$option"}
        case $how in
        ok) is_right || best=wrong ;;
        time | asleep) best=">${patience}s" ;;
        no-room) die "the input cannot be copied: $NO_ROOM" ;;
        *) best=failed ;;
        esac
        [[ $best =~ ^[0-9]*$ ]] || return 1
        [ -n "$best" ] && [ "$best" -le "$clock" ] || best=$clock
        ((peak = kilobytes > peak ? kilobytes : peak, spent += clock))
        ((best >= 20000)) || wanted=$((10 * runs))
    done
}

# decimal A B [ELSE]: A / B to one place; if either is no number, ELSE or A itself.
decimal() {
    if [[ $1 =~ ^[0-9]+$ && $2 =~ ^[0-9]+$ ]]; then
        local tenths=$(((20 * $1 + $2) / (2 * $2)))
        echo "$((tenths / 10)).$((tenths % 10))"
    else
        echo "${3:-$1}"
    fi
}

row() {
    printf '%-8s %-24s %8s %5s' "$1" "$2" "$3" "$4"
    shift 4
    printf ' %12s %7s' "$@"
    echo
}

# workload NAME reference|- [COMMAND...]: times the stored case NAME, or the input that
# COMMAND prints, whose answer then comes from the reference solver.
# shellcheck disable=SC2317 # the calls come from list_workloads
workload() {
    local name=$1 stored ours memory cells
    echo "timing $problem: $name" >&2
    choose_kind "data/$problem/$name"
    if [ $# -le 2 ]; then
        stored=$(input_named "data/$problem/$name")
        list_answer_files "$stored"
        read_text "$stored" "$input" || die "there is no case $name"
        read_text "${answer_files[0]:-}" "$answer" || die "no answer for $name"
    else
        make_input "${@:3}" >"$work/made" || die "cannot make the input for $name"
        read_text "$work/made" "$input" || die "the input cannot be copied: $NO_ROOM"
        solve reference "$input" "$patience" || die "no answer for $name: $no_answer"
        cp "$work/reference.out" "$answer"
    fi
    measure "$solver" || status=1
    if [[ $best == wrong && $# -gt 2 ]] && doubt_reference "$input" "$work/reference"; then
        die "no sure answer for $name$notes"
    fi
    ours=$best memory=$peak best=-
    if [ "$2" != - ]; then
        ! has "$problem" reference || need_built "$BUILD/$problem/reference"
        measure "$BUILD/$problem/reference"
    fi
    cells=("$(decimal "$best" 1000)" "$(decimal "$best" "$ours" -)")
    if [ -n "$other" ]; then
        measure "$other"
        cells+=("$(decimal "$best" 1000)" "$(decimal "$best" "$ours" -)")
    fi
    row "$problem" "${name#large/}" "$(decimal "$ours" 1000)" "$(decimal "$memory" 1024)" "${cells[@]}"
}

# make_input COMMAND...: it may be a function of the settings, and may call `generate`.
# shellcheck disable=SC2317
make_input() {
    local generator=$BUILD/$problem/generate code
    [ "$1" != generate ] || need_built "$generator"
    printf -v code 'generate() { %q "$@"; }; "$@"' "$generator"
    with_settings "$problem" "$code" "$@"
}

# Prints, as bash, the calls of `workload` that the settings ask for. By default it is the sample.
list_workloads() {
    local sample
    sample=$(sample_of "$problem" | cut -d / -f 3- | sed 's/\.[iI][nN]$//')
    # shellcheck disable=SC2016
    with_settings "$problem" '
        workload() { builtin printf "%q " workload "$@" >&3 && builtin echo >&3; }
        if declare -F workloads; then workloads; else workload "$1" -; fi 3>&1 >/dev/null' "$sample"
}

# In a subshell, so that one problem's trouble costs no other its rows.
time_problem() (
    P=$problem
    load_problem
    set_limits "$patience"
    need_solver
    eval "$(list_workloads)"
    [ -z "$checker_fault" ] || die "$notes"
    exit $status
)

{
    row problem workload "ours ms" MB "reference ms" ratio ${other:+"other ms" ratio}
    for problem in $CHOSEN; do time_problem || status=$?; done
    input=/dev/null answer=/dev/null option="" P=-
    load_settings "$P"
    set_limits "$patience"
    measure "$BUILD/empty"
    row - "an empty program" "$(decimal "$best" 1000)" "$(decimal "$peak" 1024)" - -
} >"$work/table"
cat "$work/table"
exit $status
