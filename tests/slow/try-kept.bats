#!/usr/bin/env bats
# `make check-try`: the failure that is kept, and what it is judged by when it is given to IN.
. tests/tools/own-problem.bash

# replay STATUS PROGRAM
replay() {
    try_sum "$1" "$2" "IN='$FAILED/sum.in'"
}

@test "a kept failure is judged again by its own answer, and never by an old one" {
    start_sum
    add_case 2 '7 1\n' '8\n'
    try_sum 1 wrong
    replay 1 wrong
    shows "expected, from sum.ans" 8
    replay 0 right
    put "$FAILED/sum.in" '1 1\n'
    touch -t 203701010000 "$FAILED/sum.in"
    replay 2 right
    says out "sum.ans is older than its input"
    put "$FAILED/sum.out" '2\n'
    replay 0 right
    put "$tmp/new.in" '9 1\n'
    put "$tmp/new.out" '10\n'
    try_sum 1 wrong "IN='$tmp/new.in'"
    replay 0 right
    put "$tmp/other.in" '8 1\n'
    script_of crashes "exit 3"
    try_sum 1 crashes "IN='$tmp/other.in'"
    [ "$(cd "$FAILED" && echo *)" = "sum-1 sum.actual sum.in" ]
}

@test "its answer is one more answer file, which the reference or NAME.c must match" {
    start_sum
    add_case 1 '2 3\n' '6\n'
    try_sum 1 right
    add_case 1 '2 3\n' '5\n'
    replay 1 right
    says out "judged by sum.ans alone"
    c_program sum.c "$RIGHT"
    replay 2 right
    says out "sum.ans disagrees with sum.c"
    c_program tests/sum/reference.c "$RIGHT"
    replay 2 right
    says out "sum.ans disagrees with the reference solver"
}

@test "a mended stored answer takes the place of the kept one" {
    start_sum
    script_of zero "echo 0"
    for answer in 6 5; do
        add_case 1 '2 3\n' "$answer\n"
        try_sum 1 zero
    done
    replay 0 right
}

@test "an answer of the user's own stays as long as its input does" {
    start_sum
    script_of crashes "exit 3"
    put "$tmp/new.in" '7 1\n'
    try_sum 1 crashes "IN='$tmp/new.in'"
    put "$FAILED/sum.in" '7 1\r\n'
    put "$FAILED/sum.out" '9\r\n'
    replay 1 wrong
    try_sum 1 crashes "IN='$tmp/new.in'"
    printf '9\r\n' | same - "$FAILED/sum.out"
    put "$FAILED/sum.out" '8\n' # and no copy of it has come to go first
    replay 0 right
    try_sum 1 crashes
    [ ! -e "$FAILED/sum.out" ]
}

# holds FOLDER FILES: just those are in it, in the folder of failures.
holds() {
    [ "$(cd "$FAILED/$1" && echo *)" = "$2" ]
}

@test "a typed case is moved aside by the next failure, and one that is untouched is replaced" {
    start_sum
    script_of zero "echo 0"
    add_case 2 '7 1\n' '8\n'
    for program in zero wrong wrong zero; do
        try_sum 1 $program
        never_says out moved
    done
    holds . "sum.actual sum.ans sum.expected sum.in"
    for number in 1 2; do
        put "$FAILED/sum.in" "9 $number\n"
        put "$FAILED/sum.out" "$((9 + number))\n"
        try_sum 1 zero
        says out "moved to $FAILED/sum-$number: sum.in sum.out"
    done
    holds sum-1 "sum.in sum.out"
    try_sum 0 right "IN='$FAILED/sum-1'"
    [ "$(cat "$FAILED/sum.in")" = "2 3" ]
}

@test "so is any one file of theirs, with its input, whatever it holds and whatever its date" {
    start_sum
    script_of zero "echo 0"
    try_sum 1 zero
    put "$FAILED/sum.ans" '6\n'
    touch -t 200001010000 "$FAILED/sum.ans"
    try_sum 1 zero
    holds sum-1 "sum.ans sum.in"
    [ "$(cat "$FAILED/sum-1/sum.ans" "$FAILED/sum.ans" | xargs)" = "6 5" ]
    put "$FAILED/sum.in" '1 4\n'
    touch -t 203701010000 "$FAILED/sum.ans" # typed again, and it happens to be the same
    try_sum 1 zero
    holds sum-2 "sum.ans sum.in"
    put "$FAILED/sum.expected" 'my notes\n'
    replay 1 zero
    holds sum-3 "sum.expected sum.in"
}

@test "a typed case that has failed in its turn is still theirs, also to make stress" {
    start_hunt
    put "$FAILED/sum.in" '9 1\n'
    put "$FAILED/sum.ans" '10\n'
    replay 1 wrong
    never_says out moved
    c_program sum.c 'puts("0");'
    make_sum 1 stress
    holds sum-1 "sum.ans sum.in"
}
