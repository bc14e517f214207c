/* check INPUT OUTPUT ANSWER   Accepts any shortest escape: it replays the moves from
 * every start, and compares their number with the answer's. */
#include "rules.h"

enum { MOST_MOVES = 1000 };

static int maze;

typedef struct {
    int length, move[MOST_MOVES];
    bool separator; /* did a blank line end it, or the end of the file? */
} Escape;

static void read_escape(FILE *file, Escape *escape) {
    escape->length = 0;
    while ((escape->separator = read_line(file, SPACES)) && line[0]) {
        int move = 0;
        while (move < 4 && strcmp(line, NAME[move]) != 0)
            move++;
        if (move == 4)
            verdict(file == output ? BAD_FORMAT : CHECKER_FAILED,
                    "maze %d: \"%.40s\" is not a move", maze, line);
        if (escape->length == MOST_MOVES)
            verdict(WRONG_ANSWER, "maze %d: over %d moves", maze, MOST_MOVES);
        escape->move[escape->length++] = move;
    }
}

static void check_maze(bool is_last) {
    static Escape found, best;
    if (!read_maze(input))
        verdict(CHECKER_FAILED, "maze %d: the input has no maze up to 10 x 10", maze);
    read_escape(output, &found);
    read_escape(answer, &best);
    for (int start = 0; start < n * n; start++) {
        Square at = {start / n, start % n};
        for (int i = 0; i < found.length; i++)
            at = walk(at, found.move[i]);
        if (is_inside(at))
            verdict(WRONG_ANSWER,
                    "maze %d: from row %d, column %d you are still inside", maze,
                    start / n + 1, start % n + 1);
    }
    if (found.length != best.length)
        verdict(found.length > best.length ? WRONG_ANSWER : CHECKER_FAILED,
                "maze %d: %d moves, but the answer has %d", maze, found.length,
                best.length);
    if (found.separator == is_last)
        verdict(BAD_FORMAT, "maze %d: %s blank line must follow it", maze,
                is_last ? "it is the last, so no" : "a");
}

int main(int argc, char **argv) {
    int mazes = 0;
    open_checker_files(argc, argv);
    if (fscanf(input, "%d", &mazes) != 1)
        verdict(CHECKER_FAILED, "the input has no number of mazes");
    for (maze = 1; maze <= mazes; maze++)
        check_maze(maze == mazes);
    return ACCEPTED;
}
