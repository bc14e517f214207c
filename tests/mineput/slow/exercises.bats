#!/usr/bin/env bats
# `make check-exercises`: each of MinePut's passes with its idea, and not without.
CPU_SECONDS=900
. tests/tools/assertions.bash

STEPS=tests/mineput/steps
OUT_OF_REACH="(limit|runtime error) on" # a step that has too many states exits with 1

@test "mineput 1: one mend is enough" {
    edited tests/mineput/wrong/exercise.c "$tmp/mended.c" 's/left > 0 ? best : //'
    passes mineput 1 "$tmp/mended.c"
}

@test "mineput 2: step 4 passes, and step 3 does not" {
    passes mineput 2 "$STEPS"/4-*.c
    falls_short mineput 2 "$STEPS"/3-*.c "$OUT_OF_REACH"
}

# Either way round, these boards have over 20,000,000 states after some blank.
@test "mineput 2: step 3 has too many states even if it merges by sorting, and turns the board" {
    edited "$STEPS"/3-*.c "$tmp/tuned.c" \
        's/int order = b->mines - a->mines;/int order = memcmp(b->allowance, a->allowance, cells);/' \
        's/order : memcmp(b->allowance.*/order : b->mines - a->mines;/' \
        's/int s = 0; s < state_count/int s = state_count - (state_count > 0); s < state_count/'
    falls_short mineput 2 "$tmp/tuned.c" "$OUT_OF_REACH"
    awk '{ for (c = 1; c <= length($0); c++) turned[c] = turned[c] substr($0, c, 1) }
        END { for (r = 1; r < c; r++) print turned[r] }' \
        data/mineput/exercise/many-states-b.in >"$tmp/turned.in"
    INPUT=$tmp/turned.in LIMIT=200 ML=2000 try 1 mineput "$tmp/tuned.c"
    says out "too many states"
}

@test "mineput 3: step 6 passes, and steps 4 and 5 do not, even with many more turns" {
    passes mineput 3 "$STEPS"/6-*.c
    falls_short mineput 3 "$STEPS"/4-*.c "$OUT_OF_REACH"
    edited "$STEPS"/5-*.c "$tmp/tuned.c" 's/TURNS = 200/TURNS = 20000/'
    falls_short mineput 3 "$tmp/tuned.c" "$OUT_OF_REACH"
}

@test "mineput 3: a beam with no doubt does not pass" {
    edited "$STEPS"/6-*.c "$tmp/sure.c" 's/DOUBT_WEIGHT = 0.25/DOUBT_WEIGHT = 0/'
    falls_short mineput 3 "$tmp/sure.c" "$OUT_OF_REACH .*; chosen for doubt"
}

@test "mineput 3: a beam that is never proved does not pass, nor does the ceiling alone" {
    for beam in 16 128; do
        edited "$STEPS"/6-*.c "$tmp/unproved.c" \
            "s/FIRST_BEAM = 1,/FIRST_BEAM = $beam,/" '/left_out = true;/d'
        falls_short mineput 3 "$tmp/unproved.c" "wrong answer"
    done
    edited "$STEPS"/6-*.c "$tmp/ceiling.c" 's/while (!sweep())/while (cells > 22 ? false : !sweep())/'
    falls_short mineput 3 "$tmp/ceiling.c" "wrong answer on .*ceiling-too-high"
    says out "Failure as found (ceiling-too-high)"
    never_says out Smallest
}

@test "mineput 2 and 3: plain Python passes with the idea" {
    need python3
    passes mineput 3 tests/mineput/python/beam.py
    edited tests/mineput/python/beam.py "$tmp/dominance.py" \
        's/^print(most_mines())/print(sweep(0, sys.maxsize)[0][0]["mines"])/' \
        's/lambda child: .*/lambda child: -child["mines"])/'
    passes mineput 2 "$tmp/dominance.py"
}

@test "a bug that an exercise's own case shows first still gets a small failing input" {
    edited "$STEPS"/4-*.c "$tmp/late.c" 's/^int main/int unused/'
    cat >>"$tmp/late.c" <<'END'
#include <time.h>
int main(void) {
    read_board();
    while (clock() < CLOCKS_PER_SEC / 10) {} /* so that the first look is soon over */
    printf("%d\n", most_mines() + (cells > 21));
}
END
    EXERCISE=2 LIMIT='' try 1 mineput "$tmp/late.c"
    says_line '^best-falls-behind +wrong answer'
    says out "Smallest failure found"
    "$BUILD/mineput/validate" <"$FAILED/mineput.in"
}
