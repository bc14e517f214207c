# shellcheck shell=bash
# The assertions that the bats files share.
. tests/tools/project.bash
. tests/tools/mistakes.bash

setup() {
    tmp=$(mktemp -d "${TMPDIR:-/tmp}/test.XXXXXX")
    FAILED=$tmp/failed # leave alone any input that the user has had kept
    export TESTS_KEEP_FAILURES_IN=$FAILED
    ulimit -t "${CPU_SECONDS:-60}"
}

teardown() {
    rm -rf "$tmp"
}

need() {
    is_installed "$1" || skip "there is no $1 here"
}

# those_that has|offers|is_complete [WHAT]: sets `those` to the chosen problems that do. With none,
# the test is skipped, since it would pass without checking anything.
those_that() {
    those=$(
        trap - DEBUG # bats would trace each line
        for problem in $CHOSEN; do
            if "$1" "$problem" "${2:-}"; then printf ' %s' "$problem"; fi
        done
    )
    [ -n "$those" ] || skip "no problem $*"
}

# cases_in FOLDER: as list_cases, but it must find some.
cases_in() {
    IFS=$'\n' read -r -d '' -a inputs < <(
        trap - DEBUG # bats would trace each line
        list_cases "$1"
        printf '%s\n' "${inputs[@]}" && printf '\0'
    )
    ((${#inputs[@]}))
}

# same EXPECTED ACTUAL: byte for byte. A difference shows line ends as $ and CR as ^M.
same() {
    local expected actual
    if [[ (-f $1 || $1 == /dev/null) && -f $2 ]] &&
        read_short_text expected "$1" && read_short_text actual "$2"; then
        [ "$expected" = "$actual" ] && return
    else
        cmp -s "$1" "$2" && return
    fi
    diff -a -u "$1" "$2" | head -n 40 | cut -c 1-120 | cat -vet
    return 1
}

# exits STATUS COMMAND...: runs it into $tmp/out and $tmp/err, and checks its status.
exits() {
    local expected=$1 found=0
    shift
    "$@" >"$tmp/out" 2>"$tmp/err" || found=$?
    [ "$found" -eq "$expected" ] && return
    echo "$*: exit status $found, expected $expected"
    head -n 40 "$tmp/out" "$tmp/err"
    return 1
}

# says out|err TEXT: the last command printed the text there.
says() {
    grep -qF -- "$2" "$tmp/$1" && return
    echo "no '$2' in:"
    head -n 40 "$tmp/$1"
    return 1
}

never_says() {
    ! grep -F -- "$2" "$tmp/$1"
}

# for_each COMMAND...: runs it with each of `those` problems as its last argument, and names
# every one that fails. The command must say so by its status, since set -e is off there.
for_each() {
    local problem failed=""
    for problem in $those; do
        (trap - DEBUG && "$@" "$problem") || failed+=" $problem"
    done
    [ -z "$failed" ] || { echo "It fails for:$failed" && false; }
}

# check_folder FOLDER COMMAND...: runs every case in it, byte for byte. A missing answer or
# NAME.err means that nothing is printed there. Invalid input exits with $FAILURE, by default 1.
# Cases that match $LEAVE_OUT are not run.
check_folder() (
    trap - DEBUG # bats would trace each line, which takes longer than the programs do
    local input errors status=0
    list_cases "$1"
    ((${#inputs[@]})) || { echo "$1 has no case" && return 1; }
    choose_kind "$1/"
    [ "$case_kind" != invalid ] || status=${FAILURE:-1}
    for input in "${inputs[@]}"; do
        [ -z "${LEAVE_OUT:-}" ] || ! matches "${input##*/}" "$LEAVE_OUT" || continue
        errors=${input%.[iI][nN]}.err
        [ -f "$errors" ] || errors=/dev/null
        exits "$status" "${@:2}" ${option:+"$option"} <"$input" && printed_its_answer "$input" &&
            { [[ ! -s $errors && ! -s $tmp/err ]] || same "$errors" "$tmp/err"; } && continue
        echo "in $input"
        return 1
    done
)

# printed_its_answer INPUT: the last command did.
printed_its_answer() {
    local answer_files
    list_answer_files "$1"
    same "${answer_files[0]:-/dev/null}" "$tmp/out"
}

# solves KIND PROBLEM: the solution does, for that kind of cases, or for the plain ones if it is
# empty. Only a complete problem is held to them byte for byte.
solves() {
    local folder=data/$2${1:+/$1}
    if is_complete "$2"; then check_folder "$folder" "$BIN/$2"; else hold "$2" "$folder" solution; fi
}

# hold ARGUMENT...: as hold.sh. What that remarks on is shown even if the test passes.
hold() {
    if tests/tools/hold.sh "$@" >"$tmp/out"; then
        sed '/^$/d; s/^/# /' "$tmp/out" >&3
    else
        cat "$tmp/out" && false
    fi
}

# reference_solves PROBLEM: the plain cases.
reference_solves() {
    if is_complete "$1"; then
        check_folder "data/$1" "$BUILD/$1/reference"
    else
        hold "$1" "data/$1" reference
    fi
}

# check_step SOURCE PROGRAM: the judge-sized cases, less those out of that step's reach, and any
# STEP:CASE that matches $LEAVE_OUT.
check_step() (
    trap - DEBUG
    local problem=${1#tests/} name=${1##*/} input
    problem=${problem%%/*}
    load_settings "$problem"
    list_cases "data/$problem"
    for input in "${inputs[@]}" "$(input_named "data/$problem/$lesson_case")"; do
        matches "${name%%-*}:${input##*/}" "$out_of_reach ${LEAVE_OUT:-}" && continue
        "${2%.c}" <"$input" >"$tmp/out" 2>/dev/null && printed_its_answer "$input" && continue
        echo "$1 fails on $input"
        return 1
    done
)

# check_steps PROBLEM
check_steps() {
    local source
    for source in "tests/$1"/steps/*.c; do
        check_step "$source" "$BUILD/${source#tests/}" || return
    done
}

# check_harness PROGRAM INPUT...: gives all the inputs, twice, to one process.
check_harness() (
    trap - DEBUG
    local input twice=("${@:2}" "${@:2}") answers=()
    for input in "${twice[@]}"; do
        list_answer_files "$input"
        answers+=("${answer_files[0]}")
    done
    cat "${answers[@]}" >"$tmp/answers"
    awk 'FNR == 1 && NR > 1 { print "" } 1; END { print "" }' "${twice[@]}" >"$tmp/inputs"
    exits 0 "$1" <"$tmp/inputs" && same "$tmp/answers" "$tmp/out"
)

# check_replays PROBLEM FOLDER: on each case, --explain follows the rules to the stored answer.
check_replays() (
    trap - DEBUG
    local input
    list_cases "$2"
    for input in ${inputs[@]+"${inputs[@]}"}; do
        echo "$input"
        "$BIN/$1" --explain "$input" >"$tmp/explanation" &&
            exits 0 "$BUILD/$1/replay" "$input" <"$tmp/explanation" &&
            printed_its_answer "$input" || return
    done
)

# replay_rejects PROBLEM CASE SED-SCRIPT RULE: a doctored explanation is caught.
replay_rejects() {
    sed "$3" "data/$1/explain/$2.out" >"$tmp/doctored"
    exits 1 "$BUILD/$1/replay" "data/$1/explain/$2.in" <"$tmp/doctored"
    says err "$4"
}

# verdict PROBLEM CASE STATUS OUTPUT [MESSAGE]: the checker's. OUTPUT may hold \n.
verdict() {
    printf '%b' "$4" >"$tmp/output"
    exits "$3" "$BUILD/$1/check" "data/$1/$2.in" "$tmp/output" "data/$1/$2.out"
    [ $# -lt 5 ] || says err "$5"
}

# script_of NAME LINE...: writes the executable $tmp/NAME.
script_of() {
    printf '%s\n' '#!/bin/sh' "${@:2}" >"$tmp/$1"
    chmod +x "$tmp/$1"
}

# fails_on_runs PROBLEM CONDITION COMMAND: writes $tmp/mine, which is right except where the
# condition holds of its `run`, counted from 1. There it runs the command first.
fails_on_runs() {
    : >"$tmp/runs"
    script_of mine "echo >>'$tmp/runs'" "run=\$((\$(wc -l <'$tmp/runs')))" \
        "[ \$(($2)) = 0 ] || $3" "exec '$BUILD/all/$1'"
}

# says_line PATTERN: the last command printed a line that matches, on standard output.
says_line() {
    grep -Eq -- "$1" "$tmp/out" && return
    echo "no line like '$1' in:"
    tail -n 40 "$tmp/out"
    return 1
}

# Goes to a copy of the repository in which nothing is built.
go_to_copy() {
    mkdir "$tmp/copy"
    cp -R ./*.c Makefile README.md data tests "$tmp/copy"
    cd "$tmp/copy" || return
}

# try STATUS PROBLEM SOURCE: `make try` on the stored cases and RANDOM_RUNS others, or on INPUT.
try() {
    P=$2 SRC=$3 IN=${INPUT:-} SEED=${FIRST_SEED:-1} RUNS=${RANDOM_RUNS-0} TL=${LIMIT-10} \
        exits "$1" tests/tools/judge.sh
}

# passes PROBLEM EXERCISE SOURCE: under the exercise's own limits.
passes() {
    EXERCISE=$2 LIMIT='' try 0 "$1" "$3"
    [ "$(tail -n 1 "$tmp/out")" = "$1: exercise $2 is passed" ]
}

# falls_short PROBLEM EXERCISE SOURCE TEXT: it fails no usual case, but one of the exercise's.
falls_short() {
    EXERCISE=$2 LIMIT='' try 1 "$1" "$3"
    tail -n 1 "$tmp/out" | tee "$tmp/last"
    grep -Eq "exercise $2 is not passed. It fails its own cases: .*$4" "$tmp/last"
}

# try_with STATUS PROBLEM CODE: the same, on the problem's third step, or its last if it has
# fewer, with that code put at the start of its main.
try_with() {
    local steps=("tests/$2"/steps/*.c) source=$tmp/try.${EXTENSION:-c}
    printf '#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\n' >"$source"
    local step=${steps[2]:-${steps[${#steps[@]} - 1]}}
    CODE=$3 awk '1; /^int main/ { print ENVIRON["CODE"] }' "$step" >>"$source"
    try "$1" "$2" "$source"
}

# draws PROBLEM [INPUT]: sets `picture`.
draws() {
    P=$1 IN=${2:-} exits 0 tests/tools/picture.sh
    picture=$(cat "$tmp/out")
}

is_a_page_wide() {
    head -n 1 "$picture" | grep -q ' width="880"'
}

without_output() {
    "$@" >&-
}

# altered PROBLEM SED-SCRIPT...: builds $tmp/PROBLEM from an edited copy of the solution.
altered() {
    edited "$1.c" "$tmp/$1.c" "${@:2}"
    # shellcheck disable=SC2086
    $CC ${ALTERED_FLAGS:--O1} -o "$tmp/$1" "$tmp/$1.c"
}

# as_user COMMAND: with none of the settings of the make or bats that runs this test.
as_user() {
    env -u P -u SEED -u RUNS -u HUNT -u TL -u ML -u SRC -u IN -u EXERCISE -u MAKELEVEL \
        MAKEFLAGS=--no-print-directory bash -c "$1"
}

# is_gone PROCESS
is_gone() {
    ! ps -o state= -p "$1" | grep -qv Z
}

# eventually COMMAND...: it succeeds within half a minute.
eventually() {
    local tries
    for ((tries = 0; tries < 300; tries++)); do
        if "$@"; then return; else sleep 0.1; fi
    done
    return 1
}
