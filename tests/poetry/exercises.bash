# shellcheck shell=bash disable=SC2034
exercise_1() { :; }

exercise_2() {
    idea="a hashed memo" seconds=10
    chosen_for="room for 32 strings a player"
    own_case large/chain-of-all-64
    chosen_for="cancelled pairs, and a memo that checks whose slot it is"
    own_case exercise/shared-slots
    chosen_for="a hashed memo, with twins"
    own_case large/three-letters
    own_case exercise/needs-memo
    chosen_for="cancelled pairs"
    own_case exercise/needs-pairs
}

exercise_3() {
    exercise_2
    idea="traps"
    unseen="The judge sees only answers, so it cannot tell counting from a good enough guess."
    chosen_for="the rule for when player 2 has no trap"
    own_case exercise/player2-has-no-trap
    chosen_for="the rule for when player 1 has no trap"
    own_case exercise/player1-has-no-trap
}
