# shellcheck shell=bash disable=SC2034
# Time cannot mark these: Python with an idea is slower than C++ without it.
a_position_is="A position is one call of your search, also one that turns back at once.
Add up all the rounds of all the mazes. Filling in the bound's table does not count."

exercise_1() { :; }

exercise_2() {
    idea="a table of pairs" seconds=120
    own_case exercise/needs-pairs 80 10000 # the answers alone have 79 moves
    unseen="Your count of positions is taken on trust."
}

exercise_3() {
    idea="cores" seconds=120
    own_case exercise/needs-cores 16 10000
    own_case exercise/triples-fall-short 14 10000
    unseen="Your count of positions is taken on trust. The judge cannot see that cores are what
brings it down: a bound from four squares at once would too."
}
