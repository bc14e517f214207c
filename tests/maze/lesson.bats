#!/usr/bin/env bats
# The worked examples of cores in the maze's lesson.
. tests/tools/assertions.bash
. tests/tools/probe.bash

LESSON=tests/maze/README.md

# The lesson's maze with A, B and C.
lettered_maze() {
    echo 5
    grep -A 4 'north: A is still inside' "$LESSON" | awk '{ print $1 }' | tr ABC ...
}

@test "step 5: whom the four moves blame, and the program that forgot B" {
    probe tests/maze/steps/5-cores.c <<'END'
static Squares square(int row, int column) {
    return (Squares)1 << (8 * row + column);
}

int main(void) {
    Squares a = square(2, 1), b = square(2, 3), c = square(3, 2), core = 0;
    if (!read_maze() || inside != (a | b | c))
        return 1;
    for (int move = NORTH; move <= WEST; move++) {
        Squares blamed = blame(inside, move, refute(after(inside, move), 1, 0));
        const char *who = blamed == a ? "A" : blamed == b ? "A is out, but B" : "?";
        printf("%s: %s is still inside\n\n", NAME[move], who);
        core |= blamed;
    }
    printf("Together that is {%s},\n\n", core == (a | b) ? "A, B" : "?");
    printf("`after({A}, west)` is %s.\n", after(a, WEST) ? "?" : "empty");
    return 0;
}
END
    lettered_maze >"$tmp/maze"
    exits 0 "$tmp/probe" <"$tmp/maze"
    holds "$LESSON"
}

@test "where two squares land on one, step 5 blames the blocked one, though the other would do" {
    probe tests/maze/steps/5-cores.c <<'END'
int main(void) {
    Squares q = (Squares)1 << 9, r = q << 1, x = r;
    inside = q | r;
    walls = r << 1;
    printf("Step 5 now blames %s,\n\n", blame(q | r, EAST, x) == r ? "R" : "?");
    printf("But east takes Q to %s too,\n", after(q, EAST) == x ? "x" : "?");
    return 0;
}
END
    exits 0 "$tmp/probe"
    holds "$LESSON"
}
