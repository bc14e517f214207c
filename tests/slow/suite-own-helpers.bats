#!/usr/bin/env bats
# `make check-suite`: a user's helpers, in any of their languages, and when they go wrong.
. tests/tools/own-problem.bash

PYTHON_REFERENCE='print(sum(map(int, input().split())))\n'
PYTHON_GENERATOR='import sys\nprint(sys.argv[1], sys.argv[2])\n'

start_with_python() {
    need python3
    start_sum
}

@test "each helper may be in Python, with a module beside it" {
    start_with_python
    put tests/sum/reference.py "$PYTHON_REFERENCE"
    put tests/sum/generate.py 'import sys, offset\nprint(int(sys.argv[1]) + offset.BY, 1)\n'
    put tests/sum/offset.py 'BY = 8\n'
    put tests/sum/validate.py 'assert int(input().split()[0]) != 5\n'
    put tests/sum/shrink.py 'import sys\nif sys.argv[1] != "0": sys.exit(1)
print(int(input().split()[0]) - 1, 1)\n'
    try_sum 0 right RUNS=3
    says out "No mistake showed in 3 random cases"
    never_says out "Only stored"
    never_says out "is not used"
    try_sum 1 wrong RUNS=3
    says out "Smallest failure found (random, seed 1, cut down)"
    [ "$(cat "$FAILED/sum.in")" = "6 1" ]
    [ ! -e tests/sum/__pycache__ ]
}

@test "or in C++, or in C that is not strict, and a change of language is noticed" {
    need "$CXX"
    start_with_python
    put tests/sum/reference.py 'print(5)\n'
    put tests/sum/generate.cpp '#include <bits/stdc++.h>
int main(int, char **argv) { std::cout << argv[1] << " 1" << std::endl; }\n'
    c_program "$tmp/reference.c" "a *= M_PI > 3; $RIGHT" '#include <math.h>'
    try_sum 1 right RUNS=6
    rm tests/sum/reference.py
    cp -p "$tmp/reference.c" tests/sum
    try_sum 0 right RUNS=6
    try_sum 1 wrong RUNS=6
    says out "Failure as found (random, seed 5)"
    never_says out Smallest
    add_case 1 '2 3\n' '5.0\n'
    put tests/sum/settings.bash 'tolerance=0\n'
    c_program sum.c 'printf("%ld.00\n", a + b);'
    exits 0 as_user "make check stress P=sum RUNS=4"
}

@test "a helper in another language is refused by name, and any other program gets a note" {
    start_sum
    for name in Reference.java generate.rs check; do
        put "tests/sum/$name" 'anything\n'
        try_sum 2 right
        says err "tests/sum/$name cannot be used"
        rm "tests/sum/$name"
    done
    put tests/sum/brute.cpp 'anything\n'
    put tests/sum/check.h 'anything\n'
    put data/sum/check.py 'anything\n'
    try_sum 0 right
    says out "tests/sum/brute.cpp is not used"
    says out "not read, starting with data/sum/check.py"
    never_says out check.h
}

@test "a helper that does not build is named by its own file" {
    start_with_python
    put tests/sum/check.py 'if\n'
    exits 2 as_user "make -s try P=sum SRC='$tmp/right'"
    says err 'File "tests/sum/check.py", line 1'
    c_program sum.c "$RIGHT"
    check_sum 2
    says out "tests/sum/check.py does not build"
}

@test "with no hunt, the closing lines say that only stored cases ran" {
    start_sum
    try_sum 0 right
    tail -n 2 "$tmp/out" | grep -q "^Only stored cases ran"
}

@test "a checker is asked even if the output is the stored answer, and is quoted once" {
    start_with_python
    script_of silent true
    add_case 1 '2 3\n' ''
    add_case 2 '1 1\n' ''
    put tests/sum/check.py 'import sys\na, b = map(int, open(sys.argv[1]).read().split())
print("on output")\nprint("on error", file=sys.stderr)
sys.exit(open(sys.argv[2]).read().split() != [str(a + b)])\n'
    try_sum 1 silent
    says out "0 of 2 cases"
    says_times 1 "on output"
    says_times 1 "on error"
    cp -R data/sum "$tmp/outside"
    try_sum 0 right "IN='$tmp/outside'"
    c_program sum.c "$RIGHT"
    check_sum 0
}

@test "a checker that crashes or hangs judges nothing" {
    start_with_python
    add_case 2 '1 1\n' '2\n'
    put tests/sum/check.py 'print(1 // 0)\n'
    try_sum 2 right
    says_line '^1 +not judged +the checker crashed'
    says_times 1 ZeroDivisionError
    put tests/sum/check.py 'import os\nos.abort()\n'
    try_sum 2 right
    says_line '^1 +not judged +the checker crashed: signal 6'
    put tests/sum/check.py 'while True: pass\n'
    try_sum 2 right
    says_line '^1 +not judged +the checker hangs'
    says_line '^2 +not judged +the checker has hung'
}

@test "a reference that is too slow for a case is given up on, and that is said" {
    start_sum
    add_case 2 '1000 1\n' '1001\n'
    add_case 3 '2000 1\n' '2001\n'
    add_case 4 '3 1000\n' '1003\n'
    c_program tests/sum/reference.c "for (volatile long n = a; n > 99;) {} $RIGHT"
    cp -R data/sum "$tmp/outside"
    put "$tmp/outside/5.in" '3000 1\n'
    try_sum 2 right "IN='$tmp/outside'"
    says_line '^2 +accepted .* judged by 2.ans alone, since the reference solver hangs, or takes over 2 s'
    says_line '^3 +accepted .* the reference solver hangs, or takes over 0.1 s'
    says_line '^4 +accepted .* MB$'
    says_line '^5 +not judged +the reference solver hangs, or takes over 10 s'
    c_program sum.c "$RIGHT"
    check_sum 0
    says out "sum: gave up on the reference solver for 2 of 4 cases"
    c_program tests/sum/reference.c 'puts("5");'
    check_sum 2
    says out "reference on data/sum/2.in: disagreement"
}

@test "a generator, a validator or a shrinker that goes wrong is named" {
    start_with_python
    put tests/sum/reference.py "$PYTHON_REFERENCE"
    put tests/sum/generate.py 'import missing\n'
    try_sum 2 right
    says err "the generator, given 1 1, crashed"
    says err "No module named"
    put tests/sum/generate.py "$PYTHON_GENERATOR"
    put tests/sum/shrink.py 'import missing\n'
    try_sum 1 wrong
    says out "Failure as found"
    says_line "since the shrinker crashed.*No module named"
    put tests/sum/validate.py 'raise SystemExit(42)\n'
    try_sum 2 right
    says out "the validator refuses (exit 42)"
}
