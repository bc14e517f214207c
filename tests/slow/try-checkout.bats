#!/usr/bin/env bats
# `make check-try`: the tools in a checkout where nothing is built, or something is amiss.
CPU_SECONDS=300
. tests/tools/assertions.bash

# Goes to a fresh copy, and sets `p` to a problem that has steps.
fresh_copy() {
    those_that has steps
    p=${those##* }
    go_to_copy
    load_settings "$p"
}

@test "make try builds what IN needs" {
    fresh_copy
    cp "data/$p/$picture_case.in" "$tmp/mine.in"
    exits 0 as_user "make -s try P=$p SRC=$p.c IN='$tmp/mine.in'"
    says out "1 of 1 cases"
}

@test "make steps builds what SRC needs" {
    fresh_copy
    cp "$p.c" mine.c
    exits 0 as_user "make -s steps P=$p SRC=mine.c"
    says_line '^mine.c .* ms$'
}

@test "make picture builds what it needs, and names a missing case and a step that stops" {
    fresh_copy
    local steps=("tests/$p"/steps/*.c)
    edited "${steps[0]}" "$tmp/stops.c" 's/^int main.*/& return fputs("out of order", stderr) < 0 ? 3 : 4;/'
    cp "$tmp/stops.c" "${steps[0]}"
    exits 0 as_user "make -s picture P=$p"
    says err "is left out: it stopped: out of order"
    echo "picture_case=gone lesson_case=lost" >>"tests/$p/settings.bash"
    exits 2 as_user "make -s picture P=$p"
    says err "$p's picture_case is 'gone', but there is no file data/$p/gone.in"
    exits 2 as_user "make -s steps P=$p"
    says err "$p's lesson_case is 'lost'"
}

@test "a complete problem must have its picture" {
    fresh_copy
    rm "tests/$p/search.svg"
    P=$p exits 1 tests/tools/bats.sh tests/data.bats
    says out "$p has no search.svg"
}

@test "every awk draws the same pictures" {
    for awk in gawk mawk original-awk busybox; do need $awk; done
    fresh_copy
    mkdir "$tmp/bin"
    for awk in gawk mawk original-awk busybox; do
        ln -sf "$(command -v $awk)" "$tmp/bin/awk"
        PATH=$tmp/bin:$PATH exits 0 as_user "make -s picture P=${P:-}"
        for p in $those; do same "tests/$p/search.svg" ".build/$p/search.svg"; done
    done
}
