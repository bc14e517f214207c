# shellcheck shell=bash
# How the last failing case is kept in $FAILED: its input as PROBLEM.in, and the rest beside that.
# Sets: whether it `is_kept`, and its `whereabouts` in words.

is_kept=false whereabouts=""

is_kept_input() {
    [ "$1" -ef "$FAILED/$P.in" ]
}

# keep_and_show INPUT ANSWER-FILE [EXPECTED ACTUAL [TITLE TITLE]]
keep_and_show() {
    keep_input "$1" "$2"
    show_case "$whereabouts" "$1" "${@:3}"
    (($# == 2)) || keep_outputs "$3" "$4"
}

# keep_input FILE ANSWER-FILE: there need be no such answer file.
keep_input() {
    is_kept=true whereabouts="kept in $FAILED/$P.in"
    replace_input "$1" 2>/dev/null || is_kept=false whereabouts="not kept, since $FAILED is read-only"
    keep_beside ans "$2"
}

# replace_input FILE: an answer file may be the user's own, so it goes only when its input does.
replace_input() {
    local kept=$FAILED/$P answer_files
    mkdir -p "$FAILED" && rm -f "$kept".{expected,actual,stderr} || return
    if [ -f "$kept.in" ] && as_plain_text "$kept.in" | cmp -s - "$1"; then return; fi
    list_answer_files "$kept.in"
    rm -f ${answer_files[@]+"${answer_files[@]}"} && cat "$1" >"$kept.in"
}

# keep_beside EXTENSION FILE: beside the input that has just been kept.
keep_beside() {
    $is_kept && [ -f "$2" ] || return
    cat "$2" >"$FAILED/$P.$1" || { rm -f "$FAILED/$P.$1" && false; }
} 2>/dev/null

# keep_outputs EXPECTED ACTUAL: and says where, unless show_case has found that they `are_short`.
keep_outputs() {
    local kept advice="The whole output is in $FAILED/$P.actual"
    keep_beside actual "$2" || return 0
    kept=$(as_shell_word "$FAILED/$P")
    if keep_beside expected "$1"; then advice="To see all: diff $kept.expected $kept.actual"; fi
    $are_short || echo "$advice"
}
