# shellcheck shell=bash disable=SC2034
# Time cannot mark these: Python with an idea is slower than C++ without it.
a_position_is="Each move that you try makes one position, also if you cut its set at once.
Add up all the rounds of all the mazes. Filling in the bound's table does not count."

exercise_1() { seconds=60; } # the mended program is right, but has no bound

exercise_2() {
    idea="a table of pairs" seconds=120
    own_case exercise/needs-pairs 79 10000 # the least is the length of the answers
    unseen="Your count of positions is taken on trust."
}

exercise_3() {
    idea="cores" seconds=120
    own_case exercise/needs-cores 15 10000
    own_case exercise/triples-fall-short 13 10000
    unseen="Your count of positions is taken on trust. The judge cannot see that cores are what
brings it down: a bound from four squares at once might too."
}
