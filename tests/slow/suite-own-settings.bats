#!/usr/bin/env bats
# `make check-suite`: a problem's settings reach the tools, and nothing else in that file does.
# shellcheck disable=SC2016
. tests/tools/own-problem.bash

@test "no variable or function of the settings reaches the judge" {
    start_sum
    c_program sum.c "$RIGHT"
    put tests/sum/settings.bash 'cases=20 accepted=7 P=1000000007 BIN=/ runs=0 problem=x name=y IFS=:
compare() { false; }\nshow() { :; }\nset -e\ncd /\nseconds=2\n'
    try_sum 0 right
    says out "sum: 1 of 1 cases accepted"
    says out "sets cases, which is no setting"
    exits 0 as_user "make check demo bench P=sum"
    says_line '^sum +1 +[0-9.]+'
    put tests/sum/settings.bash 'exit 0\n'
    try_sum 2 right
    says err "settings.bash stops before its end"
}

@test "its own functions still see its variables, and each other" {
    start_sum
    c_program sum.c "$RIGHT"
    c_program tests/sum/reference.c "$RIGHT"
    put tests/sum/generate.c '#include <stdio.h>\nint main(int n, char **v) { printf("%s 1", v[1]); }\n'
    put tests/sum/settings.bash 'input=plus cases="30 40" problem=label
show() { sed "s/$input//"; }
in_judge_form() { show; }
tidy_answer() { show; }
pair() { echo $cases; }
workloads() {
    for input in $cases; do workload "of $input" - generate $input; done
    workload two - pair
}\n'
    put "$tmp/new.in" '7 plus 1\n'
    put "$tmp/new.out" 'plus8\n'
    script_of eight "echo 8"
    try_sum 0 eight "IN='$tmp/new.in'"
    never_says out Note
    never_says out "judged by"
    exits 0 as_user "make bench P=sum RUNS=1"
    for name in "of 30" "of 40" two; do says_line "^sum +$name +[0-9.]+"; done
}

@test "the exercises' file is kept apart too, and may use the settings' variables" {
    start_sum
    put tests/sum/settings.bash 'mine=1\n'
    put tests/sum/exercises.bash 'cases=20\nexercise_1() { idea="it'\''s $cases"; own_case $mine; }\n'
    try_sum 0 right EXERCISE=1
    says out "own cases, for it's 20"
    says out "sum: 2 of 2 cases accepted"
}

@test "a limit that is only the default says how to set the real one" {
    start_sum
    script_of loops 'while :; do :; done'
    put tests/sum/settings.bash '# seconds=2\n'
    try_sum 1 loops
    says out "That time limit is only the default"
    says out "tests/sum/settings.bash"
    try_sum 1 loops TL=1
    never_says out default
    put tests/sum/settings.bash 'ignore=case seconds=1\n'
    try_sum 1 loops
    never_says out default
    c_program "$tmp/large.c" "for (int i = 0; i < 300 << 20; i += 4096) table[i] = 1;" \
        'volatile char table[300 << 20];'
    try_sum 1 large.c TL=9
    says out "That memory limit is only the default"
    echo complete=true >tests/sum/settings.bash
    try_sum 1 large.c TL=9
    never_says out default
}

@test "a setting that is neither true nor false is refused in every tool, and is never run" {
    start_sum
    c_program sum.c "$RIGHT"
    script_of agreed ": >'$tmp/was-run'"
    put tests/sum/settings.bash "complete='$tmp/agreed'\n"
    for goal in "try SRC=sum.c" demo stress bench check; do
        exits 2 as_user "make $goal P=sum"
        cat "$tmp/err" >>"$tmp/out"
        says out "complete must be true or false"
    done
    [ ! -e "$tmp/was-run" ]
}
