#!/usr/bin/env bats
# `make check-tools`: `make picture` on other inputs, and what the pictures show.
. tests/tools/assertions.bash

@test "a picture that a lesson suggests fits a page" {
    local drawn=false
    those_that has search.svg
    for p in $those; do
        suggested=$(sed -n 's/.*make picture P=[a-z]* IN=\(data[^`]*\).*/\1/p' "tests/$p/README.md")
        for input in $suggested; do
            draws "$p" "$input"
            is_a_page_wide
            drawn=true
        done
    done
    $drawn || matches queens "$those" || skip "only the queens lesson is known to suggest one"
    $drawn
}

@test "success is the same green dot in every lesson that has one" {
    for p in maze mineput queens; do
        grep -q '^<path class="success" d="M[0-9 ]*m-4 0a4 4 ' "tests/$p/search.svg"
        grep -q '^\.success{fill:#008a5e' "tests/$p/search.svg"
    done
}

@test "steps that are too large are named and left out, and with none left it is an error" {
    matches maze "$CHOSEN" || skip "this is tried on the maze"
    printf '%s\n' 1 5 OO.OO O...O ..O.O O...O OOOOO >"$tmp/seven-moves.in"
    draws maze "$tmp/seven-moves.in"
    says err "1-iterative-deepening is left out: too large to draw"
    grep -q '>1-iterative-deepening is left out' "$picture"
    grep -q '5-cores: ' "$picture"
    is_a_page_wide
    P=maze IN=data/maze/slowest-8.in exits 2 tests/tools/picture.sh
    says err "no step can be drawn"
    says err "5-cores is left out: too large to draw"
}

@test "the maze's picture labels every move of the answer, in every tree" {
    matches maze "$CHOSEN" || skip "this is about the maze"
    sed -n 's/.*on-answer">\([a-z]*\)<.*/\1/p' tests/maze/search.svg >"$tmp/labels"
    for _ in tests/maze/steps/*.c; do sed '1!G; h; $!d' data/maze/picture.out; done | same "$tmp/labels" -
}

@test "poetry's picture names the right winner in every tree, memo and traps included" {
    matches poetry "$CHOSEN" || skip "this is about poetry"
    printf '%s\n' 1 2 ab ac 2 ba ca >"$tmp/0.in" # here the memo decides
    for seed in 1 2 3 4 5 6; do "$BUILD/poetry/generate" "$seed" 1 >"$tmp/$seed.in"; done
    for games in "$tmp"/*.in; do
        winner=$("$BUILD/poetry/reference" <"$games" | sed -n '$s/.*player//p')
        draws poetry "$games"
        [ "$(sed -n 's/.*>player \([12]\) wins<.*/\1/p' "$picture" | sort -u)" = "$winner" ]
    done
}

@test "any file name gives a well-formed picture" {
    those_that has search.svg
    read -r p _ <<<"$those"
    load_settings "$p"
    cp "data/$p/$picture_case.in" "$tmp/"$'<b>&\xC3\xA9.in'
    draws "$p" "$tmp/"$'<b>&\xC3\xA9.in'
    grep -qF $'>&lt;b&gt;&amp;\xC3\xA9.in</text>' "$picture"
    cp "data/$p/$picture_case.in" "$tmp/"$'caf\xE9.in' || return 0 # a Mac refuses that name
    draws "$p" "$tmp/"$'caf\xE9.in'
    grep -qF '>caf.in</text>' "$picture"
}

@test "bad input gets the solution's own message, from make picture and make steps" {
    those_that has steps
    for p in $those; do
        for input in "data/$p"/invalid/{*way-out*,empty}.in; do
            [ -f "$input" ] || continue
            for tool in picture steps; do
                P=$p IN=$input SRC='' exits 2 "tests/tools/$tool.sh"
                same "${input%.in}.err" "$tmp/err"
            done
        done
        P=$p IN=$tmp exits 2 tests/tools/picture.sh
        says err "is a folder"
    done
}
