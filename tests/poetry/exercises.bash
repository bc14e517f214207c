# shellcheck shell=bash disable=SC2034
exercise_1() { :; }

exercise_2() {
    idea="a hashed memo" seconds=10
    own_case large/chain-of-all-64
    own_case exercise/shared-slots
    own_case large/three-letters
    own_case exercise/needs-memo
    own_case exercise/needs-pairs
}

exercise_3() {
    exercise_2
    idea="traps"
    unseen="The judge sees only answers, so it cannot tell counting from a good enough guess."
    own_case exercise/player2-has-no-trap
    own_case exercise/player1-has-no-trap
}
