#!/usr/bin/env bats
# The checker and the other tools, as they treat mineput.
. tests/tools/assertions.bash

@test "the checker allows other line ends, and no other answer" {
    verdict mineput sample-2 0 '20\r\n\n'
    verdict mineput sample-2 1 '2\n' 'expected "20", found "2"'
    verdict mineput sample-2 1 '20\n20\n' "line 2"
}

@test "the replayer catches a mine too many or too few" {
    replay_rejects mineput one-best-placement 's/\./*/' "no digit is exceeded"
    replay_rejects mineput one-best-placement 's/\*/./' "add up"
    replay_rejects mineput one-best-placement '2,99s/[0-9]/*/' "only blanks change"
    exits 1 "$BUILD/mineput/replay" <(echo 0. ..) <<<"1 0. .*"
}

@test "the validator draws the line at 22 cells" {
    exits 1 "$BUILD/mineput/validate" <<<"$(printf %023d 0)"
}

@test "as class MinePut, called again and again in one process" {
    need "$CXX"
    $CXX -std=c++17 -W -Wall -Wno-sign-compare -pipe -Werror \
        -include mineput.c tests/mineput/harness.cpp -o "$tmp/harness"
    printf '..\n.\n' >"$tmp/ragged.in"
    echo -1 >"$tmp/ragged.out"
    cases_in data/mineput
    check_harness "$tmp/harness" "${inputs[@]}" "$tmp/ragged.in" data/mineput/large/tight-16x30.in
}

@test "getMines can be called from C, and refuses a bad board with -1" {
    $CC -Dmain=unused_main -c -o "$tmp/mineput.o" mineput.c
    $CC -o "$tmp/caller" tests/mineput/caller.c "$tmp/mineput.o"
    exits 0 "$tmp/caller"
}
