# The marks on a tree's leaves. Each kind of leaf looks the same in every lesson.

BEGIN {
    # A shape is a path that starts from the mark's centre.
    SHAPE["dot"] = "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"
    SHAPE["cross"] = "m-3-3l6 6m0-6l-6 6"
    SHAPE["triangle"] = "m0-4l4 7h-8z"
    SHAPE["square"] = "m-3-3h6v6h-6z"
    SHAPE["diamond"] = "m0-5l4 5-4 5-4-5z"
    SHAPE["wedge"] = "m-4-3h8l-4 7z"
    SHAPE["bar"] = "m-4-1h8v3h-8z"
    MARK_WIDTH = 8

    # Each kind, with the reasons in a trace that belong to it. "complete" is no reason at all.
    define("success", "dot", SUCCESS, "complete, out")
    define("dead-end", "cross", "#d1391f",
           "attacked, no safe square, no half fits, no reply, overdrawn, no move left")
    define("bound", "triangle", "#0a6cc0",
           "too far, too little hope, player1 has no trap, player2 has no trap")
    define("seen", "square", "#c98400", "failed before, in the memo, merged")
    define("covered", "diamond", "#b0459b", "dominated, holds a core")
    define("dropped", "wedge", "#555", "left out")
    define("other", "bar", "#555", "")
    style(".dead-end", "stroke-width:1.7")
}

function define(kind, shape, colour, reasons,    reason, i) {
    shape_of[kind] = SHAPE[shape]
    style("." kind, "fill:" colour ";stroke:" colour ";stroke-width:.5")
    for (i = split(reasons, reason, ", "); i > 0; i--)
        kind_for[reason[i]] = kind
}

function kind_of(reason) {
    return (reason in kind_for) ? kind_for[reason] : "other"
}

# `tenths` is its size: 10 is full, and less is for a crowded tree.
function draw_mark(left, down, reason, tenths,    kind) {
    kind = kind_of(reason)
    if (tenths >= 10) {
        path(kind, "M" point(left, down) shape_of[kind])
    } else {
        element("<path" class_attribute(kind) " d=\"M0 0" shape_of[kind] "\" transform=\"" \
                "translate(" point(left, down) ")scale(." tenths ")\"/>")
    }
    if (!(reason in in_legend))
        add_to_legend(kind, reason)
}

# The legend has an entry for each kind that is drawn, with all its reasons.
function add_to_legend(kind, reason) {
    in_legend[reason] = 1
    if (kind in legend_words) {
        legend_words[kind] = legend_words[kind] ", " reason
    } else {
        legend_words[kind] = legend_reason[++legend_kinds] = reason
    }
}
