/* replay INPUT < EXPLANATION   Checks that the board that --explain shows is the input
 * with mines on blanks, that no digit is exceeded, and that the mines add up. It prints
 * their number, which is the plain answer. */
#include "../tools/helper.h"

static char shown[102][104]; /* with an empty border */

static int mines_round(int row, int column) {
    int mines = 0;
    for (int i = 0; i < 9; i++)
        mines += shown[row - 1 + i / 3][column - 1 + i % 3] == '*';
    return mines;
}

int main(int argc, char **argv) {
    input = argc == 2 ? fopen(argv[1], "r") : NULL;
    char given[101];
    int claimed = 0, mines = 0, height = 0;
    require(input && scanf("%d", &claimed) == 1, "the number comes first");
    while (height < 100 && fscanf(input, "%100s", given) == 1) {
        char *row = &shown[++height][1];
        require(scanf("%101s", row) == 1 && strlen(row) == strlen(given),
                "the board keeps its shape");
        for (int c = 0; given[c]; c++)
            require(row[c] == given[c] || (row[c] == '*' && given[c] == '.'),
                    "only blanks change, and only to mines");
    }
    require(scanf("%1s", given) == EOF, "nothing follows the board");
    for (int r = 1; r <= height; r++)
        for (int c = 1; shown[r][c]; c++) {
            mines += shown[r][c] == '*';
            require(shown[r][c] < '0' || mines_round(r, c) <= shown[r][c] - '0',
                    "no digit is exceeded");
        }
    require(mines == claimed, "the mines add up to the number");
    printf("%d\n", mines);
    return 0;
}
