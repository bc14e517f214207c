# shellcheck shell=bash
# The judge's second run of C and C++, under AddressSanitizer and UBSan, which notice
# a bad index or an overflow even when the answer comes out right. It changes no verdict.

QUICK_CASE=50000      # microseconds, without the sanitizers
SANITIZER_CPU=3000000 # microseconds in all; CPU time, so that a busy machine checks as much

sanitized_build="" unfinished="" sanitizers_have_objected=false
offered_names=() offered_inputs=() turns="" # a line for each: "first|later CPU INDEX"

start_sanitized_build() {
    start_job build_sanitized
    sanitized_build=$!
}

stop_sanitized_build() {
    stop_jobs ${sanitized_build:+"$sanitized_build"}
    sanitized_build=""
}

# -O0 keeps every line; -O2 is for code that needs its inline functions inlined.
build_sanitized() {
    local line=("${c_line[@]}" "${SANITIZERS[@]}" -lm -o "$work/sanitized")
    if has_precompiled sanitized; then line+=("$SMALLER"); fi
    compile_with_cache sanitized "$work/sanitized.log" "${line[@]}" -O0 || "${line[@]}" -O2
}

# offer_to_sanitizers NAME INPUT first|later: the case that has just run. One that has no answer
# goes first, since little else can be learnt from it.
offer_to_sanitizers() {
    local turn=$3
    [[ -n $how && $verdict != *limit ]] || return 0
    [ -n "$answer" ] || turn=first
    turns+="$turn $cpu ${#offered_names[@]}"$'\n'
    offered_names+=("$1") offered_inputs+=("$2")
}

# Where the settings name no case as at the limits, the slowest one is taken for such.
list_turns() {
    if [ -n "$at_the_limits" ]; then
        printf %s "$turns"
    else
        printf %s "$turns" | sort -k 2,2n | sed '$s/^later/first/'
    fi
}

# The cases at the limits go first, since arrays overflow there. Of the others, only the quick
# ones run. Within each kind, the quickest go first.
sanitize_offered_cases() {
    local turn plain_cpu i spent=0 left_out=0
    while read -r turn plain_cpu i; do
        if ((spent > SANITIZER_CPU)) || [[ $turn == later && $plain_cpu -gt $QUICK_CASE ]]; then
            left_out=$((left_out + 1))
        elif sanitizers_object "${offered_inputs[i]}" "${offered_names[i]}"; then
            return
        elif [ "$how" = asleep ]; then
            spent=$((spent + clock))
        else
            spent=$((spent + cpu))
        fi
    done < <(list_turns | sort -k 1,1 -k 2,2n)
    ((left_out == 0)) ||
        note "To save time, the sanitizers left out $left_out of ${#offered_names[@]} cases."
}

# Shows the first report, from the failing input if there is one.
run_sanitized() {
    [ -n "$sanitized_build" ] && wait "$sanitized_build" || return 0
    export UBSAN_OPTIONS=print_stacktrace=1
    if has_failed && sanitizers_object "$work/failure.in" "that input"; then return; fi
    if [ -n "$crashed" ] && sanitizers_object "$work/crash.in" "${crashed%%: *}"; then return; fi
    sanitize_offered_cases
    [ -z "$unfinished" ] ||
        note "Under the sanitizers your program timed out on $unfinished, so they have not cleared it.
That does not count against you. They slow a program down, and on some Macs never start it."
}

# sanitizers_object INPUT NAME: prints their report with its source line, if they make one.
sanitizers_object() {
    local what line
    read_text "$1" "$work/case.in" 2>/dev/null || return
    run_limited run "$work/case.in" 2 $((2 * memory_limit + 512)) "$USUAL_OUTPUT" \
        "$work/sanitized"
    [[ $how != ok && $how != no-room ]] || return 1
    if [[ $how == time || $how == asleep ]]; then unfinished=${unfinished:-$2}; fi
    read_sanitizer_report "$work/run.err" "$file" || return
    sanitizers_have_objected=true
    printf '\n--- sanitizer report, on %s\n%s: %s\n' "$2" "$source${line:+:$line}" "$what"
    [ -z "$line" ] || sed -n "${line}s/^[[:space:]]*/    /p" "$file"
}
