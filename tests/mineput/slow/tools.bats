#!/usr/bin/env bats
# `make check-tools`: the benchmark and the stress run notice a wrong MinePut, and its class
# takes large boards.
. tests/tools/assertions.bash

@test "the benchmark counts no time for a wrong answer" {
    P=mineput OTHER=$BUILD/empty RUNS=1 exits 0 tests/tools/bench.sh
    says_line 'slowest-22-cells( +[0-9.]+){4} +wrong +-$'
    cp "$BUILD/empty" "$tmp/mineput"
    P=mineput OTHER='' BIN=$tmp RUNS=1 exits 1 tests/tools/bench.sh
}

@test "the stress run notices a fault that only large boards show" {
    altered mineput 's/missed <= best/cells > 48 || &/' \
        's/FIRST_BEAM = [0-9]*/FIRST_BEAM = 1/' 's/PRICE_TURNS = [0-9]*/PRICE_TURNS = 1/'
    P=mineput BIN=$tmp SEED=1 RUNS=12 exits 1 tests/tools/stress.sh
    says out "input has another answer"
    altered mineput "s/limit = rows.r..c. - '0'/limit = (rows[r][c] - '0') % (cells > 48 ? 5 : 10)/"
    P=mineput BIN=$tmp SEED=1 RUNS=20 exits 1 tests/tools/stress.sh
    says out "lower answer"
}

@test "as class MinePut, called again and again on large boards" {
    need "$CXX"
    $CXX -O2 -include mineput.c tests/mineput/harness.cpp -o "$tmp/harness"
    check_harness "$tmp/harness" data/mineput/large/tight*.in
}
