/* check INPUT OUTPUT ANSWER   Accepts the boards in any order: each must be legal, none
 * may come twice, and there must be as many as in the answer. Handles n <= 14.
 * Rows and columns count from 0, as in the lesson. */
#include "../tools/helper.h"

enum { MAX_N = 14, MOST_BOARDS = 400000 };

/* Each board is a number: its columns, a hex digit a row. */
typedef struct {
    long count;
    uint64_t board[MOST_BOARDS];
} Boards;

#define FROM_0 " (counting from 0)"

static int n;
static Boards found, expected;

static int queen_on(long number, int row) {
    char shown[100];
    const char *queen = strchr(line, 'Q');
    if (strspn(line, ".Q") != (size_t)n || line[n])
        verdict(BAD_FORMAT,
                "board %ld, row %d: %s is not a row of %d, each '.' or 'Q'" FROM_0,
                number, row, quoted(line, shown), n);
    if (queen && queen == strrchr(line, 'Q'))
        return (int)(queen - line);
    verdict(WRONG_ANSWER, "board %ld, row %d: not exactly one queen" FROM_0, number,
            row);
    return -1;
}

/* Reads a board, whose first row is in `line`, and the blank line after it. */
static uint64_t read_board(FILE *file, long number) {
    int column[MAX_N];
    uint64_t board = 0;
    for (int row = 0; row < n; row++, read_line(file, "\r\n")) {
        column[row] = queen_on(number, row);
        for (int above = 0; above < row; above++)
            if (column[above] == column[row] ||
                abs(column[above] - column[row]) == row - above)
                verdict(
                    WRONG_ANSWER,
                    "board %ld: the queens on rows %d and %d attack each other" FROM_0,
                    number, above, row);
        board = 16 * board + (uint64_t)column[row];
    }
    if (line[0] && (line[strspn(line, SPACES)] || !only_blanks_follow(file)))
        verdict(BAD_FORMAT, "board %ld: a blank line must follow it", number);
    return board;
}

static int ascending(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static void read_boards(FILE *file, Boards *boards) {
    while (boards->count < MOST_BOARDS && read_line(file, "\r\n")) {
        if (line[strspn(line, SPACES)]) {
            boards->board[boards->count] = read_board(file, boards->count + 1);
            boards->count++;
        } else if (!only_blanks_follow(file)) {
            verdict(BAD_FORMAT, "board %ld: a blank line too many comes before it",
                    boards->count + 1);
        }
    }
    qsort(boards->board, (size_t)boards->count, sizeof *boards->board, ascending);
}

static void reject(uint64_t board, const char *fault) {
    fputs("the board with queens in columns", stderr);
    for (int row = n - 1; row >= 0; row--)
        fprintf(stderr, " %d", (int)(board >> 4 * row & 15));
    verdict(WRONG_ANSWER, " %s" FROM_0, fault);
}

int main(int argc, char **argv) {
    open_checker_files(argc, argv);
    if (fscanf(input, "%d", &n) != 1 || n < 1 || n > MAX_N)
        verdict(CHECKER_FAILED, "the input has no n from 1 to %d", MAX_N);
    read_boards(output, &found);
    read_boards(answer, &expected);
    for (long i = 1; i < found.count; i++)
        if (found.board[i] == found.board[i - 1])
            reject(found.board[i], "comes twice");
    if (found.count == expected.count)
        return ACCEPTED;
    fprintf(stderr, "%ld boards, but the answer has %ld: ", found.count,
            expected.count);
    if (found.count > expected.count)
        verdict(CHECKER_FAILED, "the answer lacks some");
    long i = 0;
    while (i < found.count && found.board[i] == expected.board[i])
        i++;
    reject(expected.board[i], "is missing");
    return WRONG_ANSWER;
}
