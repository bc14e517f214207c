/* Queens, step 4: meet in the middle. List the ways to fill the bottom half of the board.
 * Then find each way to fill the top half, and look up the bottom halves that fit it. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_N = 15 }; /* n = 16 would list 15 million halves */

static int n;
static bool tracing;
static unsigned long visited;

/* Counts a position. --trace also shows it, and why the search stops there. */
static void visit(int depth, const char *position, const char *stop) {
    visited++;
    if (tracing)
        fprintf(stderr, "%*s%s%s%s\n", 2 * depth, "", depth ? position : "start",
                stop ? "  <- " : "", stop ? stop : "");
}

/* Some queens, as the lines that they hold. Diagonals have step 2's numbers. */
typedef struct {
    uint32_t columns, falling, rising;
    uint8_t column_on[MAX_N]; /* by row */
} Half;

/* The bottom halves, by their plan: the set of columns that they hold. */
static Half *bottoms[1 << MAX_N];
static size_t bottom_count[1 << MAX_N];

static bool is_safe(const Half *half, int row, int column) {
    return !(half->columns >> column & 1) &&
           !(half->falling >> (row - column + n) & 1) &&
           !(half->rising >> (row + column) & 1);
}

static Half with_queen(Half half, int row, int column) {
    half.columns |= (uint32_t)1 << column;
    half.falling |= (uint32_t)1 << (row - column + n);
    half.rising |= (uint32_t)1 << (row + column);
    half.column_on[row] = (uint8_t)column;
    return half;
}

/* The row that has its queen in this column, as it is printed. */
static const char *drawn(int column) {
    static char text[MAX_N + 1];
    memset(text, '.', (size_t)n);
    text[column] = 'Q';
    return text;
}

static void remember(const Half *bottom) {
    uint32_t plan = bottom->columns;
    size_t count = ++bottom_count[plan];
    bottoms[plan] = (Half *)realloc(bottoms[plan], count * sizeof(Half));
    if (!bottoms[plan]) {
        fputs("out of memory\n", stderr);
        exit(1);
    }
    bottoms[plan][count - 1] = *bottom;
}

/* Prints the top half with each bottom half that fits it. Was there any? */
static bool match(const Half *top) {
    uint32_t other_columns = (((uint32_t)1 << n) - 1) & ~top->columns;
    bool matched = false;
    for (size_t i = 0; i < bottom_count[other_columns]; i++) {
        const Half *bottom = &bottoms[other_columns][i];
        if ((top->falling & bottom->falling) | (top->rising & bottom->rising))
            continue;
        for (int row = 0; row < n; row++)
            puts(drawn((row < n / 2 ? top : bottom)->column_on[row]));
        puts("");
        matched = true;
    }
    return matched;
}

static bool has_safe_square(const Half *half, int row) {
    for (int column = 0; column < n; column++)
        if (is_safe(half, row, column))
            return true;
    return false;
}

/* Visits a half that is filled up to this row. The trace shows its newest queen. */
static void visit_half(const Half *half, bool is_top, int row, const char *stop) {
    int queens = is_top ? row : row - n / 2;
    const char *side = is_top ? "top" : "bottom";
    visit(1 + queens, queens ? drawn(half->column_on[row - 1]) : side, stop);
}

/* Finds every way to go on with a half from this row. A whole top is matched, and a
 * whole bottom is remembered. */
static void fill(const Half *half, bool is_top, int row) {
    if (is_top && row == n / 2) {
        bool matched = match(half);
        visit_half(half, is_top, row, matched ? NULL : "no half fits");
        return;
    }
    if (!is_top && row == n) {
        remember(half);
        visit_half(half, is_top, row, "listed");
        return;
    }
    visit_half(half, is_top, row, has_safe_square(half, row) ? NULL : "no safe square");
    for (int column = 0; column < n; column++)
        if (is_safe(half, row, column)) {
            Half larger = with_queen(*half, row, column);
            fill(&larger, is_top, row + 1);
        }
}

int main(int argc, char **argv) {
    tracing = argc > 1 && strcmp(argv[1], "--trace") == 0;
    if (scanf("%d", &n) != 1 || n < 1 || n > MAX_N) {
        fprintf(stderr, "expected n from 1 to %d\n", MAX_N);
        return 1;
    }
    const Half empty = {0, 0, 0, {0}};
    visit(0, "", NULL);
    fill(&empty, false, n / 2);
    fill(&empty, true, 0);
    fprintf(stderr, "%lu positions visited\n", visited);
    return 0;
}
