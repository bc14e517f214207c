#!/usr/bin/env bats
# `make check-exercises`: each of the queens' passes with its idea, and not without.
CPU_SECONDS=900
. tests/tools/assertions.bash

STEPS=tests/queens/steps

# looking_ahead ROWS: writes $tmp/ahead.c, step 3 with a look at that many more rows.
looking_ahead() {
    local attacked='columns | falling << k | rising >> k'
    edited "$STEPS"/3-*.c "$tmp/ahead.c" \
        "s/^    for (; safe;/for (int k = 1; k <= $1 \&\& row + k < n; k++) @ &/" \
        "s/@/if (!(((1u << n) - 1) \& ~($attacked))) return;/"
}

@test "queens 1: one mend is enough" {
    edited tests/queens/wrong/exercise.c "$tmp/mended.c" \
        's/i < 2 \* n; i++/i < (2 * column[0] == n - 1 ? n : 2 * n); i++/'
    passes queens 1 "$tmp/mended.c"
}

@test "queens 2: steps 2 and 3 pass, and step 1 does not, even counting full boards only" {
    passes queens 2 "$STEPS"/2-*.c
    passes queens 2 "$STEPS"/3-*.c
    falls_short queens 2 "$STEPS"/1-*.c "108,505,112 positions"
    edited "$STEPS"/1-*.c "$tmp/tuned.c" 's/^    visited++;/visited += depth == n;/'
    falls_short queens 2 "$tmp/tuned.c" "39,916,800 positions"
}

@test "queens 3: forward checking passes, and not a look at one, two or three rows" {
    looking_ahead n
    passes queens 3 "$tmp/ahead.c"
    falls_short queens 3 "$STEPS"/3-*.c "2,057 positions"
    for rows in 1 2; do
        looking_ahead "$rows"
        falls_short queens 3 "$tmp/ahead.c" positions
    done
    edited "$STEPS"/3-*.c "$tmp/uncounted.c" 's/^    visited++;/visited += !stop;/'
    falls_short queens 3 "$tmp/uncounted.c" "1,413 positions"
}

@test "queens 4: step 4 passes, and neither step 3 nor forward checking does" {
    passes queens 4 "$STEPS"/4-*.c
    falls_short queens 4 "$STEPS"/3-*.c positions
    looking_ahead n
    falls_short queens 4 "$tmp/ahead.c" positions
}

@test "at n = 14, steps 3 and 4 visit what the lesson says" {
    "$BUILD/queens/steps/3-bit-masks" <<<14 2>&1 >/dev/null | grep -Eq '^27[0-9]{6} positions'
    "$BUILD/queens/steps/4-meet-in-the-middle" <<<14 2>&1 >/dev/null | grep -Eq '^2[0-9]{6} positions'
}

@test "queens 2 to 4: plain Python passes with the idea" {
    need python3
    passes queens 2 tests/queens/python/forward-checking.py
    passes queens 3 tests/queens/python/forward-checking.py
    passes queens 4 tests/queens/python/halves.py
}

@test "a program that reports no positions is told how to, and a time is not taken for them" {
    falls_short queens 2 queens.c "it reports no positions"
    says out 'fprintf(stderr, "%ld positions\n", count);'
    says out "A position is one board"
    edited "$STEPS"/3-*.c "$tmp/timed.c" 's/positions visited/ms/'
    falls_short queens 2 "$tmp/timed.c" "it reports no positions"
    edited "$STEPS"/3-*.c "$tmp/huge.c" 's/%lu positions/1844674407370955161600%lu positions/'
    falls_short queens 2 "$tmp/huge.c" "positions, and at most"
}
