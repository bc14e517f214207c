# shellcheck shell=bash
# The judge's marking of EXERCISE=N. The exercise's own cases are set in
# tests/PROBLEM/exercises.bash, as tests/LESSONS.md describes. They run early, since they are
# what a learner waits to hear about.

FIRST_LOOK=700000 # microseconds of stored cases, to show a plain bug on a small input

idea="" a_position_is="" unseen="" # what exercises.bash may set
own_cases=() own_ideas=()
shortfall="" lacking="" # how an own case fell short, and whether in its "count" or by a "limit"

# add_own_case IDEA NAME [LEAST MOST]: a stored input, and the positions that it may take.
add_own_case() {
    own_cases+=("${*:2}") own_ideas+=("$1")
}

# with_exercises CODE [ARGUMENT...]: as with_settings, and for the same reason. Only descriptor 3
# comes back, and what own_case prints there is bash.
with_exercises() {
    # shellcheck disable=SC2016
    with_settings "$P" '
        chosen_for=""
        own_case() { builtin printf "add_own_case %q %q\n" "$chosen_for" "$*" >&3; }
        { . "$1"; eval "shift 2; $2"; } 3>&1 >/dev/null' "tests/$P/exercises.bash" "$@"
}

# shellcheck disable=SC2086
load_exercise() {
    local numbers code
    has "$P" exercises.bash || die "$P has no exercises"
    numbers=$(with_exercises 'declare -F >&3' |
        sed -n 's/^declare -f exercise_\([0-9]*\)$/\1/p' | sort -n | xargs)
    matches "$exercise" "$numbers" || die "$P has no exercise '$exercise'. It has: $numbers"
    code=$(with_exercises "exercise_$exercise; $HAND_BACK >&3" \
        $SETTINGS idea a_position_is unseen)
    [[ $code == *unseen=* ]] || die "tests/$P/exercises.bash stops before its end"
    eval "$code"
}

# Has an own case shown no bug, but too much work? Then a hunt would only keep the user waiting.
lacks_the_idea() {
    [ -n "$lacking" ]
}

has_wrong_count() {
    [ "$lacking" = count ]
}

# fault_in_count POSITIONS LEAST MOST: prints it, if there is one.
fault_in_count() {
    if [ -z "$1" ]; then
        echo "it reports no positions"
    elif ((${#1} > ${#3} || $1 > $3)); then
        echo "$(with_commas "$1") positions, and at most $(with_commas "$3") are allowed"
    elif (($1 < $2)); then
        echo "$(with_commas "$1") positions, but $idea takes at least $(with_commas "$2")"
    fi
}

# mark_count NAME INPUT LEAST MOST: records the last run, whose answer is right.
mark_count() {
    local positions="" fault
    if tail -n 1 "$work/run.err" | grep -aqi position; then positions=$(reported_positions); fi
    fault=$(fault_in_count "$positions" "$3" "$4")
    if [ -z "$fault" ]; then
        record_run "$1" "; $(with_commas "$positions") positions, of $(with_commas "$4") allowed"
        return
    fi
    record_case "$1" "not passed" "$fault"
    shortfall="on $2, $fault" lacking=count
    [ -n "$positions" ] ||
        note "Count your positions, and end standard error with a line like \"17 positions\":
    fprintf(stderr, \"%ld positions\\n\", count);      in C or C++
    print(count, \"positions\", file=sys.stderr)      in Python"
    [ -z "$a_position_is" ] || note "$a_position_is"
}

# keep_own_failure NAME
keep_own_failure() {
    keep_failure "$1"
    is_legal "$work/case.in" || failure_is_large=true
}

# judge_own_case IDEA NAME [LEAST MOST]
judge_own_case() {
    local input name=${2##*/} remark=""
    input=$(input_named "data/$P/$2")
    if [ -n "$shortfall" ]; then
        record_case "$name" "not run" "an earlier one has failed"
        return
    elif judge "$input"; then
        if (($# > 2)); then mark_count "$name" "$input" "$3" "$4" && return; fi
    else
        remark=${1:+"; chosen for $1"}
        shortfall="$verdict on $input$remark"
        if [[ $verdict == *limit ]]; then lacking=limit; else keep_own_failure "$name"; fi
    fi
    record_run "$name" "$remark"
}

judge_exercise() {
    local i
    ((${#own_cases[@]})) || return 0
    judge_stored_cases "$FIRST_LOOK"
    ((accepted == cases)) || return 0
    echo "--- exercise $exercise's own cases${idea:+, for $idea}"
    for i in "${!own_cases[@]}"; do
        # shellcheck disable=SC2086 # a name and two numbers
        judge_own_case "${own_ideas[i]:-$idea}" ${own_cases[i]}
    done
    if ((done_with < ${#inputs[@]})) || wants_random_cases; then
        echo "--- the rest of the usual cases"
    fi
}

note_what_is_unseen() {
    [ -z "$unseen" ] || note "This exercise has a blind spot, whatever the program.
$unseen"
}

report_exercise() {
    local title="$P: exercise $exercise"
    if [ -n "$shortfall" ] && ((rejected <= 1)); then
        echo "$title is not passed. It fails its own cases: $shortfall"
    elif ((accepted < cases)); then
        echo "$title is not passed. It fails the usual cases, so mend that first"
    elif [[ $limit != "$seconds" || $memory_limit != "$megabytes" ]]; then
        echo "$title is passed under your limits. Its own are $seconds s and $megabytes MB"
    else
        echo "$title is passed"
    fi
}
