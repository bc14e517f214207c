# What the maze's picture adds to tools/picture/page.awk: the maze, and the answer's path.

BEGIN {
    SQUARE = 18 # pixels
    right_gutter = 36 # room for the name of a move
    style(".wall", "fill:" INK)
    style(".free", "stroke:" PALE)
    style(".answer", "stroke:" SUCCESS ";stroke-width:3;stroke-linejoin:round")
    style(".label.on-answer", "fill:" SUCCESS)
}

function draw_square(cell, left, down, is_inner) {
    rectangle(left, down, SQUARE, SQUARE, cell == "." ? "free" : "wall")
    if (cell == "." && is_inner)
        text(left + SQUARE / 3, down + SQUARE - 4, "", "?")
}

# The trees are of the input's last maze.
function draw_input(    n, r, c, beside) {
    n = length(input_line[input_lines])
    for (r = 0; r < n; r++)
        for (c = 0; c < n; c++)
            draw_square(substr(input_line[input_lines - n + 1 + r], c + 1, 1),
                        MARGIN + c * SQUARE, top + r * SQUARE,
                        r > 0 && c > 0 && r < n - 1 && c < n - 1)
    beside = MARGIN + n * SQUARE + GAP
    text(beside, top + GAP, "", "North is up, and you start on some ?.")
    text(beside, top + GAP + LINE_HEIGHT, "", "Branches go north, south, east, west, from the left.")
    text(beside, top + GAP + 2 * LINE_HEIGHT, "", "The thick green path is the answer.")
    top += (n > 3 ? n : 3) * SQUARE + GAP / 2
}

function decorate(step,    out, node, commands) {
    for (node = 1; node <= nodes; node++)
        if (visited(step, node) && reason_at[step, node] == "out")
            out = node
    commands = "M" place_of(out)
    for (node = out; level[node] > 0; node = parent[node])
        commands = commands " " place_of(parent[node])
    path("answer", commands)
    # The search ends at the answer, so nothing that it visits lies to the right of this path.
    for (node = out; level[node] > 0; node = parent[node])
        draw_label(node, "label on-answer", 0)
}
