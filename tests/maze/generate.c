/* generate SEED SIZE [turned|mirrored]   random mazes; tests/README.md explains SIZE
 * generate every                         every legal maze up to 4 x 4
 * generate many                          10,000 small mazes in one input */
#include "rules.h"

enum { SCATTERED, ONE_EXIT, FEW_EXITS, PILLARS, FAMILIES };

static void invent(int least_walls) {
    int family = below(FAMILIES), walls = least_walls + below(25);
    int ring_walls = family == ONE_EXIT ? 100 : family == FEW_EXITS ? 85 : 50;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            int chance = family != PILLARS ? walls : (r | c) & 1 ? least_walls : 90;
            bool on_ring = r == 0 || c == 0 || r == n - 1 || c == n - 1;
            grid[r][c] = below(100) < (on_ring ? ring_walls : chance) ? 'O' : '.';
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

static void print(const char *variant) {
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
                print("");
        }
    return count;
}

static void print_mazes(int count, int least_n, int most_n, int least_walls,
                        const char *variant) {
    printf("%d\n", count);
    while (count--) {
        n = least_n + below(most_n - least_n + 1);
        invent(least_walls);
        print(variant);
    }
}

int main(int argc, char **argv) {
    static const int LEAST_N[] = {1, 4, 7, 9, 9}, MOST_N[] = {4, 6, 8, 10, 10};
    static const int LEAST_WALLS[] = {0, 0, 15, 45, 15};
    int size = argc > 2 ? atoi(argv[2]) - 1 : -1;
    if (argc == 2 && strcmp(argv[1], "every") == 0) {
        printf("%d\n", every_maze(false));
        every_maze(true);
    } else if (argc == 2 && strcmp(argv[1], "many") == 0) {
        print_mazes(10000, 3, 6, 10, "");
    } else if (size >= 0 && size < 5) {
        seed = strtoull(argv[1], NULL, 10);
        print_mazes(size == 4 ? 1 : 1 + below(3), LEAST_N[size], MOST_N[size],
                    LEAST_WALLS[size], argc > 3 ? argv[3] : "");
    } else {
        return 2;
    }
    return 0;
}
