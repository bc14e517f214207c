#!/usr/bin/env bats
# `make check-suite`: a user's checker, solvers and generator are tried before they are believed.
# shellcheck disable=SC2016
. tests/tools/own-problem.bash

# start_hunt: with a right reference, and a generator that prints its seed and size.
start_hunt() {
    need python3
    start_sum
    put tests/sum/generate.py 'import sys\nprint(sys.argv[1], sys.argv[2])\n'
    put tests/sum/reference.py 'print(sum(map(int, input().split())))\n'
}

# checker LINE: in Python, which has the three files' words as `given`, `found` and `best`.
checker() {
    put tests/sum/check.py "import sys
given, found, best = (open(path).read().split() for path in sys.argv[1:])\n$1\n"
}

@test "a checker that always exits with 0 decides nothing, in any tool" {
    start_hunt
    c_program sum.c "$RIGHT"
    checker 'print("OK" if found == best else "WA")'
    for goal in check stress bench "try SRC=sum.c"; do
        exits 2 as_user "make $goal P=sum RUNS=2"
        cat "$tmp/err" >>"$tmp/out"
        says out "0 if the output is right, and 1 if it is wrong"
    done
    says_line '^1 +not judged +the checker accepts nonsense'
    checker 'print("OK" if found == best else "WA")\nsys.exit(found != best)'
    exits 0 as_user "make check stress bench try SRC=sum.c P=sum RUNS=2"
}

@test "nor does one that is silent, is upside down, or prints a score and crashes on some nonsense" {
    need python3
    start_sum
    for line in pass 'sys.exit(found == best)' 'print(int(int(found[0]) == int(best[0])))'; do
        checker "$line"
        try_sum 2 right
        says out "The checker accepts nonsense"
    done
    add_case 1 '2 3\n' 'odd\n'
    checker 'print("Right" if found[0] == best[0] else "Wrong: " + found[0])'
    try_sum 2 right
    says out "The checker accepts nonsense"
}

@test "a checker may crash or hang on nonsense, and may allow nearly anything" {
    need python3
    start_sum
    add_case 0 '0 0\n' '0\n'
    local line sound=(
        'assert int(found[0]) == int(best[0])'
        'while not found[0].isdigit(): pass\nsys.exit(found != best)'
        'print("ok", int(found[0]))\nsys.exit(found[0] == "-1")'
        'print(int(found[0]), "will do")'
        'sys.exit(len(found) != 1)'
        'sys.exit(found == given)'
        'sys.exit(found not in (best, []))'
        'sys.exit(given != ["0", "0"] and found != best)'
    )
    for line in "${sound[@]}"; do
        checker "$line"
        try_sum 0 right
        never_says out Note
    done
}

@test "a reference that contradicts a stored answer is named, and convicts nobody" {
    start_hunt
    add_case 2 '7 1\n' '8\n'
    put tests/sum/reference.py 'a, b = map(int, input().split())\nprint(a % 5 + b)\n'
    put "$tmp/new.in" '6 1\n'
    try_sum 2 right RUNS=9
    says_line '^random, seed 1 +not judged +the reference solver is wrong on data/sum/2.in'
    says out 'expected "8", found "3"'
    never_says out "wrong answer"
    try_sum 2 wrong "IN='$tmp/new.in'"
    c_program sum.c "$RIGHT"
    exits 2 as_user "make stress P=sum RUNS=2"
    says err "the reference solver is wrong on data/sum/2.in"
}

