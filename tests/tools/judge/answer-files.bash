# shellcheck shell=bash
# For answer.bash: which file beside an input is its answer, if any is.

some_are_blank="" some_are_filled="" # of the stored answers, once that is known

# choose_answer_file INPUT: sets the caller's `answer_files`, and reads the `answer_file` into the
# answer, or says why there is `no_file`. The .out of a case that is invalid, or runs with an
# option, is no answer.
choose_answer_file() {
    local case_kind option
    answer=$work/answer answer_files=() no_file="there is no answer file"
    choose_kind "$1"
    [[ -n $option || $case_kind == invalid ]] || list_answer_files "$1"
    if is_kept_input "$1" && [[ -f $FAILED/$P.ans && $1 -nt $FAILED/$P.ans ]]; then
        answer_files=("${answer_files[@]:1}") no_file="$P.ans is older than its input"
    fi
    for answer_file in ${answer_files[@]+"${answer_files[@]}"}; do
        read_or_explain "$answer_file" "$answer" || return
        if ! is_blank "$answer" || blank_is_an_answer "$1"; then return; fi
        no_file="${answer_file##*/} is empty"
    done
    answer_file=""
}

# is_stored INPUT: its answer file needs no second opinion.
is_stored() {
    [[ $1 == "data/$P"/* ]]
}

is_blank() {
    local text
    if read_short_text text "$1"; then
        [[ $text != *[![:space:]]* ]]
    else
        ! grep -q '[^[:space:]]' "$1"
    fi
}

# blank_is_an_answer INPUT: it is if it is the one file stored for that case, or if some ordinary
# case stores such an answer. But if none stores any other, a silent program would pass them all.
# Then only a checker can tell right from wrong.
blank_is_an_answer() {
    survey_stored_answers
    $some_are_blank || { is_stored "$1" && ((${#answer_files[@]} == 1)); } || return
    $some_are_filled || has "$P" check
}

note_if_all_are_blank() {
    [[ $some_are_blank == true && $some_are_filled == false ]] && ! has "$P" check || return 0
    note "Every stored answer is empty, so none tells a right program from a silent one.
Add answers, a reference solver or a checker. Interactive problems are not supported."
}

# It stops as soon as it knows.
survey_stored_answers() {
    local kind inputs input answer_files
    [ -z "$some_are_blank" ] || return 0
    some_are_blank=false some_are_filled=false
    for kind in "" /untidy /exercise /large; do
        list_cases "data/$P$kind"
        for input in ${inputs[@]+"${inputs[@]}"}; do
            list_answer_files "$input"
            ((${#answer_files[@]})) || continue
            if ! are_blank "${answer_files[@]}"; then
                some_are_filled=true
            elif [ -z "$kind" ]; then
                some_are_blank=true
            fi
            if $some_are_blank && $some_are_filled; then return; fi
        done
        if $some_are_filled; then return; fi
    done
}

are_blank() {
    local path
    for path; do
        read_text "$path" "$work/stored" 2>/dev/null && is_blank "$work/stored" || return
    done
}

# read_their_answer FILE [MODEL]: into $work/theirs, less what the problem forgives.
read_their_answer() {
    as_plain_text "$1" | tidy_answer "${@:2}" >"$work/theirs"
}
