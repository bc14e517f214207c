#!/usr/bin/env bats
# `make check-try`: the judge, as it treats every problem. Each problem's own folder has more.
. tests/tools/assertions.bash

@test "our own file is accepted" {
    for p in $CHOSEN; do
        RANDOM_RUNS=3 try 0 "$p" "$p.c"
        load_settings "$p"
        ! has "$p" generate || $all_inputs_stored || says out "3 random cases"
    done
}

@test "a wrong call exits with 2 and says why" {
    p=${CHOSEN%% *}
    try 2 chess "$p.c"
    says err "usage: make try"
    try 2 "$p" missing.c
    says err "no file missing.c"
    try 2 "$p" Makefile
    says err "must end in"
    LIMIT=soon try 2 "$p" "$p.c"
    says err "TL must be"
    ML=lots try 2 "$p" "$p.c"
    says err "ML must be"
    INPUT=$tmp try 2 "$p" "$p.c"
    says err "the folder $tmp has no file whose name ends in .in"
    HUNT=long try 2 "$p" "$p.c"
    says err "HUNT must be"
    for number in 0 9 two '*'; do
        EXERCISE=$number try 2 "$p" "$p.c"
        grep -Eq "has no exercises|has no exercise '.*'. It has: 1 2 3" "$tmp/err"
    done
    EXERCISE=1 INPUT=$tmp try 2 "$p" "$p.c"
    says err "leave out IN"
}

@test "odd bytes in a plain input reach the program, and a NUL in its output is not overlooked" {
    p=${CHOSEN%% *}
    { cat "$(sample_of "$p")" && printf '\n \\ %%s \001\177\351\n\n'; } >"$tmp/odd.in"
    script_of spy "tee '$tmp/seen' | '$BUILD/all/$p'"
    INPUT=$tmp/odd.in try 0 "$p" "$tmp/spy"
    same "$tmp/odd.in" "$tmp/seen"
    printf '%s\n' "printf '\\000'" >>"$tmp/spy"
    INPUT=$tmp/odd.in try 1 "$p" "$tmp/spy"
}

@test "a NUL or a Ctrl-Z in an input is dropped, and a lone CR ends a line" {
    p=${CHOSEN%% *}
    printf 'a\0b\032c\rd\r\n' >"$tmp/odd.in"
    script_of spy "cat >'$tmp/seen'"
    INPUT=$tmp/odd.in try 2 "$p" "$tmp/spy"
    printf 'abc\nd\n' | same - "$tmp/seen"
}

@test "the third random case is of the judge's size" {
    those_that has shrink
    read -r p _ <<<"$those"
    script_of spy "tee '$tmp/last' | '$BUILD/all/$p'"
    RANDOM_RUNS=3 try 0 "$p" "$tmp/spy"
    "$BUILD/$p/generate" 3 3 | same "$tmp/last" -
}
