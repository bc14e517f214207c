# For a problem with no picture.awk of its own: the start of the input, as text.

BEGIN {
    MOST_INPUT_LINES = 8
    style(".input", "font-family:monospace")
}

function draw_input(    i) {
    for (i = 1; i <= input_lines && i <= MOST_INPUT_LINES; i++) {
        top += GAP
        text(MARGIN, top, "input", input_line[i])
    }
    if (input_lines > MOST_INPUT_LINES)
        text(MARGIN, top += GAP, "input", "...")
    top += GAP / 2
}

function decorate(step) {
}
