#!/usr/bin/env bats
# `make check-cbc`: large boards against an integer-programming solver.
CPU_SECONDS=900
. tests/tools/assertions.bash

@test "CBC proves the stored large answers, but for the one that is beyond it" {
    need cbc
    cp data/mineput/{large,exercise}/*.{in,out} "$tmp"
    rm "$tmp/slowest-100x9.in"
    check_folder "$tmp" tests/mineput/cbc.sh
}

@test "seeded random and tiled boards agree with all that CBC proves" {
    need cbc
    local proved=0
    for seed in {1..24}; do
        for kind in random tiled; do
            echo "generate $seed 5 $kind"
            "$BUILD/mineput/generate" "$seed" 5 "$kind" >"$tmp/board"
            tests/mineput/cbc.sh 3 <"$tmp/board" >"$tmp/proved" || continue
            exits 0 "$BIN/mineput" "$tmp/board"
            same "$tmp/proved" "$tmp/out"
            proved=$((proved + 1))
        done
    done
    [ "$proved" -ge 36 ]
}
