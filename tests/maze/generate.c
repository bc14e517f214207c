/* generate SEED SIZE [turned|mirrored|hard]   random mazes; see tests/LESSONS.md
 * generate SEED 3 SURPRISE                    one maze, after a long climb: surprises.h
 * generate every                              every legal maze up to 4 x 4
 * generate many                               10,000 small mazes in one input */
#include "rules.h"

#include "../tools/generator.h"
#include <limits.h>

#include "surprises.h"

typedef struct {
    int mazes, least_n, most_n;
    int least_walls; /* per cent of the inner squares */
    int changes;     /* of a climb; with none, the mazes are left as they are drawn */
} Size;

static const Size SIZE[SIZES + 1] = {
    [1] = {.mazes = 32, .least_n = 1, .most_n = 5, .changes = 8},
    [2] = {.mazes = 24, .least_n = 5, .most_n = 7, .least_walls = 5, .changes = 16},
    [3] = {.mazes = 8, .least_n = 7, .most_n = 8, .least_walls = 20, .changes = 40},
    [4] = {.mazes = 1, .least_n = 9, .most_n = 10, .least_walls = 45},
    [5] = {.mazes = 2, .least_n = 9, .most_n = 10, .least_walls = 15},
};
static const Size MANY = {.mazes = 10000, .least_n = 3, .most_n = 6, .least_walls = 10};
static const Size LONG_CLIMB = {
    .mazes = 1, .least_n = 8, .most_n = 8, .least_walls = 25, .changes = 6000};

enum { SURPRISE_COUNT = sizeof SURPRISES / sizeof *SURPRISES };
enum { HARD_EFFORT = 5 };
enum { RELATIVES = 4 }; /* so many mazes in a row come from one climb */

static const char *variant = "";
static int most_sets = 4000; /* so that a slow language has time for each maze */

/* ---- Drawing a maze. ---- */

enum { SCATTERED, ONE_EXIT, FEW_EXITS, PILLARS, EMPTY_ROOM, FAMILIES };

static void invent(int least_walls) {
    enum { MORE_WALLS = 25, PILLAR_WALLS = 90 }; /* per cent, as are all these */
    static const int RING_WALLS[FAMILIES] = {[SCATTERED] = 50,
                                             [ONE_EXIT] = 100,
                                             [FEW_EXITS] = 85,
                                             [PILLARS] = 50,
                                             [EMPTY_ROOM] = 50};
    int family = below(FAMILIES); /* in an empty room, sets have mirror images */
    int inner_walls = family == EMPTY_ROOM ? 0 : least_walls + below(MORE_WALLS);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            int chance = inner_walls;
            if (family == PILLARS)
                chance = r % 2 == 0 && c % 2 == 0 ? PILLAR_WALLS : least_walls;
            bool on_ring = r == 0 || c == 0 || r == n - 1 || c == n - 1;
            grid[r][c] =
                below(100) < (on_ring ? RING_WALLS[family] : chance) ? 'O' : '.';
        }
    if (family == ONE_EXIT && n > 2) {
        int along = 1 + below(n - 2), side = below(4);
        for (int depth = 0; depth < 2; depth++) {
            int across = side % 2 ? depth : n - 1 - depth;
            grid[side < 2 ? along : across][side < 2 ? across : along] = '.';
        }
    }
    fill_pockets();
}

static void print(void) {
    bool turned = strcmp(variant, "turned") == 0,
         mirrored = strcmp(variant, "mirrored") == 0;
    printf("\n%d\n", n);
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++)
            putchar(turned ? grid[n - 1 - c][r] : grid[r][mirrored ? n - 1 - c : c]);
        putchar('\n');
    }
}

static int every_maze(bool printing) {
    int count = 0;
    for (n = 1; n <= 4; n++)
        for (int32_t walls = 0; walls < 1 << n * n; walls++) {
            for (int i = 0; i < n * n; i++)
                grid[i / n][i % n] = walls >> i & 1 ? 'O' : '.';
            if (fill_pockets())
                continue;
            count++;
            if (printing)
                print();
        }
    return count;
}

/* ---- Climbing towards a surprise. ---- */

enum { LEFT_RIGHT, TOP_BOTTOM, HALF_TURN, FALLING, RISING, SYMMETRIES };

static const Surprise *surprise;
static int symmetry;       /* none, if it is SYMMETRIES or more */
static int symmetric_from; /* 0 for the whole maze, or 1 for all but its ring */

static char image_of(int r, int c) {
    switch (symmetry) {
    case LEFT_RIGHT:
        return grid[r][n - 1 - c];
    case TOP_BOTTOM:
        return grid[n - 1 - r][c];
    case HALF_TURN:
        return grid[n - 1 - r][n - 1 - c];
    case FALLING:
        return grid[c][r];
    case RISING:
        return grid[n - 1 - c][n - 1 - r];
    default:
        return grid[r][c];
    }
}

static void change_a_square(void) {
    int row = below(n);
    char *square = &grid[row][below(n)];
    *square = *square == '.' ? 'O' : '.';
    for (int r = symmetric_from; r < n - symmetric_from; r++)
        for (int c = symmetric_from; c < n - symmetric_from; c++)
            grid[r][c] = image_of(r, c);
    fill_pockets();
}

static void add_a_wall(void) {
    int row = 1 + below(n - 2);
    grid[row][1 + below(n - 2)] = 'O';
    fill_pockets();
}

static long score(void) {
    return score_grid(surprise, most_sets);
}

static const Surprise *named_surprise(void) {
    for (int i = 0; i < SURPRISE_COUNT; i++)
        if (strcmp(variant, SURPRISES[i].name) == 0)
            return &SURPRISES[i];
    return NULL;
}

static void choose_a_climb(void) {
    const Surprise *drawn = &SURPRISES[below(SURPRISE_COUNT)];
    surprise = named_surprise() ? named_surprise() : drawn;
    symmetry = named_surprise() ? SYMMETRIES : below(4 * SYMMETRIES);
    symmetric_from = below(2);
}

/* In a climb, most mazes are the one before, slightly changed. They then reach the same
 * sets, so whatever a program keeps from one maze misleads it in the next. */
static void print_input(Size size) {
    printf("%d\n", size.mazes);
    for (int i = 0; i < size.mazes; i++) {
        if (size.changes == 0 || i % RELATIVES == 0) {
            n = size.least_n + below(size.most_n - size.least_n + 1);
            invent(size.least_walls);
        }
        if (size.changes > 0) {
            if (i % RELATIVES == 0)
                choose_a_climb();
            change_a_square();
            while (score() == LONG_MIN)
                add_a_wall();
            climb(grid, sizeof grid, size.changes, change_a_square, score);
        }
        print();
    }
}

static Size chosen_size(int number) {
    Size size = SIZE[number];
    if (number == 1 && below(2)) /* half of the smallest inputs hold a single maze */
        size.mazes = 1;
    size.changes *= strcmp(variant, "hard") == 0 ? HARD_EFFORT : 1;
    return size;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "every") == 0) {
        printf("%d\n", every_maze(false));
        every_maze(true);
    } else if (argc == 2 && strcmp(argv[1], "many") == 0) {
        print_input(MANY);
    } else if (argc > 2) {
        variant = argc > 3 ? argv[3] : "";
        seed = strtoull(argv[1], NULL, 10);
        if (named_surprise())
            most_sets = MOST_SETS;
        print_input(named_surprise() ? LONG_CLIMB : chosen_size(read_size(argv[2])));
    } else {
        return 2;
    }
    return 0;
}
