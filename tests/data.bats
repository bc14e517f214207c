#!/usr/bin/env bats
# The stored cases themselves: all are run, are legal and right, and have teeth.
. tests/tools/assertions.bash

# strays_of PROBLEM: prints each file that belongs to no case.
strays_of() (
    trap - DEBUG
    find -L "data/$1" ! -type d ! -name README.md ! -name '.*' | while IFS= read -r path; do
        belongs_to_a_case "$path" || echo "$path"
    done
)

@test "every file of a complete problem belongs to a case" {
    for p in ${P:-$PROBLEMS}; do
        is_complete "$p" || continue
        [ -f "$p.c" ] || { echo "there is no $p.c" && false; }
        strays_of "$p" >>"$tmp/strays"
    done
    [ -f "$tmp/strays" ] || skip "no problem is complete"
    same /dev/null "$tmp/strays"
}

@test "no test is silenced by a missing file" {
    local parts part
    for p in $CHOSEN; do
        load_settings "$p"
        parts=""
        ! $complete || parts="README.md steps reference generate validate wrong"
        ! $complete || parts="$parts search.svg untidy invalid large"
        ! offers "$p" --explain || parts="$parts explain replay.c"
        ! offers "$p" --count || parts="$parts count"
        for part in $parts; do has "$p" "$part" || { echo "$p has no $part" && false; }; done
        ! $complete || offers "$p" --help
        ! has "$p" explain || offers "$p" --explain
    done
}

all_build() {
    local name source
    for source in "tests/$1"/steps/*.c "tests/$1"/{replay,lp}.c; do
        name=${source#tests/}
        [ ! -f "$source" ] || need_built "$BUILD/${name%.c}"
    done
    need_helpers "$1"
}

@test "every helper and step builds" {
    those=$CHOSEN for_each all_build
}

# The crafted and the hard cases take it seconds, so `make check-tools` runs those.
solves_the_quick_cases() {
    load_settings "$1"
    LEAVE_OUT="$crafted hard-*" reference_solves "$1"
}

@test "the reference solver gives the judge-sized answers" {
    those_that has reference
    for_each solves_the_quick_cases
}

# validates STATUS PROBLEM FOLDER: a user's validator gets its input as the judge reads it, and
# may reject it with any status.
validates() (
    trap - DEBUG
    local input given status
    load_settings "$2"
    list_cases "$3"
    for input in ${inputs[@]+"${inputs[@]}"}; do
        given=$input status=0
        $complete || [[ $3 == */invalid ]] || { given=$tmp/input && read_text "$input" "$given"; }
        "$BUILD/$2/validate" <"$given" >"$tmp/out" 2>&1 || status=$?
        $complete || ((status == 0)) || status=1
        ((status == $1)) && continue
        echo "the validator's status on $input is not $1:" && head "$tmp/out"
        return 1
    done
)

draws_the_line() {
    validates 0 "$1" "data/$1" && validates 1 "$1" "data/$1/large" &&
        validates 1 "$1" "data/$1/invalid"
}

@test "the validator takes the judge-sized cases, and no others" {
    those_that has validate
    for_each draws_the_line
}

# checked PROBLEM PROGRAM: prints the checker's first status on its output that is not 0.
checked() (
    set +e # under it, bash 3.2 gives a missing program the status of a wrong answer
    list_cases "data/$1"
    for input in "${inputs[@]}"; do
        list_answer_files "$input"
        "$2" <"$input" >"$tmp/output" || continue # a crash does not count: a wrong answer must
        "$BUILD/$1/check" "$input" "$tmp/output" "${answer_files[0]}" || { echo $? && return; }
    done
    echo 0
)

@test "the checker exits with 3 if it cannot read" {
    those_that is_complete
    for p in $those; do exits 3 "$BUILD/$p/check" no such files; done
}

rejects_its_wrong_solutions() {
    local source sources=()
    for source in "tests/$1"/wrong/*.{c,cpp,cc,cxx,py}; do
        [ ! -f "$source" ] || sources+=("$source")
    done
    load_settings "$1"
    ! $complete || [ $((${#sources[@]} + $(mistakes_of "$1" | wc -l))) -ge 3 ] || return
    ((${#sources[@]})) || { echo "tests/$1/wrong has no program" && return 1; }
    for source in "${sources[@]}"; do
        echo "$source"
        if $complete; then
            # a wrong answer or a bad format
            $CC -w -o "$tmp/wrong" "$source" && checked "$1" "$tmp/wrong" | grep -qx '[12]'
        else
            exits 1 tests/tools/hold.sh "$1" "data/$1" "$source" && says out "$source on data/"
        fi || return
    done
}

@test "the stored cases alone reject every wrong solution" {
    those_that has wrong
    for_each rejects_its_wrong_solutions
}
