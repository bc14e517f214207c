#!/usr/bin/env bats
# The checker and the other tools, as they treat maze.
. tests/tools/assertions.bash

@test "the checker takes any shortest escape and nothing else" {
    verdict maze four-right-answers 0 'north\n'
    verdict maze four-right-answers 0 'west\r\n'
    verdict maze sample 1 'east\n' "from row 2, column 2 you are still inside"
    verdict maze sample 1 'north\nwest\n' "from row 3, column 3 you are still inside"
    verdict maze untidy/no-count-many-mazes 0 "$(cat data/maze/untidy/no-count-many-mazes.out)"
    verdict maze untidy/byte-order-mark 1 '' "still inside"
    verdict maze sample 1 'east\nnorth\nnorth\n' "3 moves, but the answer has 2"
    verdict maze sample 2 'east\nup\n' '"up" is not a move'
    verdict maze sample 0 'east\nnorth\n\n \n'
    verdict maze sample 2 'east\nnorth\n\nwest\n' "more text follows"
    verdict maze sample 1 '\neast\nnorth\n' "a blank line too many"
    verdict maze no-move-between-moves 1 "$(grep . data/maze/no-move-between-moves.out)" \
        "separator line after it is missing"
}

@test "the replayer catches a wrong picture or move" {
    replay_rejects maze sample '3s/?/./' "exactly where you might be"
    replay_rejects maze sample 's/east/west/' "exactly where you might be"
    replay_rejects maze sample 11q "until all are out"
}

@test "built with UVa's -ansi line" {
    $CC maze.c -lm -pipe -ansi -DONLINE_JUDGE -o "$tmp/maze"
    check_folder data/maze "$tmp/maze"
}
