# shellcheck shell=bash disable=SC2034
# Time cannot mark these: Python with an idea is slower than C++ without it. Where a count
# is exact, its range leaves room only for counting the empty boards or not.
a_position_is="A position is one board that you build, full or not. Each queen that you place makes
one, also if you then turn back at once."

exercise_1() { :; }

exercise_2() {
    idea="backtracking" seconds=60
    own_case exercise/n-11 1340 5000000 # at least half of its 2,680 boards
    unseen="Your count of positions is taken on trust."
}

exercise_3() {
    idea="forward checking" seconds=60
    a_position_is+=" Fill the rows in order, use safe squares only, and
leave mirror images alone, so that the count is exact."
    own_case n-8 1724 1725
    own_case n-9 7031 7032
    own_case large/n-10 27832 27833
    unseen="At these sizes, a look at just the next four rows gives the same count."
}

exercise_4() {
    idea="meet in the middle" seconds=60
    a_position_is+=" Search each half once, use safe squares only, and
leave mirror images alone, so that the count is exact. Matching halves does not count."
    own_case n-8 1068 1071
    own_case n-9 3676 3679
    own_case large/n-10 11524 11527
    unseen="The count shows that you have built the halves, but not how you match them."
}
