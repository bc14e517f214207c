# shellcheck shell=bash disable=SC2034
# What a case is, and how its files are read. Every tool and test that takes a folder's cases
# finds them here.

# The folders that mean something, directly under a problem's own. See data/README.md.
KINDS="untidy exercise invalid explain count large/invalid large/explain large/count large"

# Where Kattis's and Polygon's packages test their own validators and checkers, at any depth.
NOT_CASES="invalid_input invalid_answer invalid_output valid_output checker-tests validator-tests"

SHORT_TEXT=4096 # bytes

# ---- Which cases there are. ----

# find_in FOLDER TEST...: each path under it that passes find's test, and a NUL. It follows
# links, and leaves out the folders of other kinds or of no cases, and what a Mac, Emacs or git has
# put there.
find_in() {
    local pruned=(-name '._*' -o -name '.#*' -o -name .git) kind problem=${1#data/}
    for kind in $NOT_CASES; do pruned+=(-o -name "$kind"); done
    if [[ $1 == data/* ]]; then
        for kind in $KINDS; do pruned+=(-o -path "data/${problem%%/*}/$kind"); done
    fi
    find -L "$1" -mindepth 1 \( "${pruned[@]}" \) -prune -o \( "${@:2}" \) -print0
}

# is_an_input PATH: NAME.in, or else a number such as 01 with 01.a beside it, as Polygon has them.
is_an_input() {
    local answer_files
    [[ $1 != *.[iI][nN] ]] || return 0
    list_answer_files "$1"
    ((${#answer_files[@]}))
}

# list_cases FOLDER: sets `inputs` to each one at any depth, with 2 before 10.
list_cases() {
    local input
    inputs=()
    while IFS= read -r -d '' input; do
        if is_an_input "$input"; then inputs+=("$input"); fi
    done < <(find_in "$1" ! -type d \( -iname '*.in' -o ! -name '*[!0-9]*' \) 2>/dev/null |
        sort -z -f -V)
}

# input_named PATH: the input whose path that is, less any .in.
input_named() {
    local input
    for input in "$1".{i,I}{n,N} "$1"; do
        if [[ -f $input ]] && is_an_input "$input"; then printf '%s\n' "$input" && return; fi
    done
    printf '%s\n' "$1.in"
}

# list_samples PROBLEM: sets `inputs` to the cases named sample, or else to the first one.
list_samples() {
    local input samples=()
    list_cases "data/$1"
    ((${#inputs[@]})) || die "data/$1 has no case"
    for input in "${inputs[@]}"; do
        [[ ${input#"data/$1"} != */sample* ]] || samples+=("$input")
    done
    if ((${#samples[@]})); then inputs=("${samples[@]}"); else inputs=("${inputs[0]}"); fi
}

# sample_of PROBLEM: the first of those.
sample_of() (
    trap - DEBUG # bats would trace each line
    list_samples "$1"
    printf '%s\n' "${inputs[0]}"
)

# choose_kind PATH: sets `case_kind`, less any large/, and the `option` that the case runs with.
choose_kind() {
    local kind
    case_kind="" option=""
    for kind in $KINDS; do
        [[ $1 == data/* && ${1#data/*/} == "$kind"/* ]] || continue
        case_kind=${kind#large/}
        break
    done
    case $case_kind in explain | count) option=--$case_kind ;; esac
}

# list_answer_files INPUT: sets `answer_files`, with .ans first, since some editors keep the
# program's own output in .out. A pattern would read the whole folder for each case.
list_answer_files() {
    answer_files=()
    if [[ $1 == *.[iI][nN] ]]; then
        add_answer_file "${1%.*}".{a,A}{n,N}{s,S}
        add_answer_file "${1%.*}".{o,O}{u,U}{t,T}
    elif [[ ${1##*/} != *[!0-9]* ]]; then
        add_answer_file "$1".{a,A}
    fi
}

add_answer_file() {
    local spelling
    for spelling; do
        if [[ -f $spelling || -L $spelling ]]; then answer_files+=("$spelling") && return; fi
    done
}

# belongs_to_a_case PATH: it is an input, an answer file or an .err.
belongs_to_a_case() {
    local input
    case $1 in
    *.[aA][nN][sS] | *.[oO][uU][tT] | *.err)
        for input in "${1%.*}".{i,I}{n,N}; do
            if [[ -f $input || -L $input ]]; then return 0; fi
        done
        [[ $1 == *.err ]] && belongs_to_a_case "${1%.*}.a"
        ;;
    *.[aA]) [[ -f ${1%.*} || -L ${1%.*} ]] && [[ $1 != *.[iI][nN].? ]] && is_an_input "${1%.*}" ;;
    *) is_an_input "$1" ;;
    esac
}

