# shellcheck shell=bash
# The judge's marking of EXERCISE=N: after the usual cases, the exercise's own. They are set
# in tests/PROBLEM/exercises.bash, as tests/README.md describes.
# Needs: `P`, `work`, the `exercise`'s number and the limits. Adds to `passed` and `total`.

idea="" a_position_is="" unseen="" shortfall=""
own_cases=() # each "NAME [LEAST MOST]"

# own_case NAME [LEAST MOST]: a stored input, and the positions that it may take.
own_case() {
    own_cases+=("$*")
}

load_exercise() {
    local numbers
    has "$P" exercises.bash || die "$P has no exercises"
    # shellcheck source=/dev/null
    . "tests/$P/exercises.bash"
    numbers=$(declare -F | sed -n 's/^declare -f exercise_\([0-9]*\)$/\1/p' | sort -n | xargs)
    matches "$exercise" "$numbers" || die "$P has no exercise '$exercise'. It has: $numbers"
    "exercise_$exercise"
}

# mark_positions LEAST MOST: the last run's. If they will not do, it fails with a `reason`.
mark_positions() {
    local positions
    positions=$(reported_positions)
    if [ -z "$positions" ] || ! tail -n 1 "$work/errors" | grep -aqi position; then
        reason="it reports no positions"
        note "Count your positions, and end standard error with a line like \"17 positions\":
    fprintf(stderr, \"%ld positions\\n\", count);      in C or C++
    print(count, \"positions\", file=sys.stderr)      in Python"
    elif ((${#positions} > ${#2} || positions > $2)); then
        reason="$(with_commas "$positions") positions, and at most $(with_commas "$2") are allowed"
    elif ((positions < $1)); then
        reason="$(with_commas "$positions") positions, but $idea takes at least $(with_commas "$1")"
    else
        reason="$(with_commas "$positions") positions"
        return 0
    fi
    note "$a_position_is"
    return 1
}

# judge_own_case NAME [LEAST MOST]: succeeds if it is accepted.
judge_own_case() {
    local input=data/$P/$1.in name=${1##*/} remark=""
    find_answer "$input" || die "$reason"
    if ! judge "$input" "$work/answer"; then
        [[ $verdict == *limit ]] || note_failure "$input" "$work/answer" "$name"
        shortfall="$verdict on $input"
    elif (($# > 1)); then
        if mark_positions "$2" "$3"; then
            remark="; $reason"
        else
            verdict="not passed" shortfall="on $input, $reason"
        fi
    fi
    report_run "$name" "$remark"
    [ -z "$shortfall" ]
}

judge_exercise() {
    local entry name
    ((passed == total && ${#own_cases[@]})) || return 0
    echo "--- exercise $exercise's own cases, for $idea"
    for entry in "${own_cases[@]}"; do
        total=$((total + 1))
        if [ -n "$shortfall" ]; then
            name=${entry%% *}
            report_case "${name##*/}" "not run" "an earlier one has failed"
            continue
        fi
        # shellcheck disable=SC2086 # a name and two numbers
        if judge_own_case $entry; then passed=$((passed + 1)); fi
    done
    [[ -n $shortfall || -z $unseen ]] || note "$unseen"
}

report_exercise() {
    if [ -n "$shortfall" ]; then
        echo "$P: exercise $exercise is not passed. The usual cases pass, but not its own: $shortfall"
    elif ((passed < total)); then
        echo "$P: exercise $exercise is not passed. It fails the usual cases, so mend that first"
    elif [[ $limit != "$seconds" || $megabytes != 256 ]]; then
        echo "$P: exercise $exercise is passed under your limits. Its own are $seconds s and 256 MB"
    else
        echo "$P: exercise $exercise is passed"
    fi
}
