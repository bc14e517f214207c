#!/usr/bin/env bats
# What only queens.c does. `make sanitize` runs these too.
. tests/tools/assertions.bash

@test "a failed write stops a long listing at once" {
    ulimit -t 5
    exits 1 without_output "$BIN/queens" <<<18
    says err "queens: line 1: cannot write"
}

# Such blocks make the splitting go deep, and run out of diagonals. At n = 13 the middle
# queen holds some of those diagonals.
@test "--count is right with blocks so small that most lists are split" {
    altered queens "s/WORDS = 4, BLOCK = WORD_BITS \* WORDS/WORDS = 1, BLOCK = 4/"
    for n in 12 13 14; do
        exits 0 "$tmp/queens" --count "data/queens/count/n-$n.in"
        same "data/queens/count/n-$n.out" "$tmp/out"
    done
}

@test "a block is as large as the lesson says" {
    words=$(sed -n 's/.*WORD_BITS = 64, WORDS = \([0-9]*\),.*/\1/p' queens.c)
    grep -q "block of $((64 * words)) tops" tests/queens/README.md
}

@test "the lesson's vectors are the diagonals of its four halves" {
    awk 'function vector(kind, half, first,    d, text) {
             for (d = first; d < first + 3; d++) text = text " " ((kind, half, d) in holds)
             return text
         }
         /^    (falling|rising) +[0-9] [0-9] / {
             for (i = 2; i <= NF; i++) holds[$1, int(i / 2), $i]
         }
         END {
             split("top A,top B,bottom C,bottom D", name, ",")
             for (h = 1; h <= 4; h++)
                 printf "    %-12s%s    %s\n", name[h],
                     vector("falling", h, 3), vector("rising", h, 2)
         }' tests/queens/README.md >"$tmp/expected"
    grep -E '^    (top|bottom) [A-D] ' tests/queens/README.md >"$tmp/shown"
    same "$tmp/expected" "$tmp/shown"
}
