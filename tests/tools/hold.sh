#!/usr/bin/env bash
# hold.sh PROBLEM FOLDER solution|reference|SOURCE: how the tests hold a program to a folder of
# stored cases, where a problem is not complete. The cases are read and compared as the judge does
# it, but under generous limits. It stops at the first failure, and exits as the judge does.
set -u
. tests/tools/project.bash
. tests/tools/judge/core.bash

P=$1 TL=60 given_up=0 answered=0 crash=""

# stored_text [FILE]: reads it into the `answer`. With none, nothing is to be printed.
stored_text() {
    answer=$work/answer
    : >"$answer"
    [ -z "${1:-}" ] || read_or_explain "$1" "$answer" || die "$no_answer"
}

# hold_program INPUT
hold_program() {
    local case_kind option answer_files
    choose_kind "$1"
    list_answer_files "$1"
    read_case "$1" || die "$no_answer"
    if [[ $case_kind == invalid || -n $option ]]; then
        stored_text "${answer_files[0]:-}"
    else
        find_answer "$1"
    fi
    if [[ $case_kind == invalid || $case_kind == untidy ]]; then
        copy_file "$1" "$work/case.in" || die "$1 cannot be copied: $NO_ROOM"
    fi
    if [ "$case_kind" = invalid ]; then
        hold_to_refusal
    else
        judge_command "$work/case.in" "$answer" "${command[@]}" ${option:+"$option"}
        word_verdict
        if [[ $verdict != accepted && $how == ok && -n $answer ]]; then
            reason+=$(hint "$work/run.out" "$answer")
        fi
        if [ -z "$answer" ] && ((${#answer_files[@]} == 0)); then let_silence_pass; fi
    fi
    [ "$verdict" != accepted ] || hold_errors "${1%.[iI][nN]}.err"
}

# Under ONLINE_JUDGE a solution may end well on bad input, as the four do. Then its other build
# must refuse it.
hold_to_refusal() {
    judge_command "$work/case.in" "" "${command[@]}"
    if [ "$how" = ok ]; then
        need_built "$BIN/$P"
        judge_command "$work/case.in" "" "$(full_path "$BIN/$P")"
    fi
    case $how in
    ok) verdict="wrong answer" reason="exit status 0, expected 1" ;;
    exit-1) compare_lines "$work/run.out" "$answer" ;;
    esac
}

# A stored case may leave out an answer that is empty, so long as some other answer is not.
let_silence_pass() {
    [ "$how" = ok ] && is_blank "$work/run.out" || return 0
    survey_stored_answers
    if $some_are_filled; then verdict=accepted; else reason+=". No stored case has an answer"; fi
}

# hold_errors FILE: standard error counts if that file is stored, or the case is invalid.
hold_errors() {
    if [ -f "$1" ]; then
        stored_text "$1"
    elif [ "$case_kind" = invalid ]; then
        stored_text
    else
        return
    fi
    tolerance='' ignore='' compare_lines "$work/run.err" "$answer"
    reason="on standard error, $reason"
}

# hold_reference INPUT: a brute force need not reach every case. No program is at stake here, so
# undefined behaviour excuses it too.
hold_reference() {
    local answer_files no_file
    { read_case "$1" && choose_answer_file "$1"; } || die "$no_answer"
    how="" verdict=accepted
    [ -n "$answer_file" ] || return 0
    if ! solve reference "$work/case.in" "$TL"; then
        $is_outrun || [ "$ending" = trap ] || crash=${crash:-"$1: runtime error: $no_answer"}
    elif agree "$work/case.in" "$work/reference.out" "$answer"; then
        answered=$((answered + 1))
    elif ! is_undefined_on "$work/case.in"; then
        disagree "it differs from the stored answer"
        return
    fi
    verdict=accepted
    [ -z "$no_answer" ] || ((given_up++)) || first_given_up="On $1, $no_answer."
}

load_problem
ML=$((megabytes > HELPER_MEMORY ? megabytes : HELPER_MEMORY))
set_limits "$TL"
make_work_folder
notes="" # those on the settings are for `make try` to give
[ "$3" = reference ] || note_unread_files "$2"
list_cases "$2"
((${#inputs[@]})) || [ "$2" != "data/$P" ] || die "$2 has no case$notes"

hold=hold_program name=$3
case $3 in
reference) hold=hold_reference ;;
solution)
    need_solver
    name=$P.c source=$P.c command=("$solver")
    ;;
*)
    find_source "$3"
    build_or_stop
    ;;
esac
for input in ${inputs[@]+"${inputs[@]}"}; do
    "$hold" "$input"
    [ "$verdict" != accepted ] || continue
    describe_run
    echo "$name on $input: $verdict: $detail"
    [ -z "$checker_said" ] || printf '%s\n' "$checker_said"
    if [[ $hold == hold_program && $verdict == "runtime error" ]]; then
        show "standard error" "$work/run.err" 40
    fi
    note_if_all_are_blank
    keep_failure "$input"
    if doubt_failure || [[ $verdict == "not judged" ]]; then status=2; else status=1; fi
    [ -z "$notes" ] || report_notes
    exit $status
done
[[ -z $crash || $answered -gt 0 ]] || { echo "reference on $crash. It answers no case." && exit 1; }
[ -z "$notes" ] || report_notes
((given_up == 0)) ||
    echo "$P: gave up on the reference solver for $given_up of ${#inputs[@]} cases. $first_given_up"