@test "only before it convicts is it tried on the large cases, however many come first" {
    start_hunt
    add_case long "7 1$(printf '%5000s' '')\n" '8\n'
    script_of sly 'read -r a b' 'echo $((a == 4 ? 0 : a + b))'
    try_sum 1 sly RUNS=9
    says_line '^random, seed 4 +wrong answer'
    put tests/sum/reference.py 'a, b = map(int, input().split())\nprint(a % 5 + b)\n'
    try_sum 0 right RUNS=4
    never_says out Note
    for a in 1 2 3 4 5 6 7 8; do add_case "small-$a" "0 $a\n" "$a\n"; done
    try_sum 2 right RUNS=9
    says_line '^random, seed 5 +not judged +the reference solver is wrong on data/sum/long.in'
    c_program sum.c "$RIGHT"
    exits 2 as_user "make stress P=sum RUNS=9"
    says err "wrong on data/sum/long.in"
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

@test "where NAME.c is the only oracle, the two disagree and neither is convicted" {
    start_hunt
    rm tests/sum/reference.py
    c_program sum.c 'printf("%ld\n", a % 5 + b);'
    try_sum 2 right RUNS=9
    says_line '^random, seed 5 +not judged +your program and sum.c disagree'
    never_says out "wrong answer"
    grep -A 3 -e '--- sum.c prints' "$tmp/out" >"$tmp/both"
    [ "$(xargs <"$tmp/both")" = "--- sum.c prints 2 --- your program prints 7" ]
    [ "$(cat "$FAILED/sum.in")" = "5 2" ]
    try_sum 2 right "IN='$FAILED/sum.in'"
    says out "sum.c disagree"
    script_of crashes 'exit 3'
    try_sum 1 crashes "IN='$FAILED/sum.in'"
    c_program sum.c "$RIGHT"
    try_sum 0 right RUNS=9
}

@test "a failure that is sure is shown before a disagreement, and is not cut down to one" {
    start_hunt
    rm tests/sum/{reference,generate}.py
    put tests/sum/shrink.py 'import sys\nprint("6 1")\nsys.exit(sys.argv[1] != "0")\n'
    c_program sum.c "$RIGHT"
    put data/sum/0.in '7 1\n'
    add_case 2 '17 1\n' '18\n'
    put data/sum/3.in '8 1\n'
    try_sum 2 wrong
    says out "Failure as found (2): wrong answer"
    says out "cut down no further"
    [ "$(cat "$FAILED/sum.in")" = "17 1" ]
}

@test "a generator that never seeds its random numbers is named" {
    start_hunt
    rm tests/sum/generate.py
    local generator='#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) {
        SEEDING printf("%d 1\\n", rand() % 1000);\n}\n'
    put tests/sum/generate.c "${generator/SEEDING/}"
    try_sum 0 right RUNS=9
    says out "The generator gave the same input for every seed"
    never_says out "No mistake showed"
    c_program sum.c "$RIGHT"
    exits 0 as_user "make stress P=sum RUNS=3"
    says out "but the generator repeats its inputs"
    # This one is sound, though it has only one input of each of the smaller sizes.
    put tests/sum/generate.c "${generator/SEEDING/if (atoi(argv[2]) == 3) srand(atoi(argv[1]));}"
    try_sum 0 right RUNS=9
    says out "No mistake showed in 9 random cases"
    never_says out Note
}

@test "so is one that does not follow its seed, and SEED= is then not offered" {
    start_hunt
    put tests/sum/generate.py 'import random\nprint(random.randint(5, 10 ** 9), 1)\n'
    try_sum 0 right RUNS=3
    says out "two different inputs for seed 1"
    never_says out "add SEED="
    # These two show it only where the program fails, and only after a while.
    put tests/sum/generate.py 'import random, sys
print(random.randint(5, 10 ** 9) if sys.argv[2] == "3" else sys.argv[1], 1)\n'
    try_sum 1 wrong RUNS=3
    says out "two different inputs for seed 3"
    never_says out "add SEED="
    put tests/sum/generate.py "import os, sys\nprint(sys.argv[1], int(os.path.exists('$tmp/later')))\n"
    script_of clock 'read -r a b' "[ \$a != 3 ] || : >'$tmp/later'" 'echo $((a + b))'
    try_sum 0 clock RUNS=3
    says out "two different inputs for seed 1"
}
