#!/usr/bin/env bats
# `make check-suite`: a user's checker is believed once it has been seen to say no.
# shellcheck disable=SC2016
. tests/tools/own-problem.bash

@test "a checker that always exits with 0 decides nothing, in any tool" {
    start_hunt
    c_program sum.c "$RIGHT"
    checker 'print("OK" if found == best else "WA")'
    for goal in check stress bench "try SRC=sum.c"; do
        exits 2 as_user "make $goal P=sum RUNS=2"
        cat "$tmp/err" >>"$tmp/out"
        says out "0 if the output is right, and 1 if it is wrong"
    done
    says_line '^1 +not judged +the checker accepts an empty output on every case tried'
    checker 'print("OK" if found == best else "WA")\nsys.exit(found != best)'
    exits 0 as_user "make check stress bench try SRC=sum.c P=sum RUNS=2"
}

@test "nor does one that takes an empty output on every case, whatever else it rejects" {
    need python3
    start_sum
    script_of silent true
    for line in pass 'sys.exit(found == best)' 'sys.exit(any(x != y for x, y in zip(found, best)))'; do
        checker "$line"
        try_sum 2 silent
        says out "since it accepts an empty output on every case tried"
    done
}

@test "but one case that needs an output is enough, however many smaller ones need none" {
    need python3
    start_sum
    for a in 1 2 3 4 5 6 7 8; do add_case $a "$a -$a\n" ''; done
    add_case 9 '20 30\n' '50\n'
    script_of mine 'read -r a b' '[ $((a + b)) = 0 ] || echo $((a + b))'
    checker 'sys.exit(found != best)'
    try_sum 0 mine
    never_says out Note
}

@test "one that takes some junk, and only crashes on the rest, decides nothing" {
    need python3
    start_sum
    checker 'print(int(found[0]) == int(best[0]))'
    try_sum 2 right
    says out "accepts 987654321 for each number, and was never seen to exit with 1"
    add_case 1 '2 3\n' 'odd\n'
    checker 'print("Right" if found[0] == "odd" else "Wrong")\nint(found[0], 36)'
    try_sum 2 right
    says out "never seen to exit with 1"
    checker 'assert found[0].isalpha()'
    try_sum 2 right
    says out "accepts the word nonsense"
}

@test "nor does one that only changes its words for a wrong number" {
    need python3
    start_sum
    script_of constant "echo 42"
    local line says_it='print("OK" if found == best else "WA")'
    local unsound=(
        "if not found or not found[0].lstrip('-').isdigit(): sys.exit(1)\n$says_it"
        "assert int(found[0]) < 99\n$says_it"
        "assert int(found[0]) in (1, 5, 42)\n$says_it"
    )
    for line in "${unsound[@]}"; do
        checker "$line"
        try_sum 2 constant
        says out 'says "WA" for an altered answer, but still exits with 0'
        checker "$line\nsys.exit(found != best)"
        try_sum 0 right
    done
    checker 'print("score", 100 * (found == best))\nsys.exit(len(found) != 1)'
    try_sum 2 constant
    # A no to a number, where the answer has none, is a no to its form only.
    add_case 0 '0 0\n' 'none\n'
    checker "if len(found) != 1 or (best == ['none']) != (found == ['none']): sys.exit(1)\n$says_it"
    try_sum 2 constant
    says out 'says "WA"'
}

@test "a checker may crash or hang on junk, may allow nearly anything, and may say what it likes" {
    need python3
    start_sum
    add_case 0 '0 0\n' '0\n'
    local line sound=(
        'assert int(found[0]) == int(best[0])'
        'while not found[0].isdigit(): pass\nsys.exit(found != best)'
        'print("ok", int(found[0]))\nsys.exit(found[0] == "-1")'
        'sys.exit(len(found) != 1)'
        'sys.exit(2 * (found != best))'
        'sys.exit(2 * (not found))'
        'print("ok, it is", *found)\nsys.exit(not found or not found[0].lstrip("-").isdigit())'
        'sys.exit(given != ["0", "0"] and found != best)'
    )
    for line in "${sound[@]}"; do
        checker "$line"
        try_sum 0 right
        never_says out Note
    done
}

@test "so one is believed that takes any integer that is not in the list" {
    need python3
    start_sum
    add_case 1 '2 3\n' '1\n'
    checker 'x = int(found[0])\nif str(x) in given: sys.exit(1)\nif x != 1: print("ok")'
    try_sum 0 right
    script_of first 'read -r a b' 'echo $a'
    try_sum 1 first
}

@test "one that rejects the answer itself convicts neither the program nor the reference" {
    start_hunt
    checker 'sys.exit(found[:1] != [int(best[0])])'
    script_of unended 'printf 5'
    for program in right unended; do
        try_sum 2 $program
        says_line '^1 +not judged +the output is the answer itself, but the checker rejects it'
        never_says out "wrong answer"
        never_says out reference
    done
    script_of six 'echo 6'
    try_sum 1 six
    # This one is strict, and takes the answer itself.
    checker 'sys.exit(open(sys.argv[2]).read() != "5\\n")'
    try_sum 1 unended
}

@test "a failed assert stops the hunt with its input shown and kept, and says to exit with 1" {
    start_hunt
    checker 'assert found == best'
    try_sum 2 wrong RUNS=6
    says_line '^random, seed 5 +not judged +the checker crashed.*it must exit with 1.*SEED=5 RUNS=1$'
    says out "assert found == best"
    shows "input, kept" "5 2"
    shows "expected, from the reference solver" 7
    shows actual 2
    [ "$(cat "$FAILED/sum.in")" = "5 2" ]
    rm "$FAILED/sum.in"
    c_program sum.c 'printf("%ld\n", a % 5 + b);'
    exits 2 as_user "make stress P=sum RUNS=9"
    says out "not judged: the checker crashed"
    [ "$(cat "$FAILED/sum.in")" = "5 2" ]
}
