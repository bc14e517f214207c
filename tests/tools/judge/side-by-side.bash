# shellcheck shell=bash
# How `make try` shortens the wait for C and C++, with the same outcome as build-c.bash has alone.
# The first standard mostly takes the file, so the sanitizers' build starts beside it. If it does
# not, the other standards are tried at once, but for the last resort.
. tests/tools/judge/precompiled.bash

attempt=attempt_side_by_side
later_attempts=() # their jobs, by the standard's number

# start_job COMMAND...: in a process group of its own, so that the whole compiler can be stopped.
start_job() {
    set -m
    TMPDIR=$work "$@" </dev/null >/dev/null 2>&1 9>&- &
    set +m
}

stop_jobs() {
    local job
    for job; do
        kill -- "-$job"
        wait "$job"
    done 2>/dev/null
}

# attempt_side_by_side NUMBER: as attempt_alone.
attempt_side_by_side() {
    local status=0
    if (($1 == 0)); then
        find_precompiled
        start_sanitized_build
    fi
    if [ -n "${later_attempts[$1]:-}" ]; then
        wait "${later_attempts[$1]}" || status=1
        later_attempts[$1]=""
    else
        (($1 == 0)) || start_attempts_after "$1"
        attempt_with_cache "$1" || status=1
    fi
    mv "$work/attempt-$1.log" "$work/attempt.log"
    # shellcheck disable=SC2048,SC2086
    if ((status == 0)) || needs_gets; then
        stop_jobs ${later_attempts[*]:-}
        later_attempts=()
    fi
    if ((status == 0)); then
        mv "$work/attempt-$1" "$executable"
        (($1 == 0)) || precompiled="" start_sanitized_build # their part is for the first standard
    else
        stop_sanitized_build
    fi
    return "$status"
}

start_attempts_after() {
    local i
    for ((i = $1 + 1; i < ${#standards[@]}; i++)); do
        [ "${standards[i]}" != "$LAST_RESORT" ] || continue
        start_job attempt_with_cache "$i"
        later_attempts[i]=$!
    done
}

attempt_with_cache() {
    local c_line program=$work/attempt-$1
    choose_c_line "$1"
    compile_with_cache "$1" "$program.log" "${c_line[@]}" "${c_options[@]}" -lm -o "$program"
}
