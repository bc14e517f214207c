/* Queens, the obvious way: try each column of each row, with a flag for each line that
 * a queen holds. Given any argument, it prints only the number of boards. */
#include <stdbool.h>
#include <stdio.h>

enum { MAX_N = 18 };

static int n, column_of[MAX_N];
static bool in_column[MAX_N], in_sum[2 * MAX_N], in_difference[2 * MAX_N];
static bool listing;
static unsigned long boards;

static void print_board(void) {
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++)
            putchar(column == column_of[row] ? 'Q' : '.');
        putchar('\n');
    }
    putchar('\n');
}

static void place(int row) {
    if (row == n) {
        boards++;
        if (listing)
            print_board();
        return;
    }
    for (int column = 0; column < n; column++) {
        int sum = row + column, difference = row - column + n;
        if (in_column[column] || in_sum[sum] || in_difference[difference])
            continue;
        column_of[row] = column;
        in_column[column] = in_sum[sum] = in_difference[difference] = true;
        place(row + 1);
        in_column[column] = in_sum[sum] = in_difference[difference] = false;
    }
}

int main(int argc, char **argv) {
    (void)argv;
    listing = argc == 1;
    if (scanf("%d", &n) != 1 || n < 1 || n > MAX_N)
        return 1;
    place(0);
    if (!listing)
        printf("%lu\n", boards);
    return 0;
}
