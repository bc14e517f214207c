/* MinePut, the obvious way: try no mine, and then a mine, on each blank in turn. The
 * time doubles with each blank, so about 30 are in reach. Expects clean input in the
 * judge's form. */
#include <stdbool.h>
#include <stdio.h>

enum { MAX_SIDE = 100 };

/* It has a border all round, so that every cell has eight neighbours. A digit is counted
 * down as mines are put beside it. */
static char board[MAX_SIDE + 2][MAX_SIDE + 2];

typedef struct {
    int count;
    char *digit[8];
} Blank;

static Blank blanks[MAX_SIDE * MAX_SIDE];
static int blank_count;

static bool has_room(const Blank *blank) {
    for (int i = 0; i < blank->count; i++)
        if (*blank->digit[i] == '0')
            return false;
    return true;
}

/* The most mines that fit on blank b and those after it. */
static int most_from(int b) {
    if (b == blank_count)
        return 0;
    const Blank *blank = &blanks[b];
    int without = most_from(b + 1);
    if (!has_room(blank))
        return without;
    for (int i = 0; i < blank->count; i++)
        --*blank->digit[i];
    int with = 1 + most_from(b + 1);
    for (int i = 0; i < blank->count; i++)
        ++*blank->digit[i];
    return with > without ? with : without;
}

static void add_blank(int row, int column) {
    Blank *blank = &blanks[blank_count++];
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = column - 1; c <= column + 1; c++)
            if (board[r][c] >= '0' && board[r][c] <= '9')
                blank->digit[blank->count++] = &board[r][c];
}

int main(void) {
    int height = 0;
    while (height < MAX_SIDE && scanf("%100s", &board[height + 1][1]) == 1)
        height++;
    for (int row = 1; row <= height; row++)
        for (int column = 1; board[row][column]; column++)
            if (board[row][column] == '.')
                add_blank(row, column);
    printf("%d\n", most_from(0));
    return 0;
}
