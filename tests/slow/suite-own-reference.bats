#!/usr/bin/env bats
# `make check-suite`: a user's reference solver convicts a program only where it is sure.
# shellcheck disable=SC2016
. tests/tools/own-problem.bash

# For sums under 5 it is the right one.
SUBTASK='a, b = map(int, input().split())\nprint(a % 5 + b)\n'

# brute_force [STATEMENT]: a reference in C that counts the subsets of a things, so as to print a + b.
# The generator's a is under 9, but 100 at size 3.
brute_force() {
    need python3
    start_sum
    put tests/sum/generate.py 'import sys\nseed, size = map(int, sys.argv[1:])
print(100 if size == 3 else seed % 9, size)\n'
    c_program tests/sum/reference.c "${1:-int subsets = 1 << a;}
        for (a = 0; subsets > 1; subsets /= 2) a++;
        $RIGHT" '#include <math.h>'
}

@test "undefined behaviour ends a brute force's reach, and it still convicts on smaller inputs" {
    brute_force
    script_of late 'read -r a b' 'echo $((a == 7 ? 0 : a + b))'
    try_sum 0 right RUNS=9
    says_line 'undefined behaviour \(tests/sum/reference.c:8: shift exponent 100 .* at size 3, on seed 3'
    says out "No mistake showed in 6 random cases"
    try_sum 1 late RUNS=9
    says_line '^random, seed 7 +wrong answer .*; judged by the reference solver'
    shows "expected, from the reference solver" 8
}

@test "so does a table that is too small, or a double that is too large, and in C++ too" {
    brute_force 'static volatile int table[9]; int subsets = 1 << table[a * a * a / 64] + a % 9;'
    try_sum 0 right RUNS=6
    says out "out of bounds"
    c_program tests/sum/reference.c "volatile int all = pow(2, a); a = log2(all > 0 ? all : 1); $RIGHT" \
        '#include <math.h>'
    try_sum 0 right RUNS=6
    says out "is outside the range"
    need "$CXX"
    rm tests/sum/reference.c
    c_program tests/sum/reference.cpp "std::vector<long> sums(9); if (a > 8) b = sums[9] + 1; $RIGHT" \
        '#include <vector>'
    try_sum 0 right RUNS=6
    says out "heap-buffer-overflow"
}

@test "a crash there ends its reach too, but only if the sanitizers name a cause" {
    brute_force 'volatile long zero = a != 100; int subsets = 1 << a / zero;'
    try_sum 0 right RUNS=6
    says out "division by zero"
    c_program tests/sum/reference.c "if (a == 100) abort(); $RIGHT"
    try_sum 2 right RUNS=6
    says_line '^random, seed 3 +not judged +the reference solver crashed'
    [ "$(cat "$FAILED/sum.in")" = "100 3" ]
}

@test "a case past its reach casts no doubt on it, and is judged by its own answer, in every tool" {
    brute_force
    add_case 2 '40 1\n' '41\n'
    script_of late 'read -r a b' 'echo $((a == 7 ? 0 : a + b))'
    try_sum 1 late RUNS=9
    never_says out differs
    script_of rubbish 'read -r a b' 'echo $((a % 32 + b))'
    try_sum 1 rubbish
    cp data/sum/2.in "$tmp"
    try_sum 2 right "IN='$tmp/2.in'"
    says_line '^2 +not judged +the reference solver has undefined behaviour'
    cp data/sum/2.ans "$tmp"
    try_sum 0 right "IN='$tmp/2.in'"
    says out "judged by 2.ans alone"
    c_program sum.c "$RIGHT"
    exits 0 as_user "make check stress P=sum RUNS=9"
    says out "for 1 of 2 cases. On data/sum/2.in, the reference solver has undefined behaviour"
    says out "So the rest are of size 2"
    put tests/sum/settings.bash 'workloads() { workload large - generate 3 3; }\n'
    exits 2 as_user "make bench P=sum"
    says err "no answer for large: the reference solver has undefined behaviour"
}

@test "the sanitizers are asked only when it is contradicted, and about the reference as it now is" {
    brute_force
    try_sum 0 right RUNS=2
    [ ! -e .build/sanitize ]
    try_sum 0 right RUNS=3
    c_program tests/sum/reference.c 'printf("%ld\n", a % 32 + b);'
    try_sum 1 right RUNS=3
}

