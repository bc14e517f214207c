# shellcheck shell=bash disable=SC2034
# What every script and bats file knows of the project: its folders, its problems and
# their settings. All run from the top of the repository, started by make.

export CHOSEN=${P:-$PROBLEMS}
export BUILD=$PWD/.build # the test helpers
BIN=${BIN:-.}            # the programs under test
FAILED=${FAILED:-.build/failed}
CC=${CC:-cc}
CXX=${CXX:-c++}

# load_settings PROBLEM: the defaults, then the problem's own. See tests/README.md.
# shellcheck disable=SC2317
load_settings() {
    seconds=1 complete=false judge_line="" variants="" special_inputs="" fuzz_edit=""
    lesson_case=sample out_of_reach="" judge_name="The judge" method=""
    crafted="slow* longest*" all_inputs_stored=false
    invariant() { cat; }
    workloads() { workload sample -; }
    # shellcheck source=/dev/null
    [ ! -f "tests/$1/settings.bash" ] || . "tests/$1/settings.bash"
}

# has PROBLEM PART: is there such a file or folder of that problem's?
has() {
    [ -e "tests/$1/$2" ] || [ -e "data/$1/$2" ]
}

# offers PROBLEM OPTION: does the solution take that option?
offers() {
    grep -qF -- "\"$2\"" "$1.c"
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

die() {
    printf '%s\n' "$*" >&2
    exit 2
}

need_whole_number() {
    [[ $2 =~ ^(0|[1-9][0-9]{0,8})$ ]] || die "$1 must be a whole number, not '$2'"
}

need_seconds() {
    [[ $2 =~ ^[0-9]{0,6}\.?[0-9]{1,6}$ && $2 =~ [1-9] ]] || die "$1 must be a number of seconds, not '$2'"
}

# Sets `work` to a new folder. When the script ends, however it ends, its background
# jobs are stopped and the folder goes.
make_work_folder() {
    work=$(mktemp -d "${TMPDIR:-/tmp}/tests.XXXXXX") || exit 2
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

# show TITLE FILE: the start of a file, with control characters made visible. A long
# line loses its middle, since its last letter may be the bug.
show() {
    local lines
    lines=$(($(wc -l <"$2")))
    echo "--- $1"
    head -n 40 "$2" | LC_ALL=C cut -c 1-1000001 | LC_ALL=C tr '\0' '?' | LC_ALL=C awk '
        length > 1000000 { $0 = substr($0, 1, 50) "... (over a million characters)" }
        length > 100 { $0 = substr($0, 1, 50) "..." substr($0, length - 24) " (" length " characters)" }
        { print }' | cat -v
    [ "$lines" -le 40 ] || echo "... ($lines lines in all)"
}
