# shellcheck shell=bash
# The judge's job when a case fails: to keep the most telling failure, and to show it.
# Needs: `P`, `work`, the limits, and the last run's `verdict` and `reason`.
# Sets:  `failed_name` and `failed_verdict`, for $work/failure.in; `crashed`, for crash.in.

failed_verdict="" crashed=""

has_failed() {
    [ -n "$failed_verdict" ]
}

# Is this input shorter than the failure, or as long and earlier in the alphabet?
is_smaller() {
    local LC_ALL=C new old
    new=$(<"$1") old=$(<"$work/failure.in")
    ((${#new} < ${#old})) || [[ ${#new} -eq ${#old} && $new < $old ]]
}

# is_more_telling INPUT: than the failure that is kept? A wrong answer or a crash goes before
# a time limit, which says less and is slow to try again. Otherwise the smaller input does.
is_more_telling() {
    has_failed || return 0
    case $verdict/$failed_verdict in
    "time limit/time limit") is_smaller "$1" ;;
    "time limit/"*) return 1 ;;
    *"/time limit") return 0 ;;
    *) is_smaller "$1" ;;
    esac
}

# note_failure INPUT ANSWER NAME: the case that has just failed.
note_failure() {
    if [[ $verdict == "runtime error" && -z $crashed ]]; then
        crashed="$3: $reason"
        cat <"$1" >"$work/crash.in"
        cp "$work/errors" "$work/crash.errors"
    fi
    is_more_telling "$1" || return 0
    failed_verdict=$verdict failed_reason=$reason failed_name=$3
    cat <"$1" >"$work/failure.in"
    cat "$2" >"$work/failure.answer"
    mv "$work/output" "$work/failure.output"
    mv "$work/errors" "$work/failure.errors"
}

# show_errors FILE: its end.
show_errors() {
    [ -s "$1" ] || return 0
    tail -c 1000000 "$1" | LC_ALL=C cat -v | awk -f tests/tools/judge/frames.awk |
        tail -n 30 | as_source >"$work/shown"
    show "standard error, at its end" "$work/shown" 2000
}

show_warnings() {
    grep -a 'warning:' "$work/build.log" | head -n 10 | as_source >"$work/shown"
    [ -s "$work/shown" ] || return 0
    echo "--- compiler warnings"
    cat "$work/shown"
}

# note_leads WHERE-IT-IS-KEPT: what may help to find the cause.
note_leads() {
    if [[ $failed_verdict == "wrong answer" && $1 == kept* ]] && offers "$P" --explain; then
        note "To see a right answer worked out, run $BIN/$P --explain $FAILED/$P.in"
    fi
    if [ "$failed_verdict" = "memory limit" ]; then
        note "The stack counts as memory, so endless recursion may be the cause."
    fi
    if [ -n "$crashed" ] && ((stack < megabytes * 1024)); then
        note "This system allows a stack of only $((stack / 1024)) MB, less than the memory limit."
    fi
}

report_failure() {
    local kept
    has_failed || return 0
    kept=$(keep_input "$P" "$work/failure.in")
    printf '\nSmallest failure found (%s): %s\n' "$failed_name" "$failed_verdict"
    printf '%s\n' "$failed_reason"
    show "input, $kept" "$work/failure.in"
    if [[ $failed_verdict != *limit ]]; then
        show expected "$work/failure.answer"
        show actual "$work/failure.output"
    fi
    show_errors "$work/failure.errors"
    if [[ -n $crashed && $failed_verdict != "runtime error" ]]; then
        printf '\nIt also crashed, on %s\n' "$crashed"
        show_errors "$work/crash.errors"
    fi
    show_warnings
    note_leads "$kept"
}
