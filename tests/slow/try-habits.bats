#!/usr/bin/env bats
# `make check-try`: programs as people really write them, with their files, headers and slips.
# shellcheck disable=SC2016
. tests/tools/own-problem.bash

# either_way PROBLEM: C that uses the problem's files if it finds the first.
either_way() {
    printf 'if (fopen("%s.in", "r")) { %s }' "$1" "$(files_only "$1")"
}

files_only() {
    printf 'freopen("%s.in", "r", stdin); freopen("%s.out", "w", stdout);' "$1" "$1"
}

@test "a program that uses files only if it finds one passes, and one that needs them does not" {
    those_that has steps
    for p in $those; do
        RANDOM_RUNS=3 try_with 0 "$p" "$(either_way "$p")"
        INPUT=$(sample_of "$p") try_with 1 "$p" "$(files_only "$p")"
        says out "printed nothing, but wrote the file $p.out"
        INPUT=$(sample_of "$p") try_with 0 "$p" "freopen(\"$p.in\", \"r\", stdin);"
    done
}

@test "so it is in any language, and its wrong answer is then shown" {
    need python3
    start_sum
    add_case 2 '7 1\n' '8\n'
    local start='import os, sys
if os.path.exists("sum.in"): sys.stdin, sys.stdout = open("sum.in"), open("sum.out", "w")
a, b = map(int, input().split())'
    put "$tmp/mine.py" "$start\nprint(a + b)\n"
    try_sum 0 mine.py
    put "$tmp/mine.py" "$start\nprint(a % 5 + b)\n"
    try_sum 1 mine.py
    shows actual 3
    put "$tmp/mine.py" 'open("sum.out", "w").write(str(sum(map(int, open("sum.in").read().split()))))\n'
    try_sum 1 mine.py
    says out "printed nothing, but wrote the file sum.out"
}

@test "one that only complains without its file is told why it had none, in every tool" {
    start_hunt
    c_program sum.c "$RIGHT"
    edited sum.c "$tmp/mine.c" "s/^int main.*/& $(either_way sum) else return !puts(\"cannot open\");/"
    cp "$tmp/mine.c" sum.c
    for goal in "try SRC=sum.c" check stress; do
        exits 2 as_user "make -s $goal P=sum"
        says out "was judged in an empty folder. Where it found sum.in"
        says out "wrote the file sum.out"
    done
    try_sum 1 wrong
    never_says out "empty folder"
}

@test "and for NAME.c and the helpers, in every tool" {
    start_sum
    c_program sum.c "$(either_way sum) $RIGHT"
    cp sum.c "$tmp/mine.c"
    c_program tests/sum/reference.c "$(either_way sum) $RIGHT"
    printf '#include <stdio.h>\nint main(int argc, char **argv) { %s printf("%%s 1\\n", argv[1]); }\n' \
        "$(either_way sum)" >tests/sum/generate.c
    exits 0 as_user "make check demo bench stress try P=sum SRC='$tmp/mine.c' RUNS=3"
    says out "No mistake showed in 3 random cases"
    try_sum 1 wrong RUNS=9
}

@test "once that is known, each case gets one run, and a program with nothing to print keeps its file" {
    start_sum
    add_case 0 '0 0\n' ''
    add_case 2 '1 1\n' '2\n'
    add_case 3 '1 2\n' '3\n'
    script_of mine "echo >>'$tmp/runs'" '[ ! -f sum.in ] || exec >sum.out' 'read -r a b' \
        '[ $a = 0 ] || echo $((a + b))'
    try_sum 0 mine
    [ "$(wc -l <"$tmp/runs")" -eq 7 ] # 2 for the silent case, 3 for the next, and then 1 each
    script_of mine ': >log' 'read -r a b <sum.in || exit 0' '[ $a = 0 ] || echo $((a + b))'
    try_sum 0 mine
    : >"$tmp/runs"
    script_of mine "echo >>'$tmp/runs'" ': >sum.out' 'cat sum.in >sum.out'
    try_sum 1 mine
    [ "$(wc -l <"$tmp/runs")" -eq 10 ] # 4 cases, 1 try with no file, and 5 to see the failure again
}

@test "a header beside the source goes before the system's in quotes, and after them in brackets" {
    need "$CXX"
    start_sum
    put "$tmp/search.h" '#define ONE 1\n'
    put "$tmp/bits/stdc++.h" '#define TWO 2\n'
    put "$tmp/library/three.h" '#define THREE 3\n'
    put "$tmp/stdlib.h" '#error not this one\n'
    for name in mine.c mine.cpp; do
        c_program "$tmp/$name" "a *= THREE - TWO == ONE; $RIGHT" \
            $'#include "search.h"\n#include "bits/stdc++.h"\n#include <library/three.h>'
        try_sum 0 $name
        never_says out Precompiling
    done
    put "$tmp/library/three.h" 'not C\n'
    try_sum 1 mine.c
    says_line "^$tmp/library/three.h:1:"
}

@test "the cause of a link error is shown, however many warnings come first" {
    start_sum
    local unused
    for count in 1 40; do
        unused=$(seq -f 'int unused_%g;' $count)
        c_program "$tmp/mine.c" "$unused int missing(void); return missing();"
        try_sum 1 mine.c
        says_line 'undefined.*missing|_missing'
        c_program "$tmp/mine.c" "$unused puts(\"error: none\", 1 / 0); return undeclared;"
        try_sum 1 mine.c
        says_line 'error:.*undeclared'
    done
}
