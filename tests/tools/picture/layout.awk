# Chooses the steps that fit on the page, and gives each node its place.
#
# Sets:  page_width.    By step:  is_left_out.    By node:  column, leaves and depth below it.

BEGIN {
    PAGE_WIDTH = 880 # a page on GitHub
    MARGIN = 16
    LEAST_COLUMN = 3 # pixels for a leaf
    LEVEL_HEIGHT = 22
}

# Each leaf gets a column, and each other node stands midway over its children.
function lay_out(node, first_column,    i, below) {
    leaves[node] = depth[node] = 0
    for (i = 1; i <= children[node]; i++) {
        below = child[node, i]
        lay_out(below, first_column + leaves[node])
        leaves[node] += leaves[below]
        if (depth[below] >= depth[node])
            depth[node] = depth[below] + 1
    }
    if (children[node] > 0) {
        column[node] = (column[child[node, 1]] + column[below]) / 2
    } else {
        column[node] = first_column
        leaves[node] = 1
    }
}

# Lays out the steps that are not left out. Returns the width that they need.
function lay_out_steps(    step, last_root, most_leaves) {
    forget_trees()
    for (step = 1; step <= steps; step++)
        if (!is_left_out[step]) {
            add_tree(step, last_root)
            last_root = root[step]
        }
    for (step = 1; step <= steps; step++)
        if (!is_left_out[step]) {
            lay_out(root[step], 0)
            if (leaves[root[step]] > most_leaves)
                most_leaves = leaves[root[step]]
        }
    return most_leaves * LEAST_COLUMN + 2 * MARGIN + left_gutter + right_gutter
}

function largest_step(    step, largest) {
    for (step = 1; step <= steps; step++)
        if (!is_left_out[step] && (!largest || lines[step] > lines[largest]))
            largest = step
    return largest
}

# Leaves out the largest steps until the rest fit. The last one stays, on a wider page.
function fit_the_page(    remaining, needed) {
    for (remaining = steps; (needed = lay_out_steps()) > PAGE_WIDTH && remaining > 1; remaining--)
        is_left_out[largest_step()] = 1
    page_width = needed > PAGE_WIDTH ? needed : PAGE_WIDTH
}

# Makes x and y give the places in this step's tree, whose root is drawn at that height.
function place_tree(step, down) {
    root_height = down
    column_width = (page_width - 2 * MARGIN - left_gutter - right_gutter) / leaves[root[step]]
}

function x(node) {
    return int(MARGIN + left_gutter + (column[node] + 0.5) * column_width)
}

function y(node) {
    return root_height + LEVEL_HEIGHT * level[node]
}

function place_of(node) {
    return point(x(node), y(node))
}
