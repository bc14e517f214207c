/* generate SEED SIZE [transposed|mirrored|raised]   a random board; tests/README.md
 * explains SIZE. "raised" adds one to some of its digits. */
#include "../tools/helper.h"

enum { ANY_DIGITS, TIGHT, ONES_AND_TWOS, CHEQUERED, FAMILIES };

static int height, width;
static char board[100][100];

static void choose_shape(int size) {
    static const int CELLS[] = {6, 14, 22, 48};
    if (size < 4) {
        width = 1 + below(size + 3);
        height = CELLS[size] / width;
        if (below(3) == 0)
            height = 1 + below(height);
    } else {
        width = 6 + below(17);
        height = 6 + below(below(4) ? 25 : 95);
    }
    if (below(2)) {
        int upright_height = height;
        height = width;
        width = upright_height;
    }
}

/* Blanks past the first `most_blanks` become digits. */
static void invent(int most_blanks) {
    static const char *const DIGITS[FAMILIES] = {"0123456789", "234", "12", "1234"};
    int family = below(FAMILIES), percent = 20 + below(40);
    int choices = (int)strlen(DIGITS[family]);
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++) {
            int chance = family == CHEQUERED ? (r + c) % 2 * 80 : percent;
            bool blank = below(100) >= chance && most_blanks-- > 0;
            board[r][c] = blank ? '.' : DIGITS[family][below(choices)];
        }
}

static void print(bool transposed, bool mirrored, bool raised) {
    int rows = transposed ? width : height, columns = transposed ? height : width;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            char cell =
                transposed ? board[c][r] : board[r][mirrored ? width - 1 - c : c];
            putchar(cell + (raised && cell != '.' && cell != '9' && below(30) == 0));
        }
        putchar('\n');
    }
}

int main(int argc, char **argv) {
    int size = argc > 2 ? atoi(argv[2]) - 1 : -1;
    const char *variant = argc > 3 ? argv[3] : "";
    if (size < 0 || size > 4)
        return 2;
    seed = strtoull(argv[1], NULL, 10);
    choose_shape(size);
    invent(size < 4 ? 24 : height * width);
    print(strcmp(variant, "transposed") == 0, strcmp(variant, "mirrored") == 0,
          strcmp(variant, "raised") == 0);
    return 0;
}
