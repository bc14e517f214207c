# What MinePut's picture adds to tools/picture/page.awk: the board, what the labels mean, which
# blank each level decides, and the path to a best placement.

BEGIN {
    SQUARE = 24 # pixels, unless the board is too wide for that
    left_gutter = 56 # room for "blank 10"
    style(".digit", "fill:" INK ";stroke:" PALE)
    style(".limit", "fill:#fff;font-weight:bold;text-anchor:middle")
    style(".blank", "stroke:" PALE)
    style(".mined", "stroke:" PALE ";fill:" SUCCESS ";fill-opacity:.3")
    style(".small.number", "text-anchor:middle")
    style(".answer", "stroke:" SUCCESS ";stroke-width:3;stroke-linejoin:round")
    style(".label.on-answer", "fill:" SUCCESS)
}

function mines_in(choices) {
    return gsub(/\*/, "", choices)
}

# Of two placements with as many mines, the one with the earlier mine: "*" sorts before ".".
function is_better(choices, other) {
    if (mines_in(choices) != mines_in(other))
        return mines_in(choices) > mines_in(other)
    return choices < other
}

# The leaf of the step's best placement.
function answer_of(step,    node, best) {
    for (node = 1; node <= nodes; node++)
        if (visited(step, node) && reason_at[step, node] == "complete")
            if (!best || is_better(label[node], label[best]))
                best = node
    return best
}

function last_step_drawn(    step) {
    for (step = steps; is_left_out[step]; step--)
        continue
    return step
}

function draw_square(left, down, side, class, words) {
    rectangle(left, down, side, side, class)
    if (side == SQUARE)
        text(left + side / 2, down + side - 7, class == "digit" ? "limit" : "small number", words)
}

function draw_board(placement,    width, side, r, c, cell, left, down, blanks) {
    width = length(input_line[1])
    side = int((page_width - 2 * MARGIN) / width)
    if (side > SQUARE)
        side = SQUARE
    for (r = 1; r <= input_lines; r++)
        for (c = 1; c <= width; c++) {
            cell = substr(input_line[r], c, 1)
            left = MARGIN + (c - 1) * side
            down = top + (r - 1) * side
            if (cell != ".") {
                draw_square(left, down, side, "digit", cell)
            } else {
                cell = substr(placement, ++blanks, 1)
                draw_square(left, down, side, cell == "*" ? "mined" : "blank", blanks)
            }
        }
    top += input_lines * side
}

function caption(words) {
    top += LINE_HEIGHT
    text(MARGIN, top, "", words)
}

function draw_input() {
    draw_board(label[answer_of(last_step_drawn())])
    caption("Dark squares are digits. The blanks are numbered, and green ones hold the mines " \
            "of a best placement.")
    caption("Each level of a tree decides one blank: no mine to the left, and a mine to the right.")
    caption("A label lists the choices so far: \"*.\" is a mine on blank 1, and none on blank 2.")
    caption("The thick green path leads to the answer.")
    top += GAP / 2
}

# Under its leaf, but not off the page.
function name_the_answer(leaf,    mines, words, wide, left) {
    mines = mines_in(label[leaf])
    words = mines (mines == 1 ? " mine" : " mines")
    wide = LABEL_LETTER_WIDTH * length(words)
    left = x(leaf) - wide / 2
    if (left + wide > page_width)
        left = page_width - wide
    text(left, y(leaf) + GAP + 3, "label on-answer", words)
}

function decorate(step,    blank, leaf, node, commands) {
    for (blank = 1; blank <= depth[root[step]]; blank++)
        text(MARGIN, root_height + blank * LEVEL_HEIGHT + 4, "small", "blank " blank)
    leaf = answer_of(step)
    commands = "M" place_of(leaf)
    for (node = leaf; level[node] > 0; node = parent[node])
        commands = commands " " place_of(parent[node])
    path("answer", commands)
    name_the_answer(leaf)
}
