#!/usr/bin/env bats
# The checker and the other tools, as they treat poetry.
. tests/tools/assertions.bash

@test "the checker allows other line ends, and no other answer" {
    verdict poetry sample 0 'Game 1: player2 \r\nGame 2: player1'
    verdict poetry sample 1 'Game 1: player2\n' 'line 2: expected "Game 2: player1"'
    verdict poetry sample 1 "$(printf 'a%98sz' '')" ' z" (100 characters)'
}

@test "the validator draws the line at 10 games of 9 strings" {
    for start in '11' '1\n10'; do
        exits 1 "$BUILD/poetry/validate" < <(printf '%b\n' "$start")
        says err "past the judge's limits"
    done
}

@test "the replayer catches an illegal or poor move" {
    replay_rejects poetry cancelled-pair '2s/: .*/: no such string/' "string of their own"
    replay_rejects poetry cancelled-pair '1s/player2/player1/' "plays perfectly"
    replay_rejects poetry cancelled-pair "s/stuck on '.'/stuck on 'z'/" "ends up stuck"
}
