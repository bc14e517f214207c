/* The rules of the maze, for the helpers that walk through one. */
#include "../tools/helper.h"

static const char *const NAME[4] = {"north", "south", "east", "west"};
static const int DOWN[4] = {-1, 1, 0, 0}, RIGHT[4] = {0, 0, 1, -1};

typedef struct {
    int row, column;
} Square;

static int n;
static char grid[10][11];

static inline bool read_maze(FILE *file) {
    bool read = fscanf(file, "%d", &n) == 1 && n <= 10;
    for (int r = 0; read && r < n; r++)
        read = fscanf(file, "%10s", grid[r]) == 1;
    return read;
}

/* Is this a free square that is not yet out? */
static inline bool is_inside(Square at) {
    return at.row > 0 && at.column > 0 && at.row < n - 1 && at.column < n - 1 &&
           grid[at.row][at.column] == '.';
}

/* Where a move takes someone. Whoever is out stays out. */
static inline Square walk(Square from, int move) {
    Square to = {from.row + DOWN[move], from.column + RIGHT[move]};
    return is_inside(from) && grid[to.row][to.column] == '.' ? to : from;
}

static inline void mark_ways_to(Square at, bool leads_out[10][10]) {
    leads_out[at.row][at.column] = true;
    for (int move = 0; move < 4; move++) {
        Square from = {at.row + DOWN[move], at.column + RIGHT[move]};
        if (is_inside(from) && !leads_out[from.row][from.column])
            mark_ways_to(from, leads_out);
    }
}

/* Walls up the squares that have no way out, and tells whether there were any. */
static inline bool fill_pockets(void) {
    bool leads_out[10][10] = {{false}}, filled = false;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (grid[r][c] == '.' && !is_inside((Square){r, c}))
                mark_ways_to((Square){r, c}, leads_out);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (grid[r][c] == '.' && !leads_out[r][c]) {
                grid[r][c] = 'O';
                filled = true;
            }
    return filled;
}
