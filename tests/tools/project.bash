# shellcheck shell=bash disable=SC2034
# What every script and bats file knows of the project: its folders, its problems and
# their settings. All run from the top of the repository, started by make.
. tests/tools/environment.bash

# The problems that P chooses, less any that has only cases and no solution.
export CHOSEN=""
for problem in ${P:-$PROBLEMS}; do
    [ ! -f "$problem.c" ] || CHOSEN+=${CHOSEN:+ }$problem
done

export BUILD=$PWD/.build # the test helpers
BIN=${BIN:-.}            # the programs under test
FAILED=${FAILED:-.build/failed}
CC=${CC:-cc}
CXX=${CXX:-c++}
PYTHON=${PYTHON:-python3}
SHORT_TEXT=4096 # bytes

# load_settings PROBLEM: the defaults, then the problem's own. See tests/README.md.
# shellcheck disable=SC2317
load_settings() {
    seconds=1 complete=false judge_line="" variants="" special_inputs="" fuzz_edit=""
    lesson_case=sample picture_case=sample out_of_reach="" judge_name="The judge" method=""
    crafted="slow* longest*" all_inputs_stored=false random_cases=90 needs_final_newline=false
    at_the_limits="limit*"
    invariant() { cat; }
    in_judge_form() { cat; }
    workloads() { workload "$(sample_of "$problem" | sed 's,.*/,,')" -; }
    # shellcheck source=/dev/null
    [ ! -f "tests/$1/settings.bash" ] || . "tests/$1/settings.bash"
}

is_complete() (
    load_settings "$1"
    $complete
)

# has PROBLEM PART: is there such a file or folder of that problem's?
has() {
    [ -e "tests/$1/$2" ] || [ -e "data/$1/$2" ]
}

# sample_of PROBLEM: its first sample, or else its first case, less the .in.
sample_of() {
    local inputs=("data/$1"/sample*.in)
    [ -f "${inputs[0]}" ] || inputs=("data/$1"/*.in)
    printf '%s\n' "${inputs[0]%.in}"
}

# offers PROBLEM OPTION: does the solution take that option?
offers() {
    grep -qsF -- "\"$2\"" "$1.c"
}

# matches TEXT PATTERNS: does one of the patterns, which spaces part, match the text?
matches() {
    local pattern patterns
    read -r -a patterns <<<"$2"
    for pattern in ${patterns[@]+"${patterns[@]}"}; do
        # shellcheck disable=SC2053
        [[ $1 != $pattern ]] || return 0
    done
    return 1
}

# Sets `option` to the one that a stored case runs with, by its folder's name.
choose_option() {
    case ${1%/*} in
    */explain) option=--explain ;;
    */count) option=--count ;;
    *) option="" ;;
    esac
}

# is_installed COMMAND: macOS has a javac that does nothing but ask for a JDK.
is_installed() {
    command -v "${1%% *}" >/dev/null && { [ "$1" != javac ] || javac -version >/dev/null 2>&1; }
}

# from_home PATH: a shell may leave the ~ of NAME=~/file as it is.
from_home() {
    if [[ $1 == \~/* ]]; then
        printf '%s\n' "${HOME:-~}/${1:2}"
    else
        printf '%s\n' "$1"
    fi
}

full_path() {
    if [[ $1 == /* ]]; then printf '%s\n' "$1"; else printf '%s\n' "$PWD/${1#./}"; fi
}

# need_file PATH: one that the user has named. Under make -C, a relative path starts from the
# repository and not from the user's own folder, which is easy to forget.
need_file() {
    local theirs=${CALLED_FROM:-$PWD}/$1
    if [[ $1 != /* && -e $theirs && ! $theirs -ef $1 ]]; then
        echo "Note: $1 means $(full_path "$1"). For your own, give the whole path, $theirs" >&2
    fi
    [ ! -d "$1" ] || die "$(full_path "$1") is a folder, and a file is needed"
    [ -f "$1" ] || die "there is no file $1 (looked for $(full_path "$1"))"
    [ -r "$1" ] || die "$(full_path "$1") cannot be read"
}

# read_short_text VARIABLE FILE: fails if the file is long or holds a NUL. Starting a tool
# takes as long as most cases do, so the shell sees to short files itself.
read_short_text() {
    ! IFS='' read -r -d '' -n "$SHORT_TEXT" "$1" <"$2"
}

# Copies text, and makes CRLF and a bare CR into LF.
with_plain_line_ends() {
    awk '{ sub(/\r$/, ""); gsub(/\r/, "\n"); print }'
}

without_byte_order_mark() {
    sed $'1s/^\xEF\xBB\xBF//'
}

# Copies text, less what UTF-16 adds to ASCII. No other text has those bytes.
without_utf16() {
    tr -d '\000\376\377'
}

# Copies text as people save it, and gives it as a judge would have it.
as_plain_text() {
    without_utf16 | tr -d '\032' | without_byte_order_mark | with_plain_line_ends
}

without_padding() {
    sed 's/^[[:blank:]]*//; s/[[:blank:]]*$//'
}

without_blank_lines() {
    sed '/^$/d'
}

die() {
    printf '%s\n' "$*" >&2
    exit 2
}

need_whole_number() {
    [[ $2 =~ ^(0|[1-9][0-9]{0,8})$ ]] || die "$1 must be a whole number, not '$2'"
}

need_seconds() {
    [[ $2 =~ ^[0-9]{0,6}\.?[0-9]{1,6}$ && $2 =~ [1-9] ]] ||
        die "$1 must be a number of seconds, not '$2'"
}

# Sets `work` to a new folder, by the path that tools will print for it: with no link and no
# doubled slash. When the script ends, however it ends, its jobs are stopped and the folder goes.
make_work_folder() {
    work=$(mktemp -d "${TMPDIR:-/tmp}/tests.XXXXXX") && work=$(cd "$work" && pwd -P) || exit 2
    trap 'trap "" HUP INT TERM; stop_jobs; rm -rf "$work"' EXIT
    trap 'exit 130' HUP INT TERM
}

stop_jobs() {
    local job
    for job in $(jobs -p); do kill -- "-$job" || kill "$job"; done 2>/dev/null
    wait
}

# keep_input PROBLEM FILE: saves an input that failed, and says where.
keep_input() {
    if { mkdir -p "$FAILED" && cat "$2" >"$FAILED/$1.in"; } 2>/dev/null; then
        echo "kept in $FAILED/$1.in"
    else
        echo "not kept, since $FAILED is read-only"
    fi
}

# show TITLE FILE [WIDTH=100]: the start of a file, with control characters made visible.
# A longer line loses its middle, since its last letter may be the bug.
show() {
    local lines
    lines=$(($(wc -l <"$2")))
    echo "--- $1"
    head -c 1000001 "$2" | head -n 40 | cat -v | awk -v width="${3:-100}" '
        { size = length($0); start = substr($0, 1, width / 2) }
        (seen += size + 1) > 1000000 { print start "... (over a million characters)"; next }
        size > width { $0 = start "..." substr($0, size - width / 4 + 1) " (" size " characters)" }
        { print }'
    [ "$lines" -le 40 ] || echo "... ($lines lines in all)"
}