@test "undefined behaviour at the smallest size is no reach, and lets no wrong program pass" {
    brute_force
    script_of late 'read -r a b' 'echo $((a == 7 ? 0 : a + b))'
    for overflow in 'late:a == 7' 'wrong:a != 100'; do
        c_program tests/sum/reference.c "volatile int most = INT_MAX; most += ${overflow#*:}; $RIGHT" \
            '#include <limits.h>'
        try_sum 2 "${overflow%:*}" "SEED=5 RUNS=3"
        says out "your program and the reference solver disagree"
        never_says out "ran with no answer"
        says out "even at the smallest size"
    done
}

@test "a reference that differs from a stored answer goes on answering, and convicts nobody" {
    start_hunt
    add_case 2 '7 1\n' '8\n'
    put tests/sum/reference.py "$SUBTASK"
    try_sum 0 right RUNS=4
    says out "differs from the stored answer to data/sum/2.in"
    says out 'Either may be wrong: line 1: expected "8", found "3"'
    shows "the stored answer" 8
    shows "the reference solver prints" 3
    says out "No mistake showed in 4 random cases"
    try_sum 2 right RUNS=9
    says_line '^random, seed 5 +not judged +your program and the reference solver disagree'
    shows "your program prints" 7
    never_says out "wrong answer"
    [ "$(cat "$FAILED/sum.in")" = "5 2" ]
    try_sum 2 right "IN='$FAILED/sum.in'"
    script_of crashes 'exit 3'
    try_sum 1 crashes "IN='$FAILED/sum.in'"
    c_program sum.c "$RIGHT"
    exits 0 as_user "make stress P=sum RUNS=3"
    exits 2 as_user "make stress P=sum RUNS=9"
    says out "sum.c and the reference solver disagree, and the reference solver differs"
    check_sum 2
    says out "reference on data/sum/2.in: disagreement"
}

@test "it then gives way to an answer file, which it goes before otherwise" {
    start_hunt
    put "$tmp/new.in" '6 1\n'
    put "$tmp/new.ans" '7\n'
    put tests/sum/reference.py "$SUBTASK"
    try_sum 1 right "IN='$tmp/new.in'"
    says out "judged by the reference solver; new.ans disagrees"
    add_case 2 '7 1\n' '8\n'
    try_sum 0 right "IN='$tmp/new.in'"
    try_sum 1 wrong "IN='$tmp/new.in'"
    shows "expected, from new.ans" 7
}

@test "a program that fails a stored case, and prints what the reference prints, is told so" {
    start_hunt
    add_case mistyped '7 1\n' '9\n'
    try_sum 2 right
    says_line '^mistyped +not judged +your program agrees with the reference solver'
    shows expected 9
    shows actual 8
    try_sum 1 wrong
    never_says out "agrees with"
    exits 2 as_user "make -s try P=sum SRC=tests/sum/reference.py"
    says_line '^mistyped +wrong answer'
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
        says_line '^random, seed 5 +wrong answer'
        never_says out Note
        exits 0 as_user "make check stress try SRC=sum.c P=sum RUNS=3"
    done
    add_case 1 '2 3\n' '5 so\n'
    put tests/sum/reference.py 'print(sum(map(int, input().split())))\n'
    script_of bare 'echo 5'
    try_sum 1 bare
}

@test "one that beats a stored answer, or falls short of it, convicts nobody" {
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
    says_line '^random, seed 4 +wrong answer'
}

# counting_reference STATEMENT: it writes down each run, and then comes to that.
counting_reference() {
    : >"$tmp/runs"
    c_program tests/sum/reference.c "fputs(\"\\n\", fopen(\"$tmp/runs\", \"a\")); fflush(NULL); $1 $RIGHT" \
        '#include <unistd.h>'
}

@test "its trial takes a bounded number of cases, not just the smallest, and a bounded time" {
    start_sum
    for a in $(seq 940 1239); do add_case "$a" "$a 1\n" "$((a + 1))\n"; done
    put "$tmp/new.in" '6 1\n'
    counting_reference ""
    try_sum 1 wrong "IN='$tmp/new.in'"
    [ "$(wc -l <"$tmp/runs")" -le 52 ] # two are for that input, since the sanitizers are asked
    counting_reference "usleep(400000);"
    try_sum 1 wrong "IN='$tmp/new.in'"
    [ "$(wc -l <"$tmp/runs")" -le 10 ]
    counting_reference "for (volatile long n = a; n > 99;) {}"
    try_sum 1 wrong "IN='$tmp/new.in'"
    [ "$(wc -l <"$tmp/runs")" -le 5 ]
    counting_reference ""
    try_sum 1 wrong
    [ "$(wc -l <"$tmp/runs")" -le 7 ] # on the first stored cases that the program fails
    counting_reference "a %= 1000;"
    try_sum 2 wrong "IN='$tmp/new.in'"
}
