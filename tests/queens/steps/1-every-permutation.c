/* Queens, step 1: test every permutation. Give each row a queen in a column of its own,
 * in every possible way, and look at the diagonals only when the board is full. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_N = 18 };

static int n;
static char board[MAX_N + 1][MAX_N + 1]; /* row n stays empty: it is the blank line */
static bool column_taken[MAX_N];
static int column_of[MAX_N]; /* each row's queen */
static bool tracing;
static unsigned long visited;

/* Counts a position. --trace also shows it, and why the search stops there. */
static void visit(int depth, const char *position, const char *stop) {
    visited++;
    if (tracing)
        fprintf(stderr, "%*s%s%s%s\n", 2 * depth, "", depth ? position : "start",
                stop ? "  <- " : "", stop ? stop : "");
}

static bool any_attack(void) {
    for (int a = 0; a < n; a++)
        for (int b = a + 1; b < n; b++)
            if (abs(column_of[a] - column_of[b]) == b - a)
                return true;
    return false;
}

/* Puts a queen on the square, or takes her back. */
static void mark(int row, int column, bool queen) {
    column_taken[column] = queen;
    column_of[row] = column;
}

/* Prints every way to fill this row and those below it. */
static void place(int row) {
    if (row == n) {
        for (int r = 0; r <= n; r++)
            puts(board[r]);
        return;
    }
    for (int column = 0; column < n; column++) {
        if (column_taken[column])
            continue;
        board[row][column] = 'Q';
        mark(row, column, true);
        bool attacked = row == n - 1 && any_attack();
        visit(row + 1, board[row], attacked ? "attacked" : NULL);
        if (!attacked)
            place(row + 1);
        mark(row, column, false);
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
    visit(0, "", NULL);
    place(0);
    fprintf(stderr, "%lu positions visited\n", visited);
    return 0;
}
