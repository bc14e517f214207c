# shellcheck shell=bash
# How the reference solver and PROBLEM.c are run, and how far each of them reaches. An input is past
# a solver's reach if it runs out of time or memory there, or the reference has undefined behaviour.
# Sets: the `past_reach` of the case at hand, which says whose reach has ended, and how.

# How long a solver may take. A user's may be a brute force, so it gets only a helper's time,
# and less if an answer file can do without it.
REFERENCE_SECONDS=60
SOLUTION_SECONDS=600
SECOND_OPINION_SECONDS=2
SANITIZED_SECONDS=10

SIZES=3 # the generator's, up to the judge's limits

past_reach="" sanitized_for=""
random_size="" # the generator's, for an input that it has made

# find_solver: sets `solver` to the build of PROBLEM.c that the tools run, or fails with `no_answer`.
# A user's is built as a judge would, since without ONLINE_JUDGE it may use files of its own.
find_solver() {
    solver=$BIN/$AS_JUDGED/$P
    ! $complete || solver=$BIN/$P
    [[ $solver == /* ]] || solver=$PWD/$solver
    [ -x "$solver" ] || { no_answer="$P.c does not compile" && false; }
}

# The same, for a tool that cannot go on without it.
need_solver() {
    find_solver || need_built "$solver"
}

# solve reference|solver INPUT SECONDS [OPTION]: runs the reference solver into
# $work/reference.out, or PROBLEM.c into solver.out, or fails with `no_answer`.
solve() {
    local patience=$3 name="the reference solver" solver=$BUILD/$P/reference written
    if [ "$1" = reference ]; then
        need_built "$solver"
    else
        name=$P.c
        find_solver || return
    fi
    if ! $complete; then
        patience=$HELPER_SECONDS
        [ -z "$answer_file" ] || patience=$SECOND_OPINION_SECONDS
    fi
    if is_given_up_on "$1" "$2"; then
        no_answer="$name has been given up on at this size" past_reach=${past_reach:-$no_answer}
    elif ! run_aside "$1" "$2" "$patience" "$solver" "${@:4}"; then
        no_answer="$name $trouble"
        if has_run_out; then
            past_reach=${past_reach:-$name ran out of time or memory}
            # Python's limit on recursion says little of the size, and costs no time.
            [ "$ending" = recursion ] || give_up_on "$1" "$2"
        else
            [ ! -s "$work/$1.err" ] || no_answer+=" ($(last_words "$1"))"
            [ "$1" != reference ] || overreaches "$2"
        fi
    elif [ ! -s "$work/$1.out" ] && find_written "$1"; then
        no_answer="$name prints nothing, but writes the file $written"
    else
        return 0
    fi
    return 1
}

# A solver whose reach has ended is spared the inputs that are as large: the random ones by their
# size, and those that have an `answer_file` by their bytes.

# give_up_on reference|solver INPUT: the smallest size gets a second chance, since no answers are
# left without it.
give_up_on() {
    local record=$work/$P.$1
    if [ -z "$random_size" ]; then
        $complete || wc -c <"$2" >"$record.bytes"
    elif ((random_size > 1)) || [ -f "$record.size" ]; then
        echo "$random_size" >"$record.size"
    else
        : >"$record.size"
    fi
}

# is_given_up_on reference|solver INPUT
is_given_up_on() {
    local record=$work/$P.$1 least
    if [ -n "$random_size" ]; then
        [ -s "$record.size" ] && read -r least <"$record.size" && ((random_size >= least))
    else
        [[ -n $answer_file && -s $record.bytes ]] && (($(wc -c <"$2") >= $(<"$record.bytes")))
    fi
}

# overreaches INPUT: a brute force that loops to 1 << n ends at once if n is 40, and prints rubbish.
# Finding that out is slow, so it is asked only once the reference has crashed or been contradicted.
# If the smallest size shows it too, then size is not the cause, and the reference is in doubt.
overreaches() {
    local what line helper_source
    find_helper "$P" reference
    ! $complete && [[ $helper_source != *.py ]] && is_undefined_on "$1" || return
    no_answer="the reference solver has undefined behaviour ($helper_source${line:+:$line}: $what)"
    if [ -n "$random_size" ] && { ((random_size == 1)) || in_trial is_undefined_when_tiny; }; then
        doubt_reference "$no_answer, and has some even at the smallest size"
        return 1
    fi
    past_reach=$no_answer
    give_up_on reference "$1"
}

# is_undefined_on INPUT: by the sanitizers. It sets the caller's `what` and `line`.
is_undefined_on() {
    local program=$PWD/$SANITIZED_REFERENCES/$P
    [ "$sanitized_for" = "$P" ] || P=$P tests/tools/build.sh sanitized-reference >/dev/null 2>&1
    sanitized_for=$P
    [ -x "$program" ] && ! run_aside undefined "$1" "$SANITIZED_SECONDS" "$program" &&
        read_sanitizer_report "$work/undefined.err" "$helper_source"
}

is_undefined_when_tiny() {
    run_helper generate /dev/null 1 1 && is_undefined_on "$work/generate.out"
}
