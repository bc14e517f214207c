#!/usr/bin/env bats
# `make check-try`: how a failure is shown. The problem here is to print the input.
. tests/tools/own-problem.bash

# fails_on TEXT COMMAND: the program is that filter.
fails_on() {
    add_case 1 "$1\n" "$1\n"
    script_of mine "$2"
    try_sum 1 mine
}

@test "long outputs are shown round the line that differs, on one screen, and are kept whole" {
    start_sum
    fails_on "$(seq 1001 1500)" "sed 312s/1312/x/"
    shows expected "  310 | 1310" "  311 | 1311" "> 312 | 1312" "  313 | 1313" "  314 | 1314"
    shows actual "  310 | 1310" "  311 | 1311" "> 312 | x" "  313 | 1313" "  314 | 1314"
    [ "$(wc -l <"$tmp/out")" -le 24 ]
    exits 1 as_user "$(sed -n 's/^To see all: //p' "$tmp/out")"
    [ "$(xargs <"$tmp/out")" = "312c312 < 1312 --- > x" ]
    script_of mine "while :; do :; done"
    try_sum 1 mine TL=0.1
    [ "$(cd "$FAILED" && echo *)" = "sum.ans sum.in" ]
}

@test "an output that ends early or late is marked there, and short ones stay whole" {
    start_sum
    fails_on "$(seq 50)" "head -n 2"
    shows actual "  1 | 1" "  2 | 2" ">   | (it ends here)"
    fails_on "$(seq 50)" "cat; echo 51"
    shows expected "  49 | 49" "  50 | 50" ">    | (it ends here)"
    fails_on "$(seq 10)" "sed s/9/x/"
    shows actual 1 2 3 4 5 6 7 8 x 10
    never_says out "To see all"
}

@test "an empty output is a short one" {
    start_sum
    fails_on 7 "exit 3"
    shows expected 7
    never_says out "To see all"
    fails_on "$(seq 50)" true
    says out "To see all"
}

@test "a place far along a line is pointed at, also inside a word and after odd characters" {
    start_sum
    local zeros thirty
    zeros=$(printf %02000000d 0) thirty=$(printf %030d 0)
    fails_on "\\\\\\\\\\0303\\0251 ${zeros}7$zeros" "tr 7 8"
    shows actual "> 1 | ...${thirty}8${thirty:1}..." \
        "${thirty//0/ }         ^ character 2000005 of 4000005"
}

@test "the place is the first that the settings do not forgive, in each file" {
    start_sum
    put tests/sum/settings.bash 'ignore=spacing tolerance=0.001\n'
    fails_on "$(seq -s ' ' 500)" "sed 's/ 2 / 2.0001 /; s/ 312 / x /' | tr ' ' '\n'"
    says_line '^> 312 \| x$'
    says_line '^> 1 \| .* 311 312 313 '
    says out "^ character 1137 of"
}

@test "a problem's own checker tells no place, and debugging lines do not fill the screen" {
    start_sum
    put tests/sum/check.c 'int main(void) { return 1; }\n'
    fails_on "$(seq 500)" "sed s/312/x/; seq 1000 >&2"
    shows actual 1 2 3 4 5
    says out "To see all: diff"
    shows "standard error" 996 997 998 999 1000
    seq 1000 | same - "$FAILED/sum.stderr"
}
