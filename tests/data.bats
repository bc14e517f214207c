#!/usr/bin/env bats
# The stored cases themselves: all are run, are legal and right, and have teeth.
. tests/tools/assertions.bash

@test "every file in data/ belongs to a case that some test runs" {
    local kinds='(/untidy|/exercise|(/large)?(/invalid|/count|/explain)?)'
    local folders=(data)
    [ -z "${P:-}" ] || folders=("data/$P")
    for p in $PROBLEMS; do
        [ -f "$p.c" ] || ! is_complete "$p" || { echo "there is no $p.c" && false; }
        [ -f "$p.c" ] || folders+=(-path "data/$p" -prune -o)
    done
    find "${folders[@]}" -type f ! -name README.md ! -name '.*' -print >"$tmp/files"
    exits 1 grep -Ev "^data/(${PROBLEMS// /|})$kinds/[^/]+\.(in|out|err)$" "$tmp/files"
    sed 's/\.[a-z]*$/.in/' "$tmp/files" | exits 1 grep -vxFf "$tmp/files"
}

@test "no test is silenced by a missing file" {
    local parts part
    for p in $CHOSEN; do
        load_settings "$p"
        parts=""
        ! $complete || parts="README.md steps reference.c generate.c validate.c wrong"
        ! $complete || parts="$parts search.svg untidy invalid large"
        ! offers "$p" --explain || parts="$parts explain replay.c"
        ! offers "$p" --count || parts="$parts count"
        for part in $parts; do has "$p" "$part" || { echo "$p has no $part" && false; }; done
        ! $complete || offers "$p" --help
        ! has "$p" explain || offers "$p" --explain
    done
}

# The crafted cases take it seconds, so `make check-tools` runs those.
@test "the reference solver gives the judge-sized answers" {
    those_that has reference.c
    for p in $those; do
        load_settings "$p"
        LEAVE_OUT=$crafted check_folder "data/$p" "$BUILD/$p/reference"
    done
}

@test "the validator takes the judge-sized cases, and no others" {
    those_that has validate.c
    for p in $those; do
        each_exits 0 "$BUILD/$p/validate" "data/$p"/*.in
        each_exits 1 "$BUILD/$p/validate" "data/$p"/{large,invalid}/*.in
    done
}

# each_exits STATUS PROGRAM INPUT...: a pattern that has matched no file is passed over.
each_exits() (
    trap - DEBUG
    for input in "${@:3}"; do
        [ ! -f "$input" ] || exits "$1" "$2" <"$input" || { echo "in $input" && return 1; }
    done
)

# checked PROBLEM [PROGRAM]: prints the checker's first status that is not 0, on the
# program's output or else on the stored answer.
checked() (
    trap - DEBUG
    set +e # under it, bash 3.2 gives a missing program the status of a wrong answer
    for input in "data/$1"/*.in; do
        output=${input%.in}.out
        [ $# -eq 1 ] || { output=$tmp/output && "$2" <"$input" >"$output"; } || return
        "$BUILD/$1/check" "$input" "$output" "${input%.in}.out" || { echo $? && return; }
    done
    echo 0
)

@test "the checker takes every stored answer, and exits with 3 if it cannot read" {
    for p in $CHOSEN; do
        [ "$(checked "$p")" = 0 ]
        exits 3 "$BUILD/$p/check" no such files
    done
}

@test "the stored cases alone reject every wrong solution" {
    those_that has wrong
    for p in $those; do
        load_settings "$p"
        sources=("tests/$p"/wrong/*.c)
        ! $complete || [ $((${#sources[@]} + $(mistakes_of "$p" | wc -l))) -ge 3 ]
        for source in "${sources[@]}"; do
            echo "$source"
            $CC -w -o "$tmp/wrong" "$source"
            checked "$p" "$tmp/wrong" | grep -qx '[12]' # a wrong answer or a bad format
        done
    done
}
