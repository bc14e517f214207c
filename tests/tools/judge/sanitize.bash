# shellcheck shell=bash
# The judge's second run of C and C++, under AddressSanitizer and UBSan, which notice
# a bad index or an overflow even when the answer comes out right. It changes no verdict.

QUICK_CASE=50000      # microseconds, without the sanitizers
SANITIZER_CPU=3000000 # microseconds in all; CPU time, so that a busy machine checks as much

sanitized_build="" uncleared="" sanitizers_have_objected=false
offered_names=() offered_inputs=() offered_verdicts=()
turns="" # a line for each: "first|later CPU INDEX"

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
    offered_names+=("$1") offered_inputs+=("$2") offered_verdicts+=("$verdict")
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
        elif sanitizers_object "${offered_inputs[i]}" "${offered_names[i]}" \
            "${offered_verdicts[i]}"; then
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
    [ -n "$sanitized_build" ] || return 0
    if ! wait "$sanitized_build"; then
        note "The sanitizers have not cleared your program, since it does not build with them here."
        return
    fi
    export UBSAN_OPTIONS=print_stacktrace=1
    has_failed && sanitizers_object "$work/failure.in" "that input" "$failed_verdict" && return
    [ -n "$crashed" ] && sanitizers_object "$work/crash.in" "${crashed%%: *}" "runtime error" && return
    sanitize_offered_cases
    [ -n "$uncleared" ] && ! $sanitizers_have_objected || return 0
    note "Under the sanitizers your program $uncleared
So they have not cleared it. That need not be its fault: they take more time, stack and memory, and
under ulimit -v or on some Macs they cannot start."
}

# sanitizers_object INPUT NAME PLAIN-VERDICT: prints their report with its source line, if they make
# one. Any other bad end is kept as `uncleared`, unless the plain run has crashed too.
sanitizers_object() {
    local what="" line has_crashed=false
    [[ $3 != "runtime error" && $3 != "memory limit" ]] || has_crashed=true
    read_text "$1" "$work/case.in" 2>/dev/null || return
    run_limited run "$work/case.in" 2 $((2 * memory_limit + 512)) "$HELPER_OUTPUT" "$work/sanitized"
    [ "$how" != ok ] || return
    if read_sanitizer_report "$work/run.err" "$file" && { $has_crashed || ! is_for_want_of_room; }; then
        sanitizers_have_objected=true
        printf '\n--- sanitizer report, on %s\n%s: %s\n' "$2" "$source${line:+:$line}" "$what"
        [ -z "$line" ] || sed -n "${line}s/^[[:space:]]*/    /p" "$file"
        return 0
    elif [[ $how == time || $how == asleep ]]; then
        uncleared=${uncleared:-"timed out on $2."}
    elif ! $has_crashed && [ -z "$uncleared" ]; then
        uncleared="ended badly on $2 (${signal:-${how/-/ }}): ${what:-$(last_words run)}"
    fi
    return 1
}
