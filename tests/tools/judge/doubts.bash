# shellcheck shell=bash
# What speaks against the answer that a failure was judged by. That is asked once, after the failure
# has been shown. A doubt is a note, and makes the exit status 2 in place of 1. It changes no verdict.

SANITIZED_SECONDS=10
HOW_TO_REFUSE="If the input is too large for it, have it exit with an error there."

sanitized_for="" # the problem whose sanitized reference is known to be up to date

# doubt_failure: succeeds if there is a doubt about the failure that is kept.
doubt_failure() {
    case $failed_oracle in
    reference) doubt_reference "$work/failure.in" "$work/failure.reference" ;;
    stored) ! $complete && note_doubt sides_with_the_program "$work"/failure.{in,answer,out} ;;
    solver)
        ! $complete && note "Nothing vouches for $P.c on that input.
Add a reference solver that answers it, or an answer file that agrees."
        ;;
    *) return 1 ;;
    esac
}

# doubt_reference INPUT RUN: the same, for what it has printed into RUN.out and RUN.err.
doubt_reference() {
    note_doubt has_undefined_behaviour "$1" || note_doubt has_printed_nothing "$2" ||
        note_doubt for_stored_cases contradicts_stored
}

# note_doubt COMMAND...: it prints the doubt, if there is one.
note_doubt() {
    local doubt
    doubt=$(in_trial "$@") && note "$doubt"
}

has_undefined_behaviour() {
    local input
    read_case "$1" && find_legal_form && is_undefined_on "$input" || return
    echo "On that input, $no_answer."
    echo "That may have spoilt its answer, so mend that line. $HOW_TO_REFUSE"
}

# Where a checker reads no answer, the reference may be meant to print nothing on any input.
has_printed_nothing() {
    ! $complete && is_blank "$1.out" || return
    ! has "$P" check || for_stored_cases prints_something || return
    echo "On that input, the reference solver printed nothing, and exited with 0."
    echo "Mend it, unless that is the answer. $HOW_TO_REFUSE"
    show_errors "$1.err" "$CRASH_LINES"
}

prints_something() {
    solve reference "$work/case.in" "$TRIAL_SECONDS" && ! is_blank "$work/reference.out"
}

contradicts_stored() {
    differs_from_stored || return
    echo "The reference solver differs from the stored answer to $stored: $reason"
    echo "Mend whichever is wrong. $HOW_TO_REFUSE"
    show "the stored answer" "$answer" "$OUTPUT_LINES"
    show "the reference solver prints" "$work/reference.out" "$OUTPUT_LINES"
}

# sides_with_the_program INPUT ANSWER OUTPUT: that says nothing if the program is the reference.
sides_with_the_program() {
    local helper_source
    find_helper "$P" reference && ! cmp -s -- "$source" "$helper_source" && read_case "$1" || return
    answer=$2
    differs_from_stored && compare "$1" "$3" "$work/reference.out" || return
    echo "On that input, your program agrees with the reference solver, and the stored answer differs."
    echo "If it is mistyped, mend it. Otherwise the two share a mistake."
}

# The reference does, on the case that has been read, and undefined behaviour does not explain that.
differs_from_stored() {
    local input
    find_legal_form && solve reference "$input" "$TRIAL_SECONDS" &&
        ! agree "$input" "$work/reference.out" "$answer" && ! is_undefined_on "$input"
}

# is_undefined_on INPUT: a user's reference is, by the sanitizers. It then sets `no_answer`.
is_undefined_on() {
    local program=$PWD/$SANITIZED_REFERENCES/$P helper_source what line
    ! $complete && find_helper "$P" reference && [[ $helper_source != *.py ]] || return
    [ "$sanitized_for" = "$P" ] || P=$P tests/tools/build.sh sanitized-reference >/dev/null 2>&1
    sanitized_for=$P
    [ -x "$program" ] && ! run_aside undefined "$1" "$SANITIZED_SECONDS" "$program" &&
        read_sanitizer_report "$work/undefined.err" "$helper_source" && ! is_for_want_of_room || return
    no_answer="the reference solver has undefined behaviour ($helper_source${line:+:$line}: $what)"
}
