/* Queens, step 3: bit masks. The three arrays of flags become three numbers, which give
 * all the safe squares of a row at once. An attacked square is never even tried. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef uint32_t Squares; /* a set of squares of one row: bit c is column c */
enum { MAX_N = 18 };

static int n;
static char board[MAX_N + 1][MAX_N + 1]; /* row n stays empty: it is the blank line */
static bool tracing;
static unsigned long visited;

/* Counts a position. --trace also shows it, and why the search stops there. */
static void visit(int depth, const char *position, const char *stop) {
    visited++;
    if (tracing)
        fprintf(stderr, "%*s%s%s%s\n", 2 * depth, "", depth ? position : "start",
                stop ? "  <- " : "", stop ? stop : "");
}

static int column_of(Squares queen) {
    int column = 0;
    while (queen >>= 1)
        column++;
    return column;
}

/* Prints every way to fill this row and those below it. The masks hold the squares of
 * this row that are attacked from above, from the upper left and the upper right. */
static void place(int row, Squares columns, Squares falling, Squares rising) {
    Squares safe = (((Squares)1 << n) - 1) & ~(columns | falling | rising);
    visit(row, row ? board[row - 1] : "", row < n && !safe ? "no safe square" : NULL);
    if (row == n) {
        for (int r = 0; r <= n; r++)
            puts(board[r]);
        return;
    }
    for (; safe; safe &= safe - 1) {  /* this drops the lowest bit, */
        Squares queen = safe & -safe; /* and this keeps only that bit */
        int column = column_of(queen);
        board[row][column] = 'Q';
        place(row + 1, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
        board[row][column] = '.';
    }
}

int main(int argc, char **argv) {
    tracing = argc > 1 && strcmp(argv[1], "--trace") == 0;
    if (scanf("%d", &n) != 1 || n < 1 || n > MAX_N) {
        fputs("expected n from 1 to 18\n", stderr);
        return 1;
    }
    for (int row = 0; row < n; row++)
        memset(board[row], '.', (size_t)n);
    place(0, 0, 0, 0);
    fprintf(stderr, "%lu positions visited\n", visited);
    return 0;
}
