# Reads the traces, a file a step, and makes trees of them.
#
# A trace has a line for each position, "LABEL" or "LABEL  <- REASON", indented by two spaces
# a level, and then one with their number. Of several searches, only the last is kept.
#
# Steps share their nodes, so that a position is drawn at one place in all of them. A tree
# that has no branch in common with the ones before it gets a root of its own.
#
# By step:  name, lines, searches, total, root.     By step and node:  visits, reason_at.
# By node:  parent, level, label, children.         By node and number:  child.

FNR == 1 {
    name[++steps] = FILENAME
    sub(/.*\//, "", name[steps])
}

/^[0-9]/ {
    total[steps] = $1
    next
}

/^[^ ]/ {
    searches[steps]++
    lines[steps] = 0
}

{
    trace[steps, ++lines[steps]] = $0
}

# Sets line_level, line_label and line_reason.
function parse(line,    part) {
    split(line, part, "  <- ")
    match(part[1], /[^ ]/)
    line_level = (RSTART - 1) / 2
    line_label = substr(part[1], RSTART)
    line_reason = part[2] == "" ? "complete" : part[2]
}

function forget_trees() {
    nodes = 0
    split("", known)
    split("", children)
    split("", visits)
    split("", reason_at)
}

# A node is told by its parent, its label, and which twin with that label it is.
function node_for(above, twin,    key) {
    key = above SUBSEP line_label SUBSEP twin
    if (!(key in known)) {
        known[key] = ++nodes
        child[above, ++children[above]] = nodes
        parent[nodes] = above
        level[nodes] = line_level
        label[nodes] = line_label
    }
    return known[key]
}

function shares_a_branch(step, other_root,    i) {
    for (i = 2; i <= lines[step]; i++) {
        parse(trace[step, i])
        if (line_level == 1 && (other_root, line_label, 1) in known)
            return 1
    }
    return lines[step] == 1
}

# A position's parent is the last one a level up, unless the search goes level by level. Then
# its label is its parent's with one more character.
function add_tree(step, other_root,    i, node, above, stem, last, labelled, twins) {
    root[step] = other_root && shares_a_branch(step, other_root) ? other_root : ++nodes
    level[root[step]] = 0
    for (i = 1; i <= lines[step]; i++) {
        parse(trace[step, i])
        node = root[step]
        if (i > 1) {
            stem = (line_level - 1) SUBSEP substr(line_label, 1, length(line_label) - 1)
            above = (stem in labelled) ? labelled[stem] : last[line_level - 1]
            node = node_for(above, ++twins[above, line_label])
            reason_at[step, above] = "" # it is no leaf
        }
        last[line_level] = labelled[line_level, line_label] = node
        visits[step, node] = 1
        reason_at[step, node] = line_reason
    }
}

function visited(step, node) {
    return (step, node) in visits
}

function same_trace(step, other,    i) {
    for (i = 1; i <= lines[step]; i++)
        if (trace[step, i] != trace[other, i])
            return 0
    return lines[step] == lines[other] && total[step] == total[other]
}
