# shellcheck shell=bash disable=SC2034
# What every script and bats file knows of the project: its folders, its problems and
# their settings. All run from the top of the repository, started by make.
. tests/tools/environment.bash
. tests/tools/case-files.bash
. tests/tools/settings.bash

# The problems that P chooses, less any that has only cases and no solution.
export CHOSEN=""
for problem in ${P:-$PROBLEMS}; do
    [ ! -f "$problem.c" ] || CHOSEN+=${CHOSEN:+ }$problem
done

export BUILD=$PWD/.build # the test helpers
BIN=${BIN:-.build/all}   # the solutions; a file at the top level may be anybody's
FAILED=${TESTS_KEEP_FAILURES_IN:-.build/failed}
CC=${CC:-cc}
CXX=${CXX:-c++}
PYTHON=${PYTHON:-python3}

# A shell may leave the ~ of CC=~/bin/gcc as it is, and these are not given to one again.
for variable in CC CXX PYTHON; do
    [[ ${!variable} == *\~/* ]] || continue
    words=" ${!variable}" tilde=" ~/" home=" ${HOME:-~}/"
    words=${words//$tilde/$home}
    export "$variable=${words# }"
done

HELPERS="reference generate validate shrink check"
HELPER_EXTENSIONS="c cpp cc cxx py" # of two, the earlier is used

# -g1 gives the lines. gcc's "undefined" leaves out a double that is too large for its int.
# At -O0, GCC 15's library would abort on a bad index before the sanitizers could name its line.
SANITIZERS=(-g1 "-fsanitize=address,undefined,float-cast-overflow" -fno-sanitize-recover=all
    -D_GLIBCXX_NO_ASSERTIONS)
SANITIZE="-O2 ${SANITIZERS[*]} -g"
SANITIZED=.build/sanitize # `make sanitize` has this for its BIN
SANITIZED_REFERENCES=$SANITIZED/.references
AS_JUDGED=.as-judged # in BIN, for users' solutions as a judge would build them

# has PROBLEM PART: a helper in any language, a kind of cases, or a file in tests/PROBLEM/.
has() {
    local helper_source
    if [[ " $HELPERS " == *" $2 "* ]]; then
        find_helper "$@"
    elif [[ " $KINDS " == *" $2 "* ]]; then
        [ -d "data/$1/$2" ]
    else
        [ -e "tests/$1/$2" ]
    fi
}

# find_helper PROBLEM HELPER: sets `helper_source`, or fails.
find_helper() {
    local extension
    for extension in $HELPER_EXTENSIONS; do
        helper_source=tests/$1/$2.$extension
        if [ -f "$helper_source" ]; then return; fi
    done
    return 1
}

# messages_of PROGRAM: the file in which build.sh keeps what its compiler said.
messages_of() {
    printf '%s\n' "${1%/*}/.${1##*/}.log"
}

# need_built PROGRAM...: stops, with the compiler's messages, unless build.sh has made them all.
need_built() {
    local program status=0
    for program; do
        [ ! -x "$program" ] || continue
        cat "$(messages_of "$program")" >&2 2>/dev/null ||
            echo "There is no ${program#"$PWD"/}. make helpers builds it, if it has a source." >&2
        status=2
    done
    ((status == 0)) || exit 2
}

# need_helpers PROBLEM: the same, for each helper that it has.
need_helpers() {
    local name
    for name in $HELPERS; do
        if has "$1" "$name"; then need_built "$BUILD/$1/$name"; fi
    done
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

need_megabytes() {
    [[ $2 =~ ^[1-9][0-9]{0,5}$ ]] || die "$1 must be a number of megabytes, not '$2'"
}

# Sets `work` to a new folder, by the path that tools will print for it: with no link and no
# doubled slash. When the script ends, however it ends, its jobs are stopped and the folder goes.
make_work_folder() {
    work=$(mktemp -d "${TMPDIR:-/tmp}/tests.XXXXXX") && work=$(cd "$work" && pwd -P) || exit 2
    trap clean_up EXIT
    trap 'exit 130' HUP INT TERM
}

clean_up() {
    local job
    trap "" HUP INT TERM
    for job in $(jobs -p); do kill -- "-$job" || kill "$job"; done 2>/dev/null
    wait
    # What a job started can outlive it by a moment, and write in the folder as it ends.
    rm -rf "$work" 2>/dev/null || { sleep 1 && rm -rf "$work"; }
}

# start_workers FUNCTION COUNT: calls it with each number below COUNT, on all processors at once,
# and does not wait. A worker claims a number by making the folder $work/NUMBER.
start_workers() {
    local workers number
    set -m # a process group a worker, so that an interrupt can stop all that it started
    for ((workers = $(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2); workers > 0; workers--)); do
        for ((number = 0; number < $2; number++)); do
            if mkdir "$work/$number" 2>/dev/null; then "$1" "$number"; fi
        done &
    done
    set +m
}
