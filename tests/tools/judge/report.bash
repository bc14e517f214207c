# shellcheck shell=bash
# The judge's ways to count cases, and to tell the user.
# Sets: how many `cases` there were, and how many of those were `accepted`, `rejected` or
#       `not_judged`. The rest were not run.

MOST_LINES_SHOWN=3 # of failures, among cases that share a line
COMPILER_LINES=50
LINES_BEFORE_ERROR=15

cases=0 accepted=0 rejected=0 not_judged=0 notes="" sharers=""

# record_case NAME VERDICT DETAIL: every case is counted here, once.
record_case() {
    cases=$((cases + 1))
    case $2 in
    accepted) accepted=$((accepted + 1)) ;;
    "not judged") not_judged=$((not_judged + 1)) ;;
    "not run") ;;
    *) rejected=$((rejected + 1)) ;;
    esac
    if [ -n "$sharers" ]; then add_to_shared_line "$@"; else print_case "$@"; fi
}

# record_run NAME [REMARK]: the last run.
record_run() {
    local detail
    describe_run "${2:-}"
    record_case "$1" "$verdict" "$detail"
}

# describe_run [REMARK]: sets the caller's `detail`.
describe_run() {
    local cost
    detail=$reason
    [ -n "$how" ] || return 0
    describe_cost "$cpu" "$kilobytes"
    if [ "$verdict" = accepted ]; then detail=$cost; else detail+=" ($cost)"; fi
    detail+=${1:-}$answer_remark
}

print_case() {
    printf '%-26s %-14s %s\n' "$@"
}

# describe_cost MICROSECONDS KILOBYTES: sets the caller's `cost`.
describe_cost() {
    cost="$(($1 / 1000)) ms, $(($2 / 1024)).$(($2 % 1024 * 10 / 1024)) MB"
}

# ---- Many cases on one line, which counts up on a terminal. ----

# share_a_line WHAT: from now on, the cases that are recorded do.
share_a_line() {
    sharers=$1 shared_accepted=0 shared_failed=0 shared_not_run=0
    most_cpu=0 most_kilobytes=0 shared_remark=""
}

add_to_shared_line() {
    if [ "$2" = accepted ]; then
        shared_accepted=$((shared_accepted + 1)) shared_remark=${answer_remark:-$shared_remark}
        ((cpu <= most_cpu)) || most_cpu=$cpu
        ((kilobytes <= most_kilobytes)) || most_kilobytes=$kilobytes
    elif [ "$2" = "not run" ]; then
        shared_not_run=$((shared_not_run + 1)) why_not_run=$3
    elif ((++shared_failed <= MOST_LINES_SHOWN)); then
        show_progress ""
        print_case "$@"
    fi
    show_progress "$shared_accepted ${sharers}s accepted so far"
}

# end_shared_line [DETAIL]
end_shared_line() {
    local cost
    [ -n "$sharers" ] || return 0
    show_progress ""
    describe_cost "$most_cpu" "$most_kilobytes"
    ((shared_failed <= MOST_LINES_SHOWN)) ||
        print_case "and $((shared_failed - MOST_LINES_SHOWN)) more" "not accepted" ""
    ((shared_accepted == 0)) ||
        print_case "$(counted "$shared_accepted" "$sharers")" accepted \
            "${1:-}at most $cost$shared_remark"
    ((shared_not_run == 0)) ||
        print_case "$(counted "$shared_not_run" "$sharers")" "not run" "$why_not_run"
    sharers=""
}

# show_progress TEXT: on a terminal only, over the last such line.
show_progress() {
    [ ! -t 1 ] || printf '\r%-50s\r' "$1"
}

# ---- Notes and messages. ----

# note TEXT: to be shown at the end, once.
note() {
    [[ $notes == *"$1"* ]] || notes+=$'\nNote: '$1$'\n'
}

report_notes() {
    as_source <<<"$notes"
}

# counted NUMBER THING
counted() {
    if (($1 == 1)); then echo "1 $2"; else echo "$1 $2s"; fi
}

with_commas() {
    sed -E -e :again -e 's/([0-9])([0-9]{3})(,|$)/\1,\2\3/' -e 't again' <<<"$1"
}

# as_shell_word TEXT: so that advice can be pasted.
as_shell_word() {
    sed "/[^A-Za-z0-9_.+\/-]/ { s/'/'\\\\''/g; s/.*/'&'/; }" <<<"$1"
}

# Tools name the copy or the link that they were given. The user knows only the original.
as_source() {
    local line nearby=./${file##*/} links=$work/beside
    while IFS= read -r line || [ -n "$line" ]; do
        if [[ $line == "$nearby"* ]]; then line=$file${line#"$nearby"}; fi
        line=${line//"$file"/"$source"} line=${line//"$links"/"$folder"}
        printf '%s\n' "$line"
    done
}

# Warnings may fill the screen before the first error does. But its cause may stand in the lines just
# before it, as the linker's words do, and the line that has used a template.
show_compiler_messages() {
    local log=$work/build.log first
    first=$(grep -anEm 1 '^([^ ].* )?[Ee]rror(\[.*\])?:' "$log" | cut -d : -f 1)
    tail -n "+$((first > LINES_BEFORE_ERROR ? first - LINES_BEFORE_ERROR : 1))" "$log" |
        head -n "$COMPILER_LINES" | as_source
    [ -z "$notes" ] || report_notes
}
