/* generate SEED SIZE [transposed|mirrored|raised|hard]   a random board; tests/LESSONS.md
 * explains SIZE. "raised" adds one to some of its digits, and "hard" climbs for longer.
 * generate SEED 3 SURPRISE   a board after a long climb: see surprises.h
 * generate SEED 5 tiled      100 x 22, repeating a random pattern of up to 5 x 5 cells */
#include "../tools/helper.h"

#include "../tools/generator.h"
#include <limits.h>

#include "surprises.h"

typedef struct {
    int cells, least_width, most_width, most_blanks;
    bool fills_its_cells;
    int changes; /* of a climb; with none, the board is left as it is drawn */
} Size;

enum { LARGE = 5, LARGE_WIDTH = 22 }; /* that size chooses its shape in another way */

static const Size SIZE[SIZES + 1] = {
    [1] = {.cells = 12,
           .least_width = 1,
           .most_width = 3,
           .most_blanks = 12,
           .changes = 20},
    [2] = {.cells = 22,
           .least_width = 1,
           .most_width = 4,
           .most_blanks = 16,
           .changes = 200},
    [3] = {.cells = 22,
           .least_width = 3,
           .most_width = 4,
           .most_blanks = 16,
           .changes = 900,
           .fills_its_cells = true},
    [4] = {.cells = 48, .least_width = 1, .most_width = 6, .most_blanks = 24},
    [LARGE] = {.most_blanks = MOST_SIDE * LARGE_WIDTH},
};

enum { SURPRISE_COUNT = sizeof SURPRISES / sizeof *SURPRISES };
enum { HARD_EFFORT = 12, EXTRA_DRAWS = 3 };

static const char *variant = "";

static bool is_variant(const char *name) {
    return strcmp(variant, name) == 0;
}

/* ---- Drawing a board. ---- */

static int between(int least, int most) {
    return least + below(most - least + 1);
}

static void choose_shape(int number) {
    enum { LEAST_SIDE = 6, USUAL_HEIGHT = 30 };
    Size size = SIZE[number];
    if (number == LARGE) {
        width = between(LEAST_SIDE, LARGE_WIDTH);
        height = between(LEAST_SIDE, below(4) ? USUAL_HEIGHT : MOST_SIDE);
    } else {
        width = between(size.least_width, size.most_width);
        height = size.cells / width;
        if (!size.fills_its_cells && below(3) == 0)
            height = between(1, height);
    }
    if (below(2)) {
        int upright_height = height;
        height = width;
        width = upright_height;
    }
}

/* Blanks past the first `most_blanks` become digits. */
static void invent(int most_blanks) {
    enum { ANY_DIGITS, TIGHT, ONES_AND_TWOS, CHEQUERED, FAMILIES };
    enum { FEWEST_DIGITS = 20, MOST_DIGITS = 59, ON_BLACK_SQUARES = 80 }; /* per cent */
    static const char *const DIGITS[FAMILIES] = {[ANY_DIGITS] = "0123456789",
                                                 [TIGHT] = "234",
                                                 [ONES_AND_TWOS] = "12",
                                                 [CHEQUERED] = "1234"};
    int family = below(FAMILIES), percent = between(FEWEST_DIGITS, MOST_DIGITS);
    int choices = (int)strlen(DIGITS[family]);
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++) {
            int chance = family == CHEQUERED ? (r + c) % 2 * ON_BLACK_SQUARES : percent;
            bool blank = below(100) >= chance && most_blanks-- > 0;
            board[r][c] = blank ? '.' : DIGITS[family][below(choices)];
        }
}

static void tile(void) {
    int rows = between(2, 5), columns = between(2, 5);
    height = MOST_SIDE;
    width = LARGE_WIDTH;
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++)
            board[r][c] = board[r % rows][c % columns];
}

/* ---- Climbing towards a surprise, with or without a symmetry. ---- */

enum { LEFT_RIGHT, TOP_BOTTOM, HALF_TURN, DIAGONAL, SYMMETRIES };
static int symmetry; /* none, if it is SYMMETRIES or more */

static char *image_of(int r, int c) {
    if (symmetry == DIAGONAL && height == width)
        return &board[c][r];
    bool flips_rows = symmetry == TOP_BOTTOM || symmetry == HALF_TURN;
    bool flips_columns = symmetry < SYMMETRIES && symmetry != TOP_BOTTOM;
    return &board[flips_rows ? height - 1 - r : r][flips_columns ? width - 1 - c : c];
}

static Placement image_of_placement(Placement placement) {
    Placement image = 0;
    for (int b = 0; b < blank_count; b++) {
        const char *cell = image_of(blanks[b].row, blanks[b].column);
        for (int other = 0; other < blank_count; other++)
            if (cell == &board[blanks[other].row][blanks[other].column])
                image |= (placement >> b & 1) << other;
    }
    return image;
}

static void change_a_cell(void) {
    static const struct {
        char cell;
        int percent;
    } ODDS[] = {{'.', 40}, {'1', 18}, {'2', 14}, {'3', 10}, {'4', 6},
                {'5', 4},  {'6', 2},  {'7', 1},  {'0', 1},  {'9', 4}};
    int r = below(height), c = below(width), i = 0;
    for (int drawn = below(100); drawn >= ODDS[i].percent; i++)
        drawn -= ODDS[i].percent;
    board[r][c] = *image_of(r, c) = ODDS[i].cell;
}

static void climb_to_a_surprise(int changes) {
    bool is_hard = is_variant("hard");
    /* Most wrong rules are greedy in some way, so the first kind gets extra draws. */
    int drawn = below(SURPRISE_COUNT + EXTRA_DRAWS);
    surprise = &SURPRISES[drawn < SURPRISE_COUNT ? drawn : 0];
    for (int i = 0; i < SURPRISE_COUNT; i++)
        if (is_variant(SURPRISES[i].name)) {
            surprise = &SURPRISES[i];
            is_hard = true;
        }
    symmetry = below(surprise->measure == lopsided ? SYMMETRIES : 8 * SYMMETRIES);
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++)
            board[r][c] = *image_of(r, c);
    changes *= is_hard ? HARD_EFFORT : 1;
    climb(board, (size_t)height * sizeof *board, changes, change_a_cell, score);
}

static void print(void) {
    enum { ONE_RAISED_IN = 30 };
    bool transposed = is_variant("transposed"), mirrored = is_variant("mirrored");
    int rows = transposed ? width : height, columns = transposed ? height : width;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
            char cell =
                transposed ? board[c][r] : board[r][mirrored ? width - 1 - c : c];
            bool may_rise = is_variant("raised") && cell != '.' && cell != '9';
            putchar(may_rise && below(ONE_RAISED_IN) == 0 ? cell + 1 : cell);
        }
        putchar('\n');
    }
}

int main(int argc, char **argv) {
    if (argc < 3)
        return 2;
    int size = read_size(argv[2]);
    variant = argc > 3 ? argv[3] : "";
    seed = strtoull(argv[1], NULL, 10);
    choose_shape(size);
    invent(SIZE[size].most_blanks);
    if (size == LARGE && is_variant("tiled"))
        tile();
    if (SIZE[size].changes)
        climb_to_a_surprise(SIZE[size].changes);
    print();
    return 0;
}
