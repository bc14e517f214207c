# Draws the page: the input, a tree for each step, and the legend. `top` is how far down the
# drawing has got. The environment has the TITLE, and the names of two files: the INPUT, and
# a list of the steps LEFT_OUT, to which this adds.
#
# A problem's own picture.awk, or else plain.awk, supplies two functions:
#   draw_input()    draws input_line[1..input_lines], and moves `top` past it.
#   decorate(step)  adds to a tree, after its branches and before its marks and labels.
# It may also set `left_gutter` and `right_gutter`, pixels kept free beside the trees, and
# `mark_drop`, how far below its leaf a mark is drawn.

BEGIN {
    GAP = 14 # between the parts of the page
    LABEL_GAP = 7
    LEAST_MARK = 5 # tenths of its full size
}

function draw_title(step, names,    words) {
    words = names ": " lines[step] (lines[step] == 1 ? " position" : " positions")
    if (searches[step] > 1)
        words = words " in the last of " searches[step] " searches (" total[step] " in all)"
    top += LINE_HEIGHT
    text(MARGIN, top, "title", words)
}

# One element for the branches of each node: those that the step visits, or else the rest.
function draw_branches(step, node, of_visited,    i, below, commands) {
    for (i = 1; i <= children[node]; i++) {
        below = child[node, i]
        if (visited(step, below) == of_visited)
            commands = commands "M" place_of(node) " " place_of(below)
    }
    if (commands != "")
        path("", commands)
    for (i = 1; i <= children[node]; i++)
        draw_branches(step, child[node, i], of_visited)
}

function draw_label(node, class, on_the_left,    wide) {
    wide = LABEL_LETTER_WIDTH * length(label[node])
    text(x(node) + (on_the_left ? -LABEL_GAP - wide : LABEL_GAP), y(node) - 3, class, label[node])
    has_label[node] = 1
}

function has_room_for_label(node) {
    return leaves[node] * column_width > 2 * (LABEL_LETTER_WIDTH * length(label[node]) + LABEL_GAP)
}

# In tenths. A mark shrinks where it has little room, but a success never does.
function size_of_mark(node, reason,    tenths) {
    tenths = int(10 * leaves[node] * column_width / MARK_WIDTH)
    return kind_of(reason) == "success" ? 10 : tenths < LEAST_MARK ? LEAST_MARK : tenths
}

function draw_marks_and_labels(step,    node, reason) {
    for (node = 1; node <= nodes; node++) {
        if (!visited(step, node))
            continue
        reason = reason_at[step, node]
        if (reason != "")
            draw_mark(x(node), y(node) + mark_drop, reason, size_of_mark(node, reason))
        if (level[node] > 0 && !(node in has_label) && has_room_for_label(node))
            draw_label(node, "label", x(node) < x(parent[node]))
    }
}

function draw_tree(step) {
    place_tree(step, top + GAP)
    split("", has_label)
    element("<g class=\"unvisited\">")
    draw_branches(step, root[step], 0)
    element("</g>")
    element("<g class=\"visited\">")
    draw_branches(step, root[step], 1)
    element("</g>")
    decorate(step)
    draw_marks_and_labels(step)
    top = root_height + LEVEL_HEIGHT * depth[root[step]] + mark_drop + GAP
}

# Steps that search alike share one tree.
function draw_steps(    step, names) {
    for (step = 1; step <= steps; step++) {
        if (is_left_out[step])
            continue
        names = names name[step]
        if (step < steps && !is_left_out[step + 1] && same_trace(step, step + 1)) {
            names = names " and "
        } else {
            draw_title(step, names)
            draw_tree(step)
            names = ""
        }
    }
}

# Writes an entry's words, and returns where its sign goes. Entries wrap round.
function legend_entry(words,    sign, wide) {
    wide = 2 * GAP + LETTER_WIDTH * length(words) + GAP
    if (legend_end == 0 || legend_end + wide > PAGE_WIDTH) {
        legend_end = MARGIN
        top += LINE_HEIGHT
    }
    sign = legend_end + GAP / 2
    text(sign + GAP, top + 5, "", words)
    legend_end += wide
    return sign
}

function legend_line(class, words,    sign) {
    sign = legend_entry(words)
    path(class, "M" point(sign - GAP / 2, top) "h" GAP)
}

function draw_legend(    i, sign) {
    legend_line("visited", "visited")
    legend_line("unvisited", "visited by another step")
    for (i = 1; i <= legend_kinds; i++) {
        sign = legend_entry(legend_words[kind_of(legend_reason[i])])
        draw_mark(sign, top, legend_reason[i], 10)
    }
}

function name_steps_left_out(    list, step, line) {
    list = ENVIRON["LEFT_OUT"]
    for (step = 1; step <= steps; step++)
        if (is_left_out[step])
            print name[step] " is left out: its " lines[step] " positions do not fit a page" >>list
    close(list)
    while ((getline line <list) > 0) {
        top += LINE_HEIGHT
        text(MARGIN, top, "", line)
    }
}

END {
    while ((getline input_line[input_lines + 1] <ENVIRON["INPUT"]) > 0)
        input_lines++
    fit_the_page()
    top = MARGIN + GAP
    text(MARGIN, top, "title", ENVIRON["TITLE"])
    top += GAP / 2
    draw_input()
    name_steps_left_out()
    draw_steps()
    draw_legend()
    print_svg(page_width, top + MARGIN + GAP / 2)
}
