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
    word_verdict
    [ "$verdict" = accepted ]
}

# A user's solver is as likely to be wrong as their program, so there a difference is only a
# disagreement. It fails all the same.
word_verdict() {
    [ -n "$answer" ] || excuse_bad_input
    [ "$verdict" = "wrong answer" ] || return 0
    if [[ $oracle == solver || $oracle == reference ]] && ! $complete; then
        disagree "the output differs from $oracle_name's"
    elif [[ -n $oracle_name && $answer_remark != *"judged by"* ]]; then
        answer_remark="; judged by $oracle_name$answer_remark"
    fi
}

# disagree WHAT-WAS-SEEN
disagree() {
    verdict=disagreement reason="$1, and either may be wrong${reason:+: $reason}"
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
