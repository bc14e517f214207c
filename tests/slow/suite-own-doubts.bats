#!/usr/bin/env bats
# `make check-suite`: a user's reference beside their answer files, and the doubts that follow a failure.
# shellcheck disable=SC2016
. tests/tools/own-problem.bash

# For sums under 5 it is the right one.
SUBTASK='a, b = map(int, input().split())\nprint(a % 5 + b)\n'

# overflowing: a reference in C that is right unless a is large.
overflowing() {
    c_program tests/sum/reference.c "volatile int large = (int)a * 30000000; a = large / 30000000; $RIGHT"
}

@test "an answer file and the reference must agree, whichever of them the program matches" {
    start_hunt
    put "$tmp/new.in" '6 1\n'
    put "$tmp/new.ans" '7\n'
    put "$tmp/new.out" 'what an editor has saved\n'
    try_sum 0 right "IN='$tmp/new.in'"
    try_sum 1 wrong "IN='$tmp/new.in'"
    put tests/sum/reference.py "$SUBTASK"
    for input in "$tmp/new.in" "$FAILED/sum.in"; do
        for program in right wrong; do
            try_sum 2 $program "IN='$input'"
            says_line ' not judged +(new|sum).ans disagrees with the reference solver: .*"7", found "2"'
        done
    done
    script_of crashes 'exit 3'
    try_sum 1 crashes "IN='$tmp/new.in'"
    rm tests/sum/reference.py
    overflowing
    put "$tmp/new.in" '100 1\n'
    put "$tmp/new.ans" '101\n'
    try_sum 2 right "IN='$tmp/new.in'"
    says out "undefined behaviour (tests/sum/reference.c:8"
}

@test "a program that fails a stored case, and prints what the reference prints, is told so" {
    start_hunt
    add_case mistyped '7 1\n' '9\n'
    try_sum 2 right
    says_times 1 "your program agrees with the reference solver, and the stored answer differs"
    shows expected 9
    shows actual 8
    try_sum 2 right "IN='$FAILED/sum.in'"
    never_says out "wrong answer"
    try_sum 1 wrong
    never_says out Note
    make_sum 1 "try SRC=tests/sum/reference.py"
    c_program sum.c "$RIGHT"
    check_sum 2
    says out "your program agrees with the reference solver"
    says out "reference on data/sum/mistyped.in: disagreement"
}

@test "undefined behaviour on a stored case casts no doubt elsewhere, and make check excuses it" {
    start_hunt
    rm tests/sum/reference.py
    overflowing
    add_case 2 '100 1\n' '101\n'
    script_of late 'read -r a b' 'echo $((a == 7 ? 0 : a + b))'
    try_sum 1 late RUNS=9
    cp .build/sum/reference "$tmp/alike"
    try_sum 1 alike
    c_program sum.c "$RIGHT"
    check_sum 0
    says out "for 1 of 2 cases. On data/sum/2.in, the reference solver has undefined behaviour"
    put tests/sum/settings.bash 'workloads() { workload large - generate 100 3; }\n'
    make_sum 2 bench
    says err "the reference solver has undefined behaviour"
}

@test "make check lets a reference refuse cases, but not crash on every one" {
    start_hunt
    c_program sum.c "$RIGHT"
    add_case 2 '40 1\n' '41\n'
    put tests/sum/reference.py 'a, b = map(int, input().split())\nassert a < 20\nprint(a + b)\n'
    check_sum 0
    rm data/sum/1.*
    check_sum 2
    says out "It answers no case"
    rm tests/sum/reference.py
    c_program tests/sum/reference.c "volatile int all = 1 << a; $RIGHT"
    check_sum 0
    says out "1 << 40"
}

@test "a reference builds with a compiler that has no sanitizers" {
    start_sum
    write_plain_cc
    c_program tests/sum/reference.c "$RIGHT"
    put "$tmp/new.in" '6 1\n'
    try_sum 1 wrong "IN='$tmp/new.in' CC='$tmp/plain-cc'"
}

