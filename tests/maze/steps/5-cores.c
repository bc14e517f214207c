/* Maze, step 5: cores. When a set fails, work out which few of its squares are to blame.
 * Remember just those, and give up on every later set that holds them all. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef uint64_t Squares; /* a set: bit 8 * row + column stands for one square */
enum { NORTH, SOUTH, EAST, WEST, MAX_MOVES = 100 }; /* move ^ 1 is the opposite move */

static const char *const NAME[4] = {"north", "south", "east", "west"};
static Squares walls, inside;   /* inside: the free squares that are not on the ring */
static int plan[MAX_MOVES + 1]; /* plan[1] is the first move */
static bool tracing;
static unsigned long visited;

/* Counts a position. --trace also shows it, and why the search stops there. */
static void visit(int depth, const char *position, const char *stop) {
    visited++;
    if (tracing)
        fprintf(stderr, "%*s%s%s%s\n", 2 * depth, "", depth ? position : "start",
                stop ? "  <- " : "", stop ? stop : "");
}

static Squares shifted(Squares set, int move) {
    if (move == NORTH || move == SOUTH)
        return move == NORTH ? set >> 8 : set << 8;
    return move == WEST ? set >> 1 : set << 1;
}

/* Where you might be after the move. Whoever hits a wall is put back. */
static Squares after(Squares set, int move) {
    Squares moved = shifted(set, move);
    return (moved & inside) | shifted(moved & walls, move ^ 1);
}

/* within[k][a] holds each square b such that some k moves lead both a and b out. */
static Squares within[MAX_MOVES + 1][64];

static Squares lowest(Squares set) {
    return set & -set;
}

/* Two squares of the set, or one, that need more than `left` moves; or else none. */
static Squares too_far(Squares set, int left) {
    for (int a = 0; set >> a; a++)
        if ((set >> a & 1) && (set & ~within[left][a]))
            return (Squares)1 << a | lowest(set & ~within[left][a]);
    return 0;
}

/* Fills in within[k]: k moves are enough if, after some move, k - 1 are. */
static void measure(int k) {
    memset(within[k], 0, sizeof within[k]);
    for (int a = 0; a < 64; a++)
        for (int b = 0; b < 64; b++) {
            Squares pair = (Squares)1 << a | (Squares)1 << b;
            for (int move = NORTH; move <= WEST && !(pair & ~inside); move++)
                if (!too_far(after(pair, move), k - 1))
                    within[k][a] |= (Squares)1 << b;
        }
}

/* cores[k] lists sets that k moves cannot lead out. In a full list, a new core takes the
 * place of the oldest. */
enum { CORES = 1024 };
static Squares cores[MAX_MOVES + 1][CORES];
static size_t cores_found[MAX_MOVES + 1];

/* A listed core that lies within the set, or none. */
static Squares recall(Squares set, int left) {
    for (size_t i = 0; i < cores_found[left] && i < CORES; i++)
        if (!(cores[left][i] & ~set))
            return cores[left][i];
    return 0;
}

/* For each square of `late`, one square of the set that the move takes there. */
static Squares blame(Squares set, int move, Squares late) {
    Squares blocked = set & shifted(walls, move ^ 1);
    Squares stayed = late & blocked;
    return stayed | shifted(late & ~stayed, move ^ 1);
}

/* With `made` moves made, looks for `left` more that lead the whole set out. Returns the
 * empty set if it finds them, and else a core: a part of the set that fails too. */
static Squares refute(Squares set, int made, int left) {
    Squares core = too_far(set, left);
    const char *stop = !set ? "out" : core ? "too far" : NULL;
    if (!stop) {
        core = recall(set, left);
        stop = core ? "holds a core" : NULL;
    }
    visit(made, NAME[plan[made]], stop);
    if (stop)
        return core;
    for (int move = NORTH; move <= WEST; move++) {
        plan[made + 1] = move;
        Squares late = refute(after(set, move), made + 1, left - 1);
        if (!late)
            return 0;
        core |= blame(set, move, late);
    }
    cores[left][cores_found[left]++ % CORES] = core;
    return core;
}

static bool read_maze(void) {
    int n = 0;
    char cell;
    bool read = scanf("%d", &n) == 1 && n >= 1 && n <= 8;
    walls = inside = 0;
    for (int i = 0; read && i < n * n && (read = scanf(" %c", &cell) == 1); i++) {
        int row = i / n, column = i % n;
        if (cell != '.')
            walls |= (Squares)1 << (8 * row + column);
        else if (row > 0 && column > 0 && row < n - 1 && column < n - 1)
            inside |= (Squares)1 << (8 * row + column);
    }
    return read;
}

int main(int argc, char **argv) {
    tracing = argc > 1 && strcmp(argv[1], "--trace") == 0;
    int mazes, solved = 0;
    if (scanf("%d", &mazes) != 1)
        mazes = 1; /* reading that maze then fails too */
    for (; solved < mazes && read_maze(); solved++) {
        int length = 0;
        memset(cores_found, 0, sizeof cores_found);
        while (length < MAX_MOVES && refute(inside, 0, length))
            measure(++length);
        if (length == MAX_MOVES)
            break;
        printf("%s", solved > 0 ? "\n" : "");
        for (int i = 1; i <= length; i++)
            puts(NAME[plan[i]]);
    }
    if (solved < mazes) {
        fputs("expected a maze of up to 8 x 8 with a way out\n", stderr);
#ifndef ONLINE_JUDGE /* whose data may end early */
        return 1;
#endif
    }
    fprintf(stderr, "%lu positions visited\n", visited);
    return 0;
}
