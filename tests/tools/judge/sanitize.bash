# shellcheck shell=bash
# The judge's second run of C and C++, under AddressSanitizer and UBSan, which notice
# a bad index or an overflow even when the answer comes out right.
# Needs: `work`, `megabytes`, the last run, and what build.bash and failure.bash set.
# Sets nothing that another file reads.

small_inputs=() small_names=() sanitized_build="" unfinished=""

# -O0 keeps every line; -O2 is for code that needs its inline functions inlined.
start_sanitized_build() {
    ((${#c_line[@]})) || return 0
    local line=("${c_line[@]}" -g "-fsanitize=address,undefined" -fno-sanitize-recover=all)
    line+=(-o "$work/sanitized")
    set -m # a process group, so that the whole compiler can be stopped
    { "${line[@]}" -O0 || "${line[@]}" -O2; } </dev/null >/dev/null 2>&1 &
    sanitized_build=$!
    set +m
}

# note_if_small INPUT NAME: the case that has just run, if it was quick.
note_if_small() {
    [ "$how" != asleep ] && ((cpu < 50000)) || return 0
    small_inputs+=("$1") small_names+=("$2")
}

# Shows the first report, from the failing input if there is one.
find_sanitizer_report() {
    local i deadline=$((SECONDS + 3))
    if has_failed && sanitizers_object "$work/failure.in" "that input"; then return; fi
    if [ -n "$crashed" ] && sanitizers_object "$work/crash.in" "${crashed%%: *}"; then return; fi
    for ((i = 0; i < ${#small_inputs[@]} && SECONDS < deadline; i++)); do
        if sanitizers_object "${small_inputs[i]}" "${small_names[i]}"; then return; fi
    done
}

run_sanitized() {
    [ -n "$sanitized_build" ] && wait "$sanitized_build" || return 0
    export ASAN_OPTIONS=detect_leaks=0 UBSAN_OPTIONS=print_stacktrace=1
    find_sanitizer_report
    [ -z "$unfinished" ] ||
        note "Under the sanitizers your program timed out on $unfinished, so they have not cleared it.
That does not count against you. They slow a program down, and on some Macs never start it."
}

# sanitizers_object INPUT NAME: prints their report with its source line, if they make one.
sanitizers_object() {
    local report what line start=':[0-9]+:[0-9]+: runtime error: |ERROR: AddressSanitizer: '
    run_on "$1" 2 $((2 * megabytes + 512)) ./sanitized
    if [[ $how == time || $how == asleep ]]; then unfinished=${unfinished:-$2}; fi
    report=$(grep -a -m 1 -A 60 -E "$start" "$work/errors") || return
    what=$(sed -E -e 's/.*runtime error: //' \
        -e 's/.*ERROR: (AddressSanitizer: [^ ]*).*/\1/' \
        -e 's/SEGV$/&, a bad pointer/' -e q <<<"$report")
    line=$(grep -aoE -m 1 "(^|[ /])solution\.${file##*.}:[0-9]+" <<<"$report")
    line=${line##*:}
    printf '\n--- sanitizer report, on %s\n%s: %s\n' "$2" "$source${line:+:$line}" "$what"
    [ -z "$line" ] || LC_ALL=C sed -n "${line}s/^[[:space:]]*/    /p" "$file"
}
