#!/usr/bin/env bats
# `make check-try`: the judge on a user's own files: their paths, their cases and their answer files.
. tests/tools/assertions.bash

# own_case PROBLEM NAME: copies a sample to $tmp/cases/NAME, and sets `right` to its answer.
own_case() {
    mkdir -p "$tmp/cases"
    cp "$(sample_of "$1")" "$tmp/cases/$2"
    list_answer_files "$(sample_of "$1")"
    right=${answer_files[0]}
}

@test "an answer file that is saved another way is no different from a clean one" {
    for p in $CHOSEN; do
        rm -rf "$tmp/cases"
        for way in mark blanks crlf cr padded utf-16 ctrl-z; do own_case "$p" $way.in; done
        printf '\357\273\277' | cat - "$right" >"$tmp/cases/mark.out"
        awk '{ print ""; print }' "$right" >"$tmp/cases/blanks.ans"
        awk '{ print $0 "\r" }' "$right" >"$tmp/cases/crlf.OUT"
        tr '\n' '\r' <"$right" >"$tmp/cases/cr.out"
        sed 's/.*/ & /' "$right" >"$tmp/cases/padded.out"
        iconv -f UTF-8 -t UTF-16 <"$right" >"$tmp/cases/utf-16.out"
        printf '\032' | cat "$right" - >"$tmp/cases/ctrl-z.out"
        INPUT=$tmp/cases try 0 "$p" "$BIN/$p"
        says out "7 of 7 cases"
        never_says out disagrees
    done
}

@test "a wrong answer file is named, decides no verdict, and stops no other case" {
    those_that has reference
    for p in $those; do
        rm -rf "$tmp/cases"
        for name in empty stale swapped; do own_case "$p" $name.in; done
        : >"$tmp/cases/empty.out"
        cat "$right" "$right" >"$tmp/cases/stale.ans"
        : >"$tmp/cases/swapped.out"
        cp "$right" "$tmp/cases/swapped.ans"
        INPUT=$tmp/cases try 0 "$p" "$BIN/$p"
        for name in empty.out stale.ans swapped.out; do
            says out "$tmp/cases/$name disagrees with the reference solver"
        done
        never_says out swapped.ans
        INPUT=$tmp/cases try 1 "$p" "$BUILD/empty"
        says out "0 of 3 cases"
    done
}

@test "where our solution refuses the input, the answer file serves, and .ans goes first" {
    matches mineput "$CHOSEN" || skip "this is tried on MinePut"
    printf '%0101d\n' 0 | tr 0 . >"$tmp/long.in"
    INPUT=$tmp/long.in try 2 mineput "$BUILD/empty"
    says_line '^long +not judged .*mineput: line 1: the board is larger'
    script_of right "echo 101"
    : >"$tmp/long.out"
    printf '\357\273\277\r\n101\r\n' >"$tmp/long.ans"
    INPUT=$tmp/long.in try 0 mineput "$tmp/right"
    says out "judged by long.ans"
    INPUT=$tmp/long.in try 1 mineput "$BUILD/empty"
}

@test "a folder's cases run in natural order, whatever the letter case of their names" {
    p=${CHOSEN%% *}
    for name in 10.in 2.in B.IN a10.in a9.In notes.txt; do own_case "$p" $name; done
    INPUT=$tmp/cases try 0 "$p" "$BIN/$p"
    [ "$(awk '$2 == "accepted" { printf "%s ", $1 }' "$tmp/out")" = "2 10 a9 a10 B " ]
}

@test "a leading ~ is the home folder, and CRLF is no fault of an input" {
    for p in $CHOSEN; do
        own_case "$p" lf.in
        awk '{ print $0 "\r" }' "$tmp/cases/lf.in" >"$tmp/crlf.in"
        cp "$BIN/$p" "$tmp/mine"
        # shellcheck disable=SC2088
        HOME=$tmp INPUT='~/crlf.in' try 0 "$p" '~/mine'
        says_line '^crlf +accepted .* MB$'
    done
}

@test "under make -C, it shows which file it judges, and where it has looked" {
    p=${CHOSEN%% *}
    echo "not C" | tee "$tmp/$p.c" >"$tmp/mine.c"
    own_case "$p" one.in
    exits 0 as_user "cd '$tmp' && make -s -C '$PWD' try P=$p SRC=$p.c IN='$tmp/cases'"
    says out "Judging $(pwd -P)/$p.c"
    says err "For your own, give the whole path, $tmp/$p.c"
    exits 2 as_user "cd '$tmp' && make -s -C '$PWD' try P=$p SRC=mine.c"
    says err "there is no file mine.c (looked for $(pwd -P)/mine.c)"
    exits 0 as_user "make -s try P=$p SRC=$p.c IN='$tmp/cases'"
    same /dev/null "$tmp/err"
}

@test "an input within the limits has the reference solver's answer, however it was saved" {
    those_that has untidy
    for p in $those; do
        rm -rf "$tmp/cases"
        own_case "$p" sample.in
        iconv -f UTF-8 -t UTF-16 <"$tmp/cases/sample.in" >"$tmp/cases/utf-16.in"
        cp "data/$p"/untidy/* "$tmp/cases"
        rm -f "$tmp/cases"/{no-games,no-mazes,text-after,anything-inside}* # no judge gives these
        INPUT=$tmp/cases try 0 "$p" "$BIN/$p"
        never_says out "judged by"
        never_says out disagrees
    done
}

@test "tidying turns no bad input into a good one" {
    those_that has invalid
    for p in $those; do
        rm -rf "$tmp/cases" && mkdir "$tmp/cases"
        cases_in "data/$p/invalid"
        cp "${inputs[@]}" "$tmp/cases"
        rm -f "$tmp/cases"/utf-16*
        INPUT=$tmp/cases try 2 "$p" "$BUILD/empty"
        exits 1 grep -E '^[^ ]+ +(accepted|wrong answer)' <<<"$(cat "$tmp/out")"
    done
}
