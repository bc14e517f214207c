/* replay INPUT < EXPLANATION   Walks one person from each start through the moves that
 * --explain names, and checks every picture against where they stand. It prints the
 * moves as the plain answer has them. */
#include "rules.h"

static Square walker[100];

static bool next_line_is(const char *text) {
    return read_line(stdin, "\n") && strcmp(line, text) == 0;
}

/* Returns whether anyone is still inside. */
static bool check_picture(void) {
    char picture[10][11];
    memcpy(picture, grid, sizeof grid);
    for (int i = 0; i < n * n; i++)
        if (is_inside(walker[i]))
            picture[walker[i].row][walker[i].column] = '?';
    for (int r = 0; r < n; r++)
        require(next_line_is(picture[r]), "'?' marks exactly where you might be");
    return memcmp(picture, grid, sizeof grid) != 0;
}

static int read_move(int number) {
    char caption[64];
    require(next_line_is("") && read_line(stdin, "\n"),
            "moves go on until all are out");
    for (int move = 0; move < 4; move++) {
        sprintf(caption, "move %d: %s", number, NAME[move]);
        if (strcmp(line, caption) == 0)
            return move;
    }
    require(false, "a caption numbers and names the move");
    return 0;
}

static void replay_maze(void) {
    require(read_maze(input), "the input has a maze");
    require(next_line_is("start"), "a maze begins with \"start\"");
    for (int i = 0; i < n * n; i++)
        walker[i] = (Square){i / n, i % n};
    for (int number = 1; check_picture(); number++) {
        int move = read_move(number);
        puts(NAME[move]);
        for (int i = 0; i < n * n; i++)
            walker[i] = walk(walker[i], move);
    }
}

int main(int argc, char **argv) {
    int mazes = 0;
    input = argc == 2 ? fopen(argv[1], "r") : NULL;
    require(input && fscanf(input, "%d", &mazes) == 1, "usage: replay INPUT");
    for (int i = 0; i < mazes; i++) {
        if (i > 0) {
            require(next_line_is(""), "a blank line parts the mazes");
            putchar('\n');
        }
        replay_maze();
    }
    require(!read_line(stdin, ""), "nothing follows the last maze");
    return 0;
}
