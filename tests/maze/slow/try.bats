#!/usr/bin/env bats
# `make check-try`: what the judge says of maze solutions.
. tests/tools/assertions.bash

@test "a right program that is too slow for the crafted cases is told so" {
    LIMIT=0.2 RANDOM_RUNS=5 try 1 maze tests/maze/steps/2-farthest-square.c
    says_line '^5 random cases +accepted'
    says out "harder than the judge's own data"
    says out tests/maze/README.md
    says out "right on all that it finished, too slow on"
    says_line "too slow on [23] crafted cases$"
}

@test "a wrong program is not called right, though the crafted cases are too slow for it" {
    edited tests/maze/steps/2-farthest-square.c "$tmp/joined.c" 's/solved > 0 ?/solved > 99 ?/'
    LIMIT=0.2 try 1 maze "$tmp/joined.c"
    says out "separator line after it is missing"
    never_says out "right on all"
}

@test "C that UVa's -ansi would refuse gets a note, and maze.c none" {
    try 0 maze tests/maze/steps/4-pairs-of-squares.c
    says out "UVa compiles C with -ansi"
    try 0 maze maze.c
    never_says out -ansi
    never_says out newline
}

@test "an answer with no final newline gets a note" {
    edited tests/maze/steps/4-*.c "$tmp/cut.c" \
        's/puts(NAME.plan.i..)/printf("%s%s", i > 1 ? "\\n" : "", NAME[plan[i]])/'
    INPUT=data/maze/sample.in try 0 maze "$tmp/cut.c"
    says out "but UVa rejects it"
}

@test "so does a blank line after the last maze, unless the answer has it too" {
    script_of extra "'$BUILD/all/maze'" echo
    INPUT=data/maze/sample.in try 0 maze "$tmp/extra"
    says out "ends with a blank line too many. That is let pass here, but UVa rejects it"
    # The last maze needs no move. With n = 9, the answer is the file's, laid out as maze.c's.
    printf '%s\n' 2 '' 3 O.O O.O OOO '' 1 O >"$tmp/small.in"
    { head -n 7 "$tmp/small.in" && echo 9 && yes OOOOOOOOO | head -n 9; } >"$tmp/large.in"
    echo north >"$tmp/large.out"
    script_of right "'$BUILD/all/maze'"
    script_of short "echo north"
    INPUT=$tmp try 0 maze "$tmp/right"
    never_says out "UVa rejects"
    INPUT=$tmp/small.in try 0 maze "$tmp/extra"
    says out "a blank line too many"
    INPUT=$tmp/small.in try 0 maze "$tmp/short"
    says out "lacks the blank line"
}

@test "an answer that is too long comes with the command that explains the right one" {
    mistaken maze never-turns-back
    try 1 maze "$tmp"/never-*.c
    says out "moves, but the answer has"
    says out "run ./maze --explain $FAILED/maze.in"
}

@test "a wrong answer shows the smallest failing case" {
    mistaken maze leads-out-the-first-square-only
    try 1 maze "$tmp"/leads-*.c
    says_line '^slow-8 +wrong answer'
    [ "$(head -n 3 "$FAILED/maze.in" | tr -d '\n')" = 14 ] # one maze, of the least size that can fail
}

@test "a main with no return gets a note, and another function with none does not" {
    edited tests/maze/steps/4-*.c "$tmp/other.c" \
        's/^int main/int unused(int k) { if (k) return 1; } &/'
    edited "$tmp/other.c" "$tmp/main.c" '/positions visited/{n;d;}'
    for cc in "$CC" clang; do
        need "$cc"
        CC=$cc INPUT=data/maze/sample.in try 0 maze "$tmp/main.c"
        says out "End main with return 0"
        CC=$cc INPUT=data/maze/sample.in try 0 maze "$tmp/other.c"
        never_says out "return 0"
    done
}
