#!/usr/bin/env bats
# `make check-mistakes`: the lists themselves, in both their formats.
. tests/tools/assertions.bash

# with_list LINE...: goes to a folder in which the problem "sum" has that list, and one step.
with_list() {
    mkdir -p "$tmp/tests/sum/steps"
    cd "$tmp" || return
    printf '%s\n' "a = 1; b = 2;" "c = 3;" >tests/sum/steps/1-plain.c
    printf '%s\n' "$@" >tests/sum/mistakes.txt
}

@test "each edit of each mistake changes its step" {
    those_that has mistakes.txt
    for p in $those; do
        for name in $(mistakes_of "$p"); do mistaken "$p" "$name"; done
    done
}

@test "a mistake may have an edit a line, or all on its first line" {
    with_list '# a remark' 'short 1 s/1; b/4; d/; /c/d' '' \
        'long 1' '    # What its author believed.' '    s/1; b/4; d/' '    /c/d'
    [ "$(mistakes_of sum | xargs)" = "short long" ]
    for name in short long; do
        mistaken sum $name
        [ "$(cat "$name.c")" = "a = 4; d = 2;" ]
    done
}

@test "a dead edit cannot hide behind a live one" {
    with_list 'first 1 s/x;/y;/; s/a/z/' 'last 1 s/a/z/; /x/d' \
        'own-line 1' '    s/a/z/' '    s/x/y/' 'none 1'
    exits 1 mistaken sum first
    says out "s/x;/y;/ changes nothing"
    exits 1 mistaken sum last
    says out "/x/d changes nothing"
    exits 1 mistaken sum own-line
    exits 1 mistaken sum none
}
