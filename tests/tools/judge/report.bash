# shellcheck shell=bash disable=SC2034,SC2154
# The judge's last job: to tell the user.

# describe_cost MICROSECONDS KILOBYTES
describe_cost() {
    cost="$(($1 / 1000)) ms, $(($2 / 1024)).$(($2 % 1024 * 10 / 1024)) MB"
}

report_case() {
    printf '%-26s %-14s %s\n' "$1" "$verdict" "$detail"
}

# Tools name the copy that they were given. The user knows only the original.
as_source() {
    local line
    while IFS= read -r line || [ -n "$line" ]; do
        line=${line//"$file"/"$source"}
        line=${line/#"./${file##*/}"/"$source"}
        printf '%s\n' "$line"
    done
}

report_compile_error() {
    local log=$work/build.log first
    # Warnings may fill the screen before the first error does.
    first=$(grep -anEm 1 'error(\[.*\])?:' "$log" | cut -d : -f 1)
    tail -n "+$((${first:-1} > 4 ? first : 1))" "$log" | head -n 40 | as_source
    echo "$P: compile error"
}

report_failure() {
    local kept
    has_failed || return 0
    kept=$(keep_input "$P" "$work/failure.in")
    printf '\nSmallest failure found (%s): %s\n%s\n' "$failed_name" "$failed_verdict" "$failed_reason"
    show "input, $kept" "$work/failure.in"
    if [[ $failed_verdict != *limit ]]; then
        show expected "$work/failure.answer"
        show actual "$work/failure.output"
    fi
    if [ -s "$work/failure.errors" ]; then
        tail -c 20000 "$work/failure.errors" | tail -n 20 | as_source >"$work/shown"
        show "standard error, at its end" "$work/shown"
    fi
    if grep -a 'warning:' "$work/build.log" | head -n 10 | as_source >"$work/shown" && [ -s "$work/shown" ]; then
        echo "--- compiler warnings"
        cat "$work/shown"
    fi
}

# crafted_cases COUNT WHAT
crafted_cases() {
    (($1 == 0)) || printf ', %s on %d crafted case' "$2" "$1"
    (($1 < 2)) || printf s
}

report_summary() {
    local note
    for note in ${notes[@]+"${notes[@]}"}; do printf '\nNote: %s\n' "$note" | as_source; done
    echo
    if ((too_slow + too_large)); then
        echo "A crafted case is legal, but built to be harder than the judge's own data."
        ! has "$P" README.md || echo "The lesson, tests/$P/README.md, shows how to get through them."
        if ! has_failed; then
            echo "The last of those inputs is $(keep_input "$P" "$crafted_input")."
            echo "$P: right on all that it finished$(crafted_cases "$too_slow" "too slow")$(crafted_cases "$too_large" "out of memory")"
        fi
    fi
    echo "$P: $passed of $total cases accepted"
}
