#!/usr/bin/env bats
# The checker and the other tools, as they treat mineput.
. tests/tools/assertions.bash

@test "the benchmark counts no time for a wrong answer" {
    P=mineput OTHER=$BUILD/empty RUNS=1 exits 0 tests/tools/bench.sh
    grep -Eq 'slowest-22-cells( +[0-9.]+){4} +wrong +-$' "$tmp/out"
    cp "$BUILD/empty" "$tmp/mineput"
    P=mineput OTHER='' BIN=$tmp RUNS=1 exits 1 tests/tools/bench.sh
}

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

@test "the stress run notices a fault that only large boards show" {
    altered mineput 's/missed <= best/cells > 48 || &/' 's/FIRST_BEAM = [0-9]*/FIRST_BEAM = 1/' 's/PRICE_TURNS = [0-9]*/PRICE_TURNS = 1/'
    P=mineput BIN=$tmp SEED=1 RUNS=12 exits 1 tests/tools/stress.sh
    says out "input has another answer"
    altered mineput "s/limit = rows.r..c. - '0'/limit = (rows[r][c] - '0') % (cells > 48 ? 5 : 10)/"
    P=mineput BIN=$tmp SEED=1 RUNS=20 exits 1 tests/tools/stress.sh
    says out "lower answer"
}

@test "a fault that the stored cases miss is found at random, and kept" {
    edited tests/mineput/steps/3-*.c "$tmp/sly.c" 's/return cells > 0/return cells != 12 || width != 1/'
    RANDOM_RUNS=150 try 1 mineput "$tmp/sly.c"
    says out "random, seed"
    says out "--- expected"
    says out "--- actual"
    [ "$(wc -l <"$FAILED/mineput.in")" -eq 12 ]
}

@test "as class MinePut, called again and again in one process" {
    need "$CXX"
    $CXX -std=c++17 -W -Wall -Wno-sign-compare -O2 -pipe -Werror -include mineput.c tests/mineput/harness.cpp -o "$tmp/harness"
    printf '..\n.\n' >"$tmp/ragged.in"
    echo -1 >"$tmp/ragged.out"
    check_harness "$tmp/harness" data/mineput/*.in "$tmp/ragged.in" data/mineput/large/tight*.in
}

@test "getMines can be called from C, and refuses a bad board with -1" {
    $CC -Dmain=unused_main -c -o "$tmp/mineput.o" mineput.c
    $CC -o "$tmp/caller" tests/mineput/caller.c "$tmp/mineput.o"
    exits 0 "$tmp/caller"
}
