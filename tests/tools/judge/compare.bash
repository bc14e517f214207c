# shellcheck shell=bash
# How the tools compare an output with an answer: by a checker, by lines, or byte for byte.
# Sets: the `verdict` with its `reason`, and what the `checker_said` besides.

LONGEST_REASON=200 # bytes
HOW_CALLED="here it gets INPUT OUTPUT ANSWER, and exits with 0 if right and 1 if wrong"

checker_said="" checker_has_hung=false option=""

# compare INPUT OUTPUT ANSWER: succeeds if the output is accepted. A problem's checker knows
# only plain answers, so it is not asked about a case that runs with an `option`.
compare() {
    if has "$P" check && [ -z "$option" ]; then
        ask_checker "$@"
    else
        compare_lines "$2" "$3"
    fi
    [ "$verdict" = accepted ]
}

# check_lines OUTPUT ANSWER [hint | place]: runs check.c, under the problem's settings.
check_lines() {
    # shellcheck disable=SC2086 # each is empty, or a word or two
    "$BUILD/check" /dev/null "$1" "$2" $tolerance $ignore "${@:3}"
}

# compare_lines OUTPUT ANSWER
compare_lines() {
    local printed expected
    verdict=accepted reason="" checker_said=""
    read_short_text printed "$1" && read_short_text expected "$2" &&
        [ "$printed" = "$expected" ] && return
    check_lines "$1" "$2" 2>"$work/reason"
    case $? in
    0) return ;;
    1) verdict="wrong answer" ;;
    *) verdict="not judged" ;;
    esac
    reason=$(visible <"$work/reason")
}

# hint OUTPUT ANSWER: prints the settings that would have passed it. That takes long, so it is only
# for a failure that is shown. A complete problem's settings are right, and a checker has none.
hint() {
    local settings
    ! $complete && ! has "$P" check || return 0
    settings=$(check_lines "$1" "$2" hint 2>/dev/null)
    [ -z "$settings" ] || echo "; if the judge forgives that, put $settings in tests/$P/settings.bash"
}

# accepts INPUT OUTPUT ANSWER: the problem's own checker does.
accepts() {
    run_helper check /dev/null "$@"
}

# A checker may say anything, at any length. One short line goes into the reason, and anything
# more is kept for the report.
ask_checker() {
    local remark=""
    verdict=accepted reason="" checker_said=""
    trust_checker "$1" "$3" || { verdict="not judged" reason="the checker $checker_fault" && return; }
    if accepts "$@"; then return; fi
    checker_said=$(words_of check)
    if [[ $checker_said != *$'\n'* ]] && ((${#checker_said} <= LONGEST_REASON)); then
        remark=$checker_said checker_said=""
    fi
    verdict="not judged" reason="the checker $trouble${remark:+ ($remark)}"
    case $ending in
    exit-[12]) verdict="wrong answer" reason=${remark:-the checker rejects it} ;;
    exit-3) ;;
    exit-4[23]) reason="the checker is Kattis's kind, which is called differently: $HOW_CALLED" ;;
    time) checker_has_hung=true ;;
    *) reason+="; to reject an output, it must exit with 1" ;;
    esac
    if [ "$verdict" = "wrong answer" ] && rejects_the_answer_itself "$@"; then
        verdict="not judged"
        reason="the output is the answer itself, but the checker rejects it${remark:+: $remark}"
    fi
}

# rejects_the_answer_itself INPUT OUTPUT ANSWER: where all the answers are empty, they only hold a place.
rejects_the_answer_itself() {
    [ "$some_are_filled" != false ] || ! is_blank "$3" || return
    tolerance='' ignore='' check_lines "$2" "$3" 2>/dev/null && ! accepts "$1" "$3" "$3"
}

# agree INPUT ONE OTHER: two answers do, or else there is a `reason`. A checker must pass each of them
# against the other. If neither is an output, they may differ only as 2.5 and 2.50 do.
agree() {
    local is_compared=false
    compare_lines "$2" "$3"
    [ "$verdict" != accepted ] || return 0
    has "$P" check && passes_against "$1" "$2" "$3" && passes_against "$1" "$3" "$2" || return
    $is_compared || [ -n "$(check_lines "$2" "$3" hint 2>/dev/null)" ]
}

# passes_against INPUT ONE OTHER: or else ONE is no output at all. It may hold only what the checker
# reads from ANSWER, such as the best value. A checker that cannot tell has seen nothing.
passes_against() {
    if compare "$@" || [[ -n $checker_fault || $ending == time ]]; then
        is_compared=true
    else
        ! accepts "$1" "$2" "$2"
    fi
}

# note_output_end ANSWER: a strict judge rejects an output that does not end just as the answer
# does. That may be with a blank line, as when the last maze needs no move.
note_output_end() {
    local text line_ends expected fault
    read_text_end "$1"
    expected=$line_ends
    read_text_end "$work/run.out"
    if [[ -n $text && $text != *$'\n' ]]; then
        fault="has no final newline"
    elif ((line_ends > expected)); then
        fault="ends with a blank line too many"
    elif ((line_ends < expected)); then
        fault="lacks the blank line that ends the answer"
    else
        return 0
    fi
    note "Your output $fault. That is let pass here, but $judge_name rejects it."
}

# read_text_end FILE: sets the caller's `text`, and the number of `line_ends` after its last word.
read_text_end() {
    local tail newline=$'\n'
    read_short_text text "$1" || IFS='' read -r -d '' text < <(tail -c "$SHORT_TEXT" "$1")
    tail=${text##*[![:space:]]}
    tail=${tail//[!$newline]/}
    line_ends=${#tail}
}