# as_stored PROBLEM PATH: the path, which starts with data/PROBLEM if it leads there.
as_stored() {
    local folder=$2 name="" way home there
    [ -d "$2" ] || folder=$(dirname -- "$2") name=/${2##*/}
    for way in -L -P; do
        home=$(cd "$way" "data/$1" && pwd) there=$(cd "$way" -- "$folder" 2>/dev/null && pwd)
        if [[ $there/ == "$home"/* && $there -ef $folder ]]; then
            printf '%s\n' "data/$1${there#"$home"}$name"
            return
        fi
    done
    if [[ $2 == -* ]]; then printf '%s\n' "./${2%/}"; else printf '%s\n' "${2%/}"; fi
}

# ---- How they are read. ----

# as_plain_text FILE: takes text as people save it, and prints it as a judge would have it: in
# UTF-8 with no byte order mark, and with LF after every line.
as_plain_text() (
    set -o pipefail
    local mark decode=(tr -d '\000') # that is all that UTF-16 with no mark adds to ASCII
    [[ -f $1 && -r $1 ]] || exit
    IFS= read -r -n 2 mark <"$1" || true
    case $mark in $'\xFF\xFE' | $'\xFE\xFF') decode=(iconv -f UTF-16 -t UTF-8) ;; esac
    "${decode[@]}" <"$1" | tr -d '\032' | without_byte_order_mark | with_plain_line_ends
)

# read_text FILE COPY: the same, into a file. It fails if that cannot be read or written.
read_text() {
    if is_plain "$1"; then copy_file "$1" "$2"; else as_plain_text "$1" >"$2"; fi
}

# Starting a tool takes as long as most cases do, so the shell sees to short files itself.

# read_short_text VARIABLE FILE: fails if the file is long or holds a NUL.
read_short_text() {
    ! IFS='' read -r -d '' -n "$SHORT_TEXT" "$1" <"$2"
}

# is_plain FILE: is it sure to need no rewriting?
is_plain() {
    local text untidy=$'\r\032\xEF\xFE\xFF'
    [[ -f $1 && -r $1 ]] || return
    if read_short_text text "$1"; then
        [[ $text != *[$untidy]* && (-z $text || $text == *$'\n') ]]
    else
        # shellcheck disable=SC2094 # both only read it
        tr -d "\\000$untidy" <"$1" | cmp -s - "$1" && [ -z "$(tail -c 1 "$1")" ]
    fi
}

copy_file() {
    local text
    if read_short_text text "$1"; then printf %s "$text" >"$2"; else cat <"$1" >"$2"; fi
}

# ---- Filters, which a problem's settings may use too. ----

# grep is there to end the last line. awk could do it all, but mawk is very slow on a long line.
with_plain_line_ends() {
    { grep -a '' || [ $? -eq 1 ]; } | sed $'s/\r$//' | tr '\r' '\n'
}

without_byte_order_mark() {
    sed $'1s/^\xEF\xBB\xBF//'
}

without_padding() {
    sed 's/^[[:blank:]]*//; s/[[:blank:]]*$//'
}

without_blank_lines() {
    sed '/^$/d'
}

# laid_out_like [FILE]: puts the blank lines where that file has them, if there is one.
laid_out_like() {
    MODEL=${1:-} awk 'ENVIRON["MODEL"] == "" { print; next }
    NF {
        while ((getline line <ENVIRON["MODEL"]) > 0 && line == "")
            print ""
        print
    }
    END {
        while (ENVIRON["MODEL"] != "" && (getline line <ENVIRON["MODEL"]) > 0 && line == "")
            print ""
    }'
}
