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
    replace_input "$@" 2>/dev/null || is_kept=false whereabouts="not kept, since $FAILED is read-only"
    keep_beside ans "$2"
}

# The same arguments. An input that is there already stays with its answer, unless it brings another.
replace_input() {
    local kept=$FAILED/$P answer_files
    mkdir -p "$FAILED" || return
    if [[ -f $kept.in && ! -f $2 ]] && as_plain_text "$kept.in" | cmp -s - "$1"; then
        clear_away "$kept".{expected,actual,stderr}
    else
        list_answer_files "$kept.in"
        clear_away "$kept".{in,expected,actual,stderr} ${answer_files[@]+"${answer_files[@]}"} &&
            keep_beside in "$1"
    fi
}

# keep_beside EXTENSION FILE: a checksum tells later whether the user has touched it.
keep_beside() {
    local copy=$FAILED/$P.$1
    $is_kept && [ -f "$2" ] || return
    cat "$2" >"$copy" && cksum <"$copy" >"$FAILED/.$P.$1.sum" && return
    rm -f "$copy"
    return 1
} 2>/dev/null

# clear_away FILE...: deletes those that are as the judge wrote them, and moves the others aside.
clear_away() {
    local path sum sums=() theirs=()
    for path; do
        sum=$FAILED/.${path##*/}.sum sums+=("$sum")
        [[ -e $path || -L $path ]] || continue
        [[ ! $path -nt $sum ]] && cksum <"$path" | cmp -s - "$sum" || theirs+=("$path")
    done
    ((${#theirs[@]} == 0)) || move_aside "${theirs[@]}" || return
    rm -f "$@" "${sums[@]}"
}

# move_aside FILE...: into a new folder, which gets the input too.
move_aside() {
    local number=1
    while [ -e "$FAILED/$P-$number" ]; do number=$((number + 1)); done
    mkdir "$FAILED/$P-$number" || return
    cp "$FAILED/$P.in" "$FAILED/$P-$number"
    mv "$@" "$FAILED/$P-$number" || return
    echo "Files that may be yours have been moved to $FAILED/$P-$number:" "${@##*/}"
}

# keep_outputs EXPECTED ACTUAL: and says where, unless show_case has found that they `are_short`.
keep_outputs() {
    local kept advice="The whole output is in $FAILED/$P.actual"
    keep_beside actual "$2" || return 0
    kept=$(as_shell_word "$FAILED/$P")
    if keep_beside expected "$1"; then advice="To see all: diff $kept.expected $kept.actual"; fi
    $are_short || echo "$advice"
}
