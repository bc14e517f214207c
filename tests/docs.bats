#!/usr/bin/env bats
# The docs' console blocks are true, and the make targets that they name exist.
. tests/tools/assertions.bash

@test "each command in a console block of the README prints what is shown" {
    [ -z "${P:-}" ] || skip "the README needs every problem"
    # shellcheck disable=SC2016
    sed -n '/^```console/,/^```$/p' README.md | grep -v '^```' >"$tmp/shown"
    grep '^\$ ' "$tmp/shown" | while IFS= read -r command; do
        printf '%s\n' "$command"
        as_user "${command#$ }" </dev/null 2>/dev/null
    done >"$tmp/printed"
    same "$tmp/shown" "$tmp/printed"
}

@test "make demo shows each sample with its answer" {
    exits 0 as_user "make demo P=${P:-}"
    shown=$(cat "$tmp/out")
    for p in $CHOSEN; do
        for file in "data/$p"/sample*.{in,out}; do
            text=$(cat "$file")
            [[ $shown == *"$text"* ]] || { echo "$file is not shown" && false; }
        done
    done
}

@test "make help lists every target that the docs name" {
    exits 0 as_user "make help"
    # shellcheck disable=SC2016
    grep -ohE '(^|`)make [a-z][a-z-]*[ `]' README.md tests/README.md | sed 's/.*make //; s/.$//' | sort -u >"$tmp/named"
    [ -s "$tmp/named" ]
    while read -r target; do says out "make $target "; done <"$tmp/named"
}
