#!/usr/bin/env bats
# `make check-suite`: a user's NAME.c and generator are not taken on trust.
# shellcheck disable=SC2016
. tests/tools/own-problem.bash

@test "where NAME.c is the only oracle, the two disagree, and that is doubted" {
    start_hunt
    rm tests/sum/reference.py
    c_program sum.c 'printf("%ld\n", a % 5 + b);'
    try_sum 2 right RUNS=9
    says_line "^random, seed 7 +disagreement +the output differs from sum.c's, and either may be wrong"
    says out "Nothing vouches for sum.c"
    never_says out "wrong answer"
    shows "sum.c prints" 3
    shows "your program prints" 8
    [ "$(cat "$FAILED/sum.in")" = "7 1" ]
    try_sum 2 right "IN='$FAILED/sum.in'"
    says out "differs from sum.c's"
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
    try_sum 1 wrong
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

@test "one that writes its input to a file, or nowhere, stops the hunt" {
    start_hunt
    c_program sum.c "$RIGHT"
    for name in data.in sum.in; do
        put tests/sum/generate.py "import sys\nprint(sys.argv[1], 1, file=open('$name', 'w'))\n"
        for goal in stress "try SRC=sum.c"; do
            make_sum 2 "$goal"
            says err "the generator writes the file $name"
        done
    done
    put tests/sum/generate.py ''
    try_sum 2 right
    says err "the generator prints nothing"
    put tests/sum/generate.py 'import sys\nprint(sys.argv[1], 1)\nopen("log", "w")\n'
    try_sum 0 right RUNS=3
}

@test "one whose inputs go round with the seed repeats them in the hunt, but not in make stress" {
    start_hunt
    c_program sum.c "$RIGHT"
    put tests/sum/generate.py 'import sys\nprint(int(sys.argv[1]) % 3, sys.argv[2])\n'
    make_sum 0 "stress RUNS=9"
    never_says out generator
    try_sum 0 right RUNS=9
    says out "the generator repeats its inputs"
}

@test "one with no reference is told of that" {
    start_hunt
    rm tests/sum/reference.py
    try_sum 2 right
    says_line '^random, seed 1 +not judged +there is no reference solver'
    says out "tests/sum/reference.c, .cpp or .py"
}

@test "one that does not follow its seed is named, and SEED= is then not offered" {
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

@test "a seeded Python generator may loop over a set of strings" {
    start_hunt
    put tests/sum/generate.py 'import sys
print("".join({str(i) for i in range(1, 10)}), sys.argv[1])\n'
    try_sum 0 right RUNS=3
    never_says out Note
}

@test "a random input that the validator refuses is shown and kept, whoever could answer it" {
    start_hunt
    put tests/sum/validate.py 'a, b = map(int, input().split())\nassert a != 4, "a may not be four"\n'
    script_of crashes 'read -r a b' '[ $a != 4 ] && echo $((a + b))'
    for program in right crashes; do
        rm -f "$FAILED/sum.in"
        try_sum 2 $program
        says_line '^random, seed 4 +not judged +the generator made an input that the validator refuses'
        says out "AssertionError: a may not be four"
        shows "input, kept" "4 1"
        [ "$(cat "$FAILED/sum.in")" = "4 1" ]
        c_program sum.c "$RIGHT"
    done
    try_sum 0 right RUNS=3
}
