#!/usr/bin/env bats
# `make check-try`: the choices that the judge makes between verdicts, failures and cases.
# shellcheck disable=SC2016
. tests/tools/own-problem.bash

@test "a checker's failure is neither a right answer nor a wrong one" {
    start_sum
    put tests/sum/check.c 'int main(void) { return 3; }\n'
    try_sum 2 right
    says_line '^1 +not judged +the checker failed: exit 3'
    says out "0 of 1 cases accepted"
    put tests/sum/check.c 'int main(void) { return 2; }\n'
    script_of six "echo 6"
    try_sum 1 six
    says_line '^1 +wrong answer'
}

@test "a checker of Kattis's kind is named as that" {
    start_sum
    for status in 42 43; do
        put tests/sum/check.c "int main(void) { return $status; }\n"
        try_sum 2 right
        says_line "^1 +not judged +the checker is Kattis's kind"
    done
}

@test "a failure of the checker that compares lines is no verdict either" {
    start_sum
    script_of padded "echo '5 '"
    try_sum 0 padded
    script_of broken "exit 3"
    cp "$tmp/broken" .build/check
    try_sum 2 padded
    says_line '^1 +not judged'
}

@test "the sanitizers take the cases at the limits first, then the quick ones, each quickest first" {
    [ "$(uname)" != Darwin ] || skip "a Mac's linker takes no such weak name"
    start_sum
    add_case 1 '20 0\n' '20\n'
    add_case 2 '0 0\n' '0\n'
    add_case 3 '90 0\n' '90\n'
    add_case limit-1 '120 0\n' '120\n'
    add_case limit-2 '60 0\n' '60\n'
    put tests/sum/settings.bash 'at_the_limits="limit*"\n'
    # It takes a milliseconds. Under the sanitizers it only writes that number down.
    c_program "$tmp/spy.c" "if (__asan_init) fprintf(fopen(\"$tmp/order\", \"a\"), \"%ld \", a);
        else while (clock() < a * CLOCKS_PER_SEC / 1000) {}
        $RIGHT" $'#include <time.h>\nextern void __asan_init(void) __attribute__((weak));'
    try_sum 0 spy.c
    [ "$(cat "$tmp/order")" = "60 120 0 20 " ]
    says out "the sanitizers left out 1 of 5 cases"
    rm tests/sum/settings.bash "$tmp/order"
    try_sum 0 spy.c
    [ "$(cat "$tmp/order")" = "120 0 20 " ] # with none named, the slowest stands for them
}

# cuts_down_to NUMBER: from the case "9 0", by a shrinker that takes 1 from the first number.
cuts_down_to() {
    try_sum 1 mine
    says out "Smallest failure found (1, cut down): disagreement"
    [ "$(cat "$FAILED/sum.in")" = "$1 0" ]
}

@test "a failure is cut down only to inputs that are legal, and fail in the same way" {
    start_sum
    add_case 1 '9 0\n' '9\n'
    c_program tests/sum/reference.c "$RIGHT"
    put tests/sum/shrink.c '#include <stdio.h>\nint main(int argc, char **argv) {
        if (argv[argc - 1][0] != 48) return 1;
        printf("%c 0\\n", getchar() - 1);\n}\n'
    script_of mine 'read -r a b' 'echo $((a < 2 ? a : 0))'
    cuts_down_to 2
    script_of mine 'read -r a b' 'echo 0' '[ $a -ge 4 ]'
    cuts_down_to 4
    c_program tests/sum/validate.c 'return a < 6;'
    cuts_down_to 6
}

@test "the smallest failure must fail on each of four last runs" {
    start_sum
    put tests/sum/settings.bash 'all_inputs_stored=true\n'
    # Run 1 is the case, and run 2 sees that its failure comes back.
    for lucky_run in 6 7; do
        : >"$tmp/runs"
        script_of mine "echo >>'$tmp/runs'" "[ \$(wc -l <'$tmp/runs') -ne $lucky_run ] || echo 5"
        try_sum 1 mine
        says_times $((lucky_run == 6)) "comes and goes"
        says_times $((lucky_run == 7)) "Smallest failure found"
    done
}

@test "a wrong answer is shown before a time limit, whichever comes first or is smaller" {
    start_sum
    script_of mine 'read -r a b' 'while [ $a = 2 ]; do :; done' 'echo 0'
    for name in 0 2; do
        add_case $name '1000 1000\n' '2000\n'
        try_sum 1 mine TL=0.1
        says_line '^1 +time limit'
        says out "Failure as found ($name): wrong answer"
        rm data/sum/$name.*
    done
}
