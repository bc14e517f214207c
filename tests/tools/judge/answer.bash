# shellcheck shell=bash
# Rule 1: no program vouches for itself. find_answer decides the answer to every input.
# Sets: the path of the `answer`, and an `answer_remark` for the case's line; or else why
#       there is `no_answer`.

REFERENCE_SECONDS=60
SOLUTION_SECONDS=600
SOLVER_MEGABYTES=4096
LARGEST_ANSWER=256 # megabytes

# find_answer INPUT [SECONDS]: fails if there is none. SECONDS is how long the solution may take.
find_answer() {
    local files=() tidy=$1
    answer=${1%.in}.out answer_remark="" no_answer=""
    if is_stored "$1"; then return; fi
    answer=$work/answer
    list_answer_files "$1"
    if ! has "$P" validate.c || ! is_legal "$1"; then
        tidy=$work/tidy.in
        as_plain_text <"$1" | in_judge_form >"$tidy"
    fi
    if [ "$tidy" = "$1" ] || is_legal "$tidy"; then
        if ask_reference "$tidy"; then return; fi
    fi
    without_utf16 <"$1" >"$work/tidy.in"
    ask_solution_and_file "$work/tidy.in" "${2:-$SOLUTION_SECONDS}"
}

# is_legal INPUT: could the real judge give it? With no validator, any input is legal.
is_legal() {
    ! has "$P" validate.c || "$BUILD/$P/validate" <"$1" 2>/dev/null
}

# is_stored INPUT: is it a case in data/, by whatever path, with a plain answer there?
is_stored() {
    local folder
    for folder in "data/$P/" "data/$P"/*/; do
        [[ $1 -ef $folder${1##*/} ]] || continue
        answer=$folder${answer##*/}
        holds_plain_answers "$folder" && [ -f "$answer" ]
        return
    done
    return 1
}

# holds_plain_answers PATH: the .out of a case that is invalid, or runs with an option, is none.
holds_plain_answers() {
    local option
    choose_option "/$1"
    [[ -z $option && /${1%/*} != */invalid ]]
}

# solve PROGRAM INPUT SECONDS: into the answer. If it gives none, it fails with `no_answer`.
solve() {
    local how clock kilobytes cpu signal # so that the last run's stay as they are
    run_limited solver "$2" "$3" "$SOLVER_MEGABYTES" "$LARGEST_ANSWER" "$1"
    case $how in
    ok) answer=$work/solver.out && return ;;
    time | asleep) no_answer="${1##*/} takes over $3 s" ;;
    output) no_answer="${1##*/}'s answer is over $LARGEST_ANSWER MB" ;;
    *) no_answer=$(tail -n 1 "$work/solver.err" | cat -v) ;;
    esac
    no_answer=${no_answer:-"${1##*/} stopped: $how"}
    return 1
}

# ask_reference INPUT: its answer stands, and each of the user's `files` is held to it.
ask_reference() {
    local file fault
    has "$P" reference.c && solve "$BUILD/$P/reference" "$1" "$REFERENCE_SECONDS" || return
    for file in ${files[@]+"${files[@]}"}; do
        fault=$(compare_file "$1" "$file") && continue
        answer_remark+="; ${file##*/} is wrong"
        note "$file disagrees with the reference solver, whose answer was used instead:
$fault"
    done
}

# ask_solution_and_file INPUT SECONDS: neither is sure to be right, so they must not disagree.
ask_solution_and_file() {
    local file fault no_file="there is no answer file"
    for file in ${files[@]+"${files[@]}"} ""; do
        if [ -z "$file" ] || is_an_answer "$file"; then break; fi
        no_file="${file##*/} is empty"
    done
    if ask_solution "$1" "$2"; then
        if [ -z "$file" ]; then
            answer_remark="; judged by $P.c alone, since $no_file"
        elif ! fault=$(compare_file "$1" "$file"); then
            no_answer="${file##*/} disagrees with $P.c: $fault"
            return 1
        fi
    elif [ -n "$file" ]; then
        answer=$work/answer answer_remark="; judged by ${file##*/} alone, since $no_answer"
        tidied <"$file" >"$answer"
        can_be_checked "$1"
    else
        no_answer+=", and $no_file"
        return 1
    fi
}

ask_solution() {
    if [ ! -f "$P.c" ]; then
        no_answer="there is no $P.c"
    elif is_the_solution; then
        no_answer="$P.c cannot vouch for itself"
    elif solve "$(full_path "$BIN")/$P" "$1" "$2"; then
        can_be_checked "$1"
        return
    fi
    return 1
}

can_be_checked() {
    local fault
    fault=$("$BUILD/$P/check" "$1" "$answer" "$answer" 2>&1) && return
    no_answer="the answer cannot be checked: $fault"
    return 1
}

# Is the program being judged the solution: its source, a build of it, or a copy of either?
is_the_solution() {
    local own
    [ -n "$source" ] || return 1
    for own in "$BIN/$P" "./$P" "$BUILD/sanitize/$P"; do
        if cmp -s -- "$source" "$own"; then return; fi
    done
    as_plain_text <"$P.c" | tr -d '[:space:]' >"$work/solution.text"
    as_plain_text <"$source" | tr -d '[:space:]' | cmp -s - "$work/solution.text"
}

# ---- The user's answer files. ----

# list_answer_files INPUT: sets `files`, with .ans first, since some editors keep the program's
# own output in .out.
list_answer_files() {
    local stem=${1%.[iI][nN]} file
    [ "$stem" != "$1" ] && holds_plain_answers "$1" || return 0
    for file in "$stem".[aA][nN][sS] "$stem".[oO][uU][tT]; do
        [[ ! -f $file || ! -r $file ]] || files+=("$file")
    done
}

# An empty file is one only if some stored answer is empty too.
is_an_answer() {
    as_plain_text <"$1" | grep -q '[^[:space:]]' ||
        grep -sL '[^[:space:]]' "data/$P"/*.out | grep -q .
}

# Copies an answer file. Its padding and its blank lines go, unless stored answers have them.
tidied() {
    local padding=without_padding blank_lines=without_blank_lines
    if grep -qs '^[[:blank:]]' "data/$P"/*.out; then padding="cat"; fi
    if grep -qs '^[[:space:]]*$' "data/$P"/*.out; then blank_lines="cat"; fi
    as_plain_text | "$padding" | "$blank_lines"
}

# Copies the lines that are not blank, and puts blank ones where the answer has them.
laid_out_like_the_answer() {
    ANSWER=$answer awk 'NF {
        while ((getline line <ENVIRON["ANSWER"]) > 0 && line == "")
            print ""
        print
    }'
}

# compare_file INPUT FILE: with the answer. If they disagree, it prints how, and fails.
compare_file() {
    tidied <"$2" | laid_out_like_the_answer >"$work/theirs"
    "$BUILD/$P/check" "$1" "$work/theirs" "$answer" 2>&1
}