@test "the sanitizers are asked only after a failure is shown, about the reference as it now is" {
    start_sum
    overflowing
    put "$tmp/new.in" '6 1\n'
    try_sum 0 right "IN='$tmp/new.in'"
    [ ! -e .build/sanitize ]
    put "$tmp/new.in" '100 1\n'
    script_of my-cc "case \$* in *=address*) cp '$tmp/out' '$tmp/so-far' ;; esac" "exec $CC \"\$@\""
    try_sum 2 right "IN='$tmp/new.in' CC='$tmp/my-cc'"
    grep -q "your program prints" "$tmp/so-far"
    c_program tests/sum/reference.c 'printf("%ld\n", a % 32 + b);'
    try_sum 1 right "IN='$tmp/new.in' CC='$tmp/my-cc'"
}

@test "a doubt is about the input that is shown, which may have been cut down" {
    start_hunt
    rm tests/sum/reference.py
    c_program tests/sum/reference.c "volatile int most = INT_MAX; most += a == 8; $RIGHT" '#include <limits.h>'
    put tests/sum/shrink.py 'import sys\nprint("6 1")\nsys.exit(sys.argv[1] != "0")\n'
    try_sum 1 wrong "SEED=8 RUNS=1"
    put tests/sum/shrink.py 'import sys\nprint("8 1")\nsys.exit(sys.argv[1] != "0")\n'
    try_sum 2 wrong "SEED=9 RUNS=1"
    says out "(random, seed 9, cut down): disagreement"
}

@test "a step that differs from a user's reference is no wrong answer either" {
    start_hunt
    c_program sum.c "$RIGHT"
    c_program tests/sum/steps/1-plain.c "$RIGHT"
    put tests/sum/reference.py "$SUBTASK"
    put "$tmp/new.in" '6 1\n'
    make_sum 1 "steps IN='$tmp/new.in'"
    says_line '^1-plain .* disagreement: .* either may be wrong'
    add_case 2 '7 1\n' '8\n'
    make_sum 2 "steps IN='$tmp/new.in'"
}

# The problem is then to print the best value and a witness, here the word "so". The checker reads only
# the value from ANSWER, and fails as testlib does if that is beaten.
with_witnesses() {
    start_hunt
    add_case 1 '2 3\n' "$1\n"
    checker 'if found[1:] != ["so"] or int(found[0]) < int(best[0]): sys.exit(1)
sys.exit(3 if int(found[0]) > int(best[0]) else 0)'
    script_of right 'read -r a b' 'echo $((a + b)) so'
    script_of wrong 'read -r a b' 'echo $((a % 5 + b)) so'
}

@test "a reference or a stored answer that holds only the value is sound" {
    with_witnesses 5
    c_program sum.c 'printf("%ld so\n", a + b);'
    for pair in 5: '5 so:' '5:so'; do
        add_case 1 '2 3\n' "${pair%:*}\n"
        put tests/sum/reference.py "print(sum(map(int, input().split())), '${pair#*:}')\n"
        try_sum 1 wrong RUNS=9
        says_line '^random, seed 7 +disagreement'
        never_says out Note
        exits 0 as_user "make check stress try SRC=sum.c P=sum RUNS=3"
    done
    add_case 1 '2 3\n' '5 so\n'
    put tests/sum/reference.py 'print(sum(map(int, input().split())))\n'
    script_of bare 'echo 5'
    try_sum 1 bare
}

@test "one that beats a stored answer, or falls short of it, is doubted" {
    with_witnesses '5 so'
    for error in '+ 1' '- 1'; do
        for witness in so ""; do
            put tests/sum/reference.py "print(sum(map(int, input().split())) $error, '$witness')\n"
            try_sum 2 right RUNS=3
            says out "differs from the stored answer to data/sum/1.in"
            never_says out "wrong answer"
            says out "input, kept in"
        done
    done
    # This checker lets a better value pass.
    checker 'sys.exit(not found or int(found[0]) < int(best[0]))'
    put tests/sum/reference.py 'print(sum(map(int, input().split())) + 1, "so")\n'
    try_sum 2 right RUNS=3
}

@test "a checker that lets a better value pass hides no answer file that beats the reference" {
    with_witnesses '5 so'
    checker 'sys.exit(found[1:] != ["so"] or int(found[0]) < int(best[0]))'
    put "$tmp/new.in" '6 1\n'
    put "$tmp/new.ans" '7 so\n'
    put tests/sum/reference.py "${SUBTASK/+ b/+ b, \'so\'}"
    try_sum 2 wrong "IN='$tmp/new.in'"
    put tests/sum/reference.py "$SUBTASK"
    try_sum 1 wrong "IN='$tmp/new.in'"
    try_sum 0 right "IN='$tmp/new.in'"
}

