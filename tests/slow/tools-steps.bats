#!/usr/bin/env bats
# `make check-tools`: the steps on hard and untidy input, and `make steps`.
CPU_SECONDS=300
. tests/tools/assertions.bash

@test "every step gives every stored answer that it can reach, the hard ones too" {
    those_that has steps
    for_each check_steps
}

@test "the lessons' tables give each program's true number of lines" {
    those_that has steps
    for p in $those; do
        for source in "$p.c" "tests/$p"/steps/*.c; do
            name=${source##*/}
            [ "$name" = "$p.c" ] || name=${name%.c}
            grep -Eq "^$name +$(grep -c '' "$source") " "tests/$p/README.md" ||
                { echo "the table's row for $source is out of date" && false; }
        done
    done
}

@test "the steps take trailing spaces, and under ONLINE_JUDGE data that ends early" {
    those_that has validate
    for p in $those; do
        sample=$(sample_of "$p")
        sed 's/$/ /' "$sample" >"$tmp/padded"
        for source in "tests/$p"/steps/*.c; do
            $CC -DONLINE_JUDGE -o "$tmp/step" "$source"
            exits 0 "$tmp/step" <"$tmp/padded"
            printed_its_answer "$sample"
            for input in "data/$p"/invalid/fewer-*.in; do
                [ ! -f "$input" ] || exits 0 "$tmp/step" <"$input"
            done
        done
    done
}

@test "make steps takes every untidy input, and the steps give its answer" {
    those_that has steps
    for p in $those; do
        cases_in "data/$p/untidy"
        for input in "${inputs[@]}"; do
            P=$p IN=$input SRC='' exits 0 tests/tools/steps.sh
            never_says out stopped || { echo "in $input" && false; }
        done
    done
}

@test "make steps names the program that is wrong, and an input that is missing" {
    those_that has steps
    read -r p _ <<<"$those"
    script_of "$p" "echo another answer"
    P=$p IN='' SRC='' BIN=$tmp exits 1 tests/tools/steps.sh
    says_line "^$p.c .* wrong answer$"
    [ "$(grep -c "wrong answer" "$tmp/out")" -eq 1 ]
    P=$p IN=$tmp/missing exits 2 tests/tools/steps.sh
    says err "there is no file"
}

@test "make steps names a step that is wrong" {
    those_that has steps
    p=${those##* }
    go_to_copy
    local steps=("tests/$p"/steps/*.c)
    edited "${steps[0]}" "$tmp/wrong.c" 's/^int main.*/& puts("junk");/'
    cp "$tmp/wrong.c" "${steps[0]}"
    exits 2 as_user "make -s steps P=$p"
    says_line "^1-.* wrong answer$"
    [ "$(grep -c "wrong answer" "$tmp/out")" -eq 1 ]
}
