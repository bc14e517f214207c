#!/usr/bin/env bats
# `make check-exercises`: each of poetry's passes with its idea, and not without.
CPU_SECONDS=900
. tests/tools/assertions.bash

STEPS=tests/poetry/steps

@test "poetry 1: one mend is enough" {
    edited tests/poetry/wrong/exercise.c "$tmp/mended.c" 's/!tried.end.++/(!letter || &)/'
    passes poetry 1 "$tmp/mended.c"
}

@test "poetry 2: step 4 passes, and step 3 has no room" {
    passes poetry 2 "$STEPS"/4-*.c
    falls_short poetry 2 "$STEPS"/3-*.c chain-of-all-64
}

# That search would take over 30,000,000,000 positions.
@test "poetry 2: with no memo, even poetry.c's traps and move order do not pass" {
    edited poetry.c "$tmp/forgetful.c" 's/if (size(unsaid & starting.player..letter.) < 2)/if (true)/'
    falls_short poetry 2 "$tmp/forgetful.c" "time limit on .*needs-memo"
}

@test "poetry 2: step 4 does not pass without its twins, or without its cancelled pairs" {
    edited "$STEPS"/4-*.c "$tmp/no-twins.c" 's/find(found, ends.i..0., ends.i..1.) < 0/true/'
    falls_short poetry 2 "$tmp/no-twins.c" "time limit.*chosen for a hashed memo, with twins"
    edited "$STEPS"/4-*.c "$tmp/no-pairs.c" '/unsaid = cancel_pairs/d'
    falls_short poetry 2 "$tmp/no-pairs.c" "time limit.*chosen for cancelled pairs"
}

@test "poetry 2: a slot must be checked for whose it is" {
    for part in unsaid letter; do
        edited "$STEPS"/4-*.c "$tmp/careless.c" "s/ && slot->$part == $part//"
        INPUT=data/poetry/exercise/shared-slots.in try 1 poetry "$tmp/careless.c"
        says out "wrong answer"
    done
}

@test "poetry 3: step 5 passes, and not with the rule for one player only" {
    passes poetry 3 "$STEPS"/5-*.c
    edited "$STEPS"/5-*.c "$tmp/half.c" 's/!has_trap(0, said, unsaid)/false/'
    falls_short poetry 3 "$tmp/half.c" "time limit on .*player1-has-no-trap"
}

@test "poetry 3: step 4 does not pass, nor does poetry.c's tuned search without traps" {
    falls_short poetry 3 "$STEPS"/4-*.c "time limit on .*player2-has-no-trap"
    edited poetry.c "$tmp/tuned.c" 's/if (!threats.player. || !wins/if (!wins/'
    falls_short poetry 3 "$tmp/tuned.c" "time limit on .*player2-has-no-trap"
}

@test "poetry 2 and 3: plain Python passes with the idea" {
    need python3
    passes poetry 3 tests/poetry/python/traps.py
    edited tests/poetry/python/traps.py "$tmp/memo.py" 's/return bool(ways_in - ways_out)/return True/'
    passes poetry 2 "$tmp/memo.py"
}