@test "two bare values may be spelt differently, but must be the same" {
    with_witnesses 5
    checker 'sys.exit(found[1:] != ["so"] or float(found[0]) != float(best[0]))'
    put tests/sum/reference.py 'print("%.1f" % sum(map(int, input().split())))\n'
    put "$tmp/new.in" '6 1\n'
    put "$tmp/new.ans" '7.00\n'
    try_sum 0 right "IN='$tmp/new.in'"
    put "$tmp/new.ans" '7.50\n'
    try_sum 2 right "IN='$tmp/new.in'"
}

@test "where a checker reads no answer, a reference that never prints serves, and is not doubted" {
    start_hunt
    checker 'sys.exit(found != [str(int(given[0]) + int(given[1]))])'
    put tests/sum/reference.py ''
    try_sum 0 right RUNS=6
    try_sum 1 wrong RUNS=6
    put tests/sum/reference.py 'if input() == "2 3": print(5)\n'
    try_sum 2 wrong RUNS=6
    says out "printed nothing"
}

@test "a checker that hangs on the reference's output has seen no difference" {
    start_hunt
    put tests/sum/reference.py 'a, b = map(int, input().split())\nprint("+5" if (a, b) == (2, 3) else a + b)\n'
    checker 'while "+5" in found + best: pass\nsys.exit(found != best)'
    try_sum 1 wrong RUNS=6
}

@test "where a checker decides, a mistyped value is told from a wrong program in the same way" {
    with_witnesses 6
    try_sum 2 right
    says out "your program agrees with the reference solver"
    script_of low 'echo 4 so'
    try_sum 1 low
}

@test "a reference may refuse a case, be slow, err on an illegal one, or have another right answer" {
    start_hunt
    add_case refused '100 1\n' '101\n'
    add_case illegal '-1 1\n' '0\n'
    put tests/sum/validate.py 'assert "-" not in input()\n'
    add_case slow '1000 1\n' '1001\n'
    checker 'sys.exit(int(found[0]) != int(best[0]))'
    put tests/sum/reference.py 'a, b = map(int, input().split())
assert a != 100\nwhile a == 1000: pass\nprint("+%d" % (abs(a) + b))\n'
    try_sum 0 right RUNS=6
    never_says out Note
    script_of sly 'read -r a b' 'echo $((a == 4 ? 0 : a + b))'
    try_sum 1 sly RUNS=6
    says_line '^random, seed 4 +disagreement'
}

# counting_reference STATEMENT: it writes down each run, and then comes to that.
counting_reference() {
    : >"$tmp/runs"
    c_program tests/sum/reference.c "fputs(\"\\n\", fopen(\"$tmp/runs\", \"a\")); fflush(NULL); $1 $RIGHT" \
        '#include <unistd.h>'
}

@test "a doubt takes a bounded number of cases, not just the smallest, and a bounded time" {
    start_sum
    for a in $(seq 940 1239); do add_case "$a" "$a 1\n" "$((a + 1))\n"; done
    put "$tmp/new.in" '6 1\n'
    counting_reference ""
    try_sum 1 wrong "IN='$tmp/new.in'"
    [ "$(wc -l <"$tmp/runs")" -le 52 ] # two are for that input, since the sanitizers are asked
    counting_reference "usleep(400000);"
    try_sum 1 wrong "IN='$tmp/new.in'"
    [ "$(wc -l <"$tmp/runs")" -le 10 ]
    counting_reference ""
    try_sum 1 wrong
    [ "$(wc -l <"$tmp/runs")" -eq 1 ] # on the failure that is shown, of 300
    counting_reference "a %= 1000;"
    try_sum 2 wrong "IN='$tmp/new.in'"
}

@test "nor does it wait for a reference that is slow on a stored case" {
    start_sum
    add_case mistyped '70 1\n' '9\n'
    put "$tmp/new.in" '6 1\n'
    c_program tests/sum/reference.c "while (a == 70 && clock() < CLOCKS_PER_SEC) {} $RIGHT" '#include <time.h>'
    try_sum 1 right
    try_sum 1 wrong "IN='$tmp/new.in'"
}
