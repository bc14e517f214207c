# What poetry's picture adds to tools/picture/page.awk: the hands, whose turn it is on each
# level, and who wins from each position.

BEGIN {
    left_gutter = 80
    mark_drop = 11
    STONE = 4 # its radius
    style(".won-by-1", "stroke:" INK ";fill:" INK)
    style(".won-by-2", "stroke:" INK ";fill:#fff")
    style(".band", "fill:" INK ";opacity:.05")
}

# The trees are of the input's last game.
function draw_input(    i, player, hand, string) {
    for (i = 2; i <= input_lines; i++) {
        string = input_line[i]
        if (string ~ /^[0-9]/) {
            player = player == 1 ? 2 : 1
            hand[player] = ""
        } else {
            hand[player] = hand[player] " " substr(string, 1, 1) substr(string, length(string))
        }
    }
    for (player = 1; player <= 2; player++) {
        top += LINE_HEIGHT
        circle(MARGIN + STONE, top - 5, STONE, "won-by-" player)
        text(MARGIN + GAP, top, "", "is a position that player " player " wins. Player " player \
                                    " holds" (hand[player] == "" ? " nothing" : hand[player]))
    }
    top += GAP / 2
}

function mover_at(node) {
    return 1 + level[node] % 2
}

# `said` lists who has said what, as in "1ab1ac2ba". It is sorted, since the order is no
# part of a position.
function after_saying(said, entry,    at) {
    for (at = 1; at <= length(said) && substr(said, at, 3) < entry; at += 3)
        continue
    return substr(said, 1, at - 1) entry substr(said, at)
}

# Minimax over the step's tree, which draws each winner. A leaf's reason tells its own.
function draw_winners(step, node, said,    mover, position, reason, winner, i, below) {
    mover = mover_at(node)
    position = said SUBSEP substr(label[node], 2)
    reason = reason_at[step, node]
    winner = mover == 1 ? 2 : 1
    if (reason == "in the memo")
        winner = winner_of[position]
    if (reason ~ /has no trap/)
        winner = reason ~ /player1/ ? 1 : 2
    for (i = 1; i <= children[node]; i++) {
        below = child[node, i]
        if (!visited(step, below))
            continue
        if (draw_winners(step, below, after_saying(said, mover label[below])) == mover)
            winner = mover
    }
    circle(x(node), y(node), column_width > 2 * STONE ? STONE : STONE / 2, "won-by-" winner)
    return winner_of[position] = winner
}

function decorate(step,    turn, down, winner) {
    for (turn = 0; turn < depth[root[step]]; turn++) {
        down = root_height + turn * LEVEL_HEIGHT
        if (turn % 2 == 0)
            rectangle(MARGIN, down, page_width - 2 * MARGIN, LEVEL_HEIGHT, "band")
        text(MARGIN + 4, down + LEVEL_HEIGHT - 7, "small", "player " (1 + turn % 2) " says")
    }
    winner = draw_winners(step, root[step], "")
    text(x(root[step]) + 2 * STONE, root_height - 2, "small", "player " winner " wins")
}
