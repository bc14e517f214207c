# shellcheck shell=bash
# The judge's one way from an input to a verdict.
# Sets: the `verdict` on the last run, with its `reason`.

# judge INPUT: reads it, finds its answer, and runs the user's `command` once. Succeeds if it is
# accepted.
judge() {
    how="" verdict="not judged" reason="the checker has hung on an earlier case"
    ! $checker_has_hung || return
    read_case "$1" || { reason=$no_answer && return 1; }
    find_answer "$1"
    judge_command "$work/case.in" "$answer" "${command[@]}"
    weigh_verdict "$1" "$work/case.in"
    [ "$verdict" = accepted ]
}

# weigh_verdict CASE INPUT: a wrong answer is only as sure as its oracle. Where nobody knows which
# side is right, the verdict is a disagreement.
weigh_verdict() {
    if [[ $how == ok && $verdict != accepted && $oracle == reference ]] && ! reference_stands; then
        find_answer "$1"
        check_output "$2" "$answer"
    fi
    if [[ $how == ok && $verdict == "wrong answer" ]] && ! $complete; then
        if [[ $oracle == solver || ($oracle == reference && -n $reference_doubt) ]]; then
            disagree "your program and $oracle_name disagree"
        elif [[ $oracle == stored ]] && may_be_mistyped "$2"; then
            disagree "your program agrees with the reference solver, but the stored answer differs"
        fi
    fi
    if [[ $verdict == "wrong answer" && -n $oracle_name && $answer_remark != *"judged by"* ]]; then
        answer_remark="; judged by $oracle_name$answer_remark"
    fi
    [ -n "$answer" ] || excuse_bad_input
}

# disagree WHAT-WAS-SEEN
disagree() {
    verdict=disagreement reason="$1, and either may be wrong${reason:+: $reason}"
}

# may_be_mistyped INPUT: its stored answer. That is not asked for a program that has failed several.
may_be_mistyped() {
    ((rejected < FEW_CASES)) && in_trial sides_with_the_program "$1" "$work/run.out"
}

is_undecided() {
    [[ $verdict == "not judged" || $verdict == disagreement ]]
}

# An input that is not legal, and that nothing can answer, may be no input for this problem at all.
excuse_bad_input() {
    local input
    [ "$verdict" = "not judged" ] || find_legal_form ||
        reason="$no_answer; your program's $verdict ($reason) does not count" verdict="not judged"
}

# judge_command INPUT ANSWER COMMAND...: both files are plain text, and have whole paths. With ""
# for the answer, a crash or a limit is still a verdict. `how` is empty if nothing could be run.
judge_command() {
    local text most_output=$USUAL_OUTPUT
    if [ -z "$2" ]; then
        most_output=$HELPER_OUTPUT
    elif ! read_short_text text "$2"; then
        most_output=$((USUAL_OUTPUT + 2 * $(wc -c <"$2") / MEGABYTE))
    fi
    run_limited run "$1" "$limit" "$memory_limit" "$most_output" "${@:3}"
    if [[ $how != ok && $how != no-room ]] && java_is_out_of_memory; then how=memory; fi
    checker_said=""
    case $how in
    ok) check_output "$1" "$2" ;;
    no-room) how="" verdict="not judged" reason="it could not be run: $NO_ROOM" ;;
    time) verdict="time limit" reason="over $limit s" ;;
    asleep) verdict="time limit" reason="it sleeps, or waits for something" ;;
    memory) verdict="memory limit" reason="over $memory_limit MB" ;;
    output) verdict="wrong answer" reason="over $most_output MB of output" ;;
    *) verdict="runtime error" reason=${how/-/ }${signal:+: $signal} ;;
    esac
}

# Java's heap is full before its process reaches the limit.
java_is_out_of_memory() {
    [ "$kind" = java ] && grep -aq '^Exception in thread.*OutOfMemoryError' "$work/run.err"
}

# check_output INPUT ANSWER
check_output() {
    if [ -z "$2" ]; then
        verdict="not judged" reason=$no_answer
    elif compare "$1" "$work/run.out" "$2" && $needs_final_newline; then
        note_output_end "$2"
    fi
}
