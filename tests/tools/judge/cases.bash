# shellcheck shell=bash
# The cases that are files: the stored ones in data/PROBLEM, or the user's own from IN=.
# Sets: the `inputs`, and how many of them are `done_with`.

inputs=() done_with=0 timeouts=0 too_slow=0 too_large=0

# list_inputs FILE-OR-FOLDER
list_inputs() {
    [[ $1/ == "data/$P"/* ]] || refuse_interactive "$1"
    if [ ! -d "$1" ]; then
        need_file "$1"
        inputs=("$1") cases_folder=$(dirname -- "$1")
        return
    fi
    cases_folder=$1
    note_unread_files "$1"
    $complete || note_other_kinds "$1"
    list_cases "$1"
    ((${#inputs[@]})) ||
        die "the folder $(full_path "$1") has no file whose name ends in .in$notes"
}

# note_other_kinds FOLDER: a user may not know that a name such as large has a meaning.
note_other_kinds() {
    local kind
    for kind in $KINDS; do
        [[ -d data/$P/$kind && $(dirname "data/$P/$kind") == "$1" ]] || continue
        note "The cases in data/$P/$kind are not run, since that folder's name has a meaning.
See data/README.md. To have them judged with the others, give the folder another name."
    done
}

# name_case INPUT: sets the caller's `name`, with any folders that tell it from another.
name_case() {
    name=${1#"$cases_folder"/} name=${name%.[iI][nN]}
}

# is_among INPUT PATTERNS: by its name, with those folders or without.
is_among() {
    local name
    name_case "$1"
    [ -n "$2" ] && { matches "$name" "$2" || matches "${name##*/}" "$2"; }
}

# All are run, to show how far the program gets.
judge_given_cases() {
    local input name remark
    for input in "${inputs[@]}"; do
        name_case "$input"
        judge "$input" || keep_failure "$name"
        offer_to_sanitizers "$name" "$input" first
        remark=""
        if [ -n "$how" ] && has "$P" validate; then remark=$(how_illegal "$work/case.in"); fi
        record_run "$name" "$remark"
    done
}

is_crafted() {
    is_among "$1" "$crafted"
}

# The crafted cases come last, so that an endless loop is given up on before them. An exercise
# starts with a brief look at the others, so there the smallest come first.
order_stored_cases() {
    local input all=("${inputs[@]}") usual=() last=()
    if [ -n "$exercise" ]; then
        # shellcheck disable=SC2012
        IFS=$'\n' read -r -d '' -a all < <(ls -Sr -- "${inputs[@]}")
    fi
    for input in "${all[@]}"; do
        if is_crafted "$input"; then last+=("$input"); else usual+=("$input"); fi
    done
    inputs=(${usual[@]+"${usual[@]}"} ${last[@]+"${last[@]}"})
}

# A crafted case that only runs out of time or memory is counted apart, since it shows no bug
# and is no reason to stop.
judge_stored_case() {
    local name turn=later remark=""
    name_case "$1"
    if ((timeouts >= 2)); then
        record_case "$name" "not run" "two cases have hit the time limit"
        return
    elif has_wrong_count; then
        record_case "$name" "not run" "the exercise's own case comes first"
        return
    elif judge "$1"; then
        :
    elif [[ $how == time || $how == memory ]] && is_crafted "$1"; then
        [ "$how" != time ] || too_slow=$((too_slow + 1))
        [ "$how" != memory ] || too_large=$((too_large + 1))
        remark="; a crafted case"
        set_aside_case crafted
    else
        [ "$verdict" != "time limit" ] || timeouts=$((timeouts + 1))
        keep_failure "$name"
    fi
    if is_among "$1" "$at_the_limits"; then turn=first; fi
    offer_to_sanitizers "$name" "$1" "$turn"
    record_run "$name" "$remark"
}

# judge_stored_cases [MICROSECONDS]: those that are left. Given a CPU time, it stops once that
# is spent or the crafted ones are next, unless a case has failed.
judge_stored_cases() {
    local input spent=0
    [ ! -t 1 ] || share_a_line "stored case"
    for input in "${inputs[@]:done_with}"; do
        if (($#)) && ! has_failed; then
            if ((spent > $1)) || is_crafted "$input"; then break; fi
        fi
        judge_stored_case "$input"
        spent=$((spent + cpu)) done_with=$((done_with + 1))
    done
    end_shared_line
}

note_how_to_go_further() {
    has "$P" steps || return 0
    note "Cases of the judge's size need little pruning. To see how far yours goes, add IN=FILE.
If you end standard error with your number of positions, this compares it with the lesson's:
make steps P=$P SRC=$(as_shell_word "$source")"
}

# crafted_cases COUNT WHAT
crafted_cases() {
    (($1 == 0)) || printf ', %s on %s' "$2" "$(counted "$1" "crafted case")"
}

report_crafted_cases() {
    ((too_slow + too_large)) || return 0
    echo "A crafted case is legal, but built to be harder than the judge's own data."
    ! has "$P" README.md || echo "The lesson, tests/$P/README.md, shows how to get through them."
    ! has_failed || return 0
    keep_input "$work/crafted.in" "$work/crafted.ans"
    echo "The last of those inputs is $whereabouts."
    printf '%s: right on all that it finished' "$P"
    crafted_cases "$too_slow" "too slow"
    crafted_cases "$too_large" "out of memory"
    echo
}
