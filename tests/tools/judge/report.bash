# shellcheck shell=bash
# The judge's ways to tell the user.
# Needs: `P`, `work`, `source` and its copy `file`, and the last run. Sets `cost`.

notes=""

# note TEXT: to be shown at the end, once.
note() {
    [[ $notes == *"$1"* ]] || notes+=$'\nNote: '$1$'\n'
}

report_notes() {
    as_source <<<"$notes"
}

# show_progress TEXT: on a terminal only, over the last such line.
show_progress() {
    [ ! -t 1 ] || printf '\r%-50s\r' "$1"
}

clear_progress() {
    show_progress ""
}

with_commas() {
    sed -E -e :again -e 's/([0-9])([0-9]{3})(,|$)/\1,\2\3/' -e 't again' <<<"$1"
}

# describe_cost MICROSECONDS KILOBYTES
describe_cost() {
    cost="$(($1 / 1000)) ms, $(($2 / 1024)).$(($2 % 1024 * 10 / 1024)) MB"
}

# report_case NAME VERDICT DETAIL
report_case() {
    printf '%-26s %-14s %s\n' "$@"
}

# report_run NAME [REMARK]
report_run() {
    describe_cost "$cpu" "$kilobytes"
    [ "$verdict" = accepted ] || cost="$reason ($cost)"
    report_case "$1" "$verdict" "$cost${2:-}"
}

# Tools name the copy that they were given. The user knows only the original.
as_source() {
    local line nearby=./${file##*/}
    while IFS= read -r line || [ -n "$line" ]; do
        if [[ $line == "$nearby"* ]]; then line=$file${line#"$nearby"}; fi
        line=${line//"$file"/"$source"}
        printf '%s\n' "$line"
    done
}

report_compile_error() {
    local log=$work/build.log first
    # Warnings may fill the screen before the first error does.
    first=$(grep -anEm 1 'error(\[.*\])?:' "$log" | cut -d : -f 1)
    tail -n "+$((${first:-1} > 4 ? first : 1))" "$log" | head -n 40 | as_source
    [ -z "$notes" ] || report_notes
    echo "$P: compile error"
}
