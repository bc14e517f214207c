# shellcheck shell=bash
# The answer to an input from IN=, or to an exercise's own case. There is one rule: it is what
# our solution prints. A file beside the input counts only if our solution has no answer,
# and is otherwise just compared with ours.
# Needs: `P` and `work`. Sets $work/answer, and an `answer_remark` for the case's line.

# list_answer_files INPUT: sets `answer_files`, with .ans first, since some editors keep the
# program's own output in .out. The .out of a stored case that is invalid, or runs with an
# option, is no plain answer.
list_answer_files() {
    local stem=${1%.[iI][nN]} candidate
    answer_files=()
    choose_option "/$1"
    [[ $stem != "$1" && -z $option && /${1%/*} != */invalid ]] || return 0
    for candidate in "$stem".[aA][nN][sS] "$stem".[oO][uU][tT]; do
        [[ ! -f $candidate || ! -r $candidate ]] || answer_files+=("$candidate")
    done
}

# Copies the lines that are not blank, and puts blank ones where our answer has them.
laid_out_like_ours() {
    OURS=$work/answer LC_ALL=C awk 'NF {
        while ((getline ours <ENVIRON["OURS"]) > 0 && ours == "")
            print ""
        print
    }'
}

# compare_with_ours INPUT FILE
compare_with_ours() {
    local fault
    as_plain_text <"$2" | without_padding | laid_out_like_ours >"$work/theirs"
    fault=$("$BUILD/$P/check" "$1" "$work/theirs" "$work/answer" 2>&1) && return
    answer_remark+="; ${2##*/} is wrong"
    note "$2 disagrees with $P.c, whose answer was used instead:
$fault"
}

# find_answer INPUT: if there is none, it fails with a `reason`.
find_answer() {
    local file fault refusal=""
    answer_remark=""
    list_answer_files "$1"
    most_output=256 run_on "$1" 600 4096 "$(full_path "$BIN")/$P"
    if [ "$how" = ok ]; then
        mv "$work/output" "$work/answer"
    else
        refusal=$(cat "$work/errors")
        refusal=${refusal:-"$P.c's answer takes over 256 MB or 10 minutes"}
        reason=$refusal
        ((${#answer_files[@]})) || return 1
        as_plain_text <"${answer_files[0]}" | without_padding |
            LC_ALL=C sed '/./,$!d' >"$work/answer" # less its first blank lines
        answer_remark="; judged by ${answer_files[0]##*/}, since $P.c has no answer"
    fi
    if ! fault=$("$BUILD/$P/check" "$1" "$work/answer" "$work/answer" 2>&1); then
        reason=${refusal:-"its answer cannot be checked: $fault"}
        return 1
    fi
    if [ -z "$refusal" ]; then
        for file in ${answer_files[@]+"${answer_files[@]}"}; do compare_with_ours "$1" "$file"; done
    fi
    most_output=$((USUAL_OUTPUT + 2 * $(wc -c <"$work/answer") / MEGABYTE))
}
