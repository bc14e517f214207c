/* check INPUT OUTPUT ANSWER   Accepts the boards in any order: each must be legal, none
 * may come twice, and there must be as many as in the answer. Handles n <= 14. */
#include "../tools/helper.h"

enum { MAX_N = 14, MOST_BOARDS = 400000 };

static int n;
static long count;
static uint64_t boards[MOST_BOARDS]; /* each as its columns, a hex digit a row */

static int queen_on(int row) {
    const char *queen = strchr(line, 'Q');
    if (strspn(line, ".Q") != (size_t)n || line[n])
        verdict(BAD_FORMAT, "board %ld, row %d: \"%.40s\" is not %d of '.' and 'Q'",
                count + 1, row + 1, line, n);
    if (queen && queen == strrchr(line, 'Q'))
        return (int)(queen - line);
    verdict(WRONG_ANSWER, "board %ld, row %d: not exactly one queen", count + 1,
            row + 1);
    return -1;
}

static bool read_board(void) {
    int column[MAX_N];
    for (int row = 0; row < n; row++) {
        if (!read_line(output, "\r\n") && row == 0)
            return false;
        column[row] = queen_on(row);
        for (int above = 0; above < row; above++)
            if (column[above] == column[row] ||
                abs(column[above] - column[row]) == row - above)
                verdict(WRONG_ANSWER,
                        "board %ld: the queens on rows %d and %d attack each other",
                        count + 1, above + 1, row + 1);
        boards[count] = 16 * boards[count] + (uint64_t)column[row];
    }
    if (!read_line(output, "\r\n") || line[0])
        verdict(BAD_FORMAT, "board %ld: a blank line must follow it", count + 1);
    return true;
}

static int ascending(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static void reject_repeats(void) {
    qsort(boards, (size_t)count, sizeof *boards, ascending);
    for (long i = 1; i < count; i++)
        if (boards[i] == boards[i - 1]) {
            fputs("the board with queens in columns", stderr);
            for (int row = n - 1; row >= 0; row--)
                fprintf(stderr, " %d", (int)(boards[i] >> 4 * row & 15) + 1);
            verdict(WRONG_ANSWER, " comes twice");
        }
}

int main(int argc, char **argv) {
    long queens = 0;
    open_checker_files(argc, argv);
    if (fscanf(input, "%d", &n) != 1 || n < 1 || n > MAX_N)
        verdict(CHECKER_FAILED, "the input has no n from 1 to %d", MAX_N);
    for (int c; (c = getc(answer)) != EOF;)
        queens += c == 'Q';
    while (count < MOST_BOARDS && read_board())
        count++;
    reject_repeats();
    if (count != queens / n)
        verdict(count < queens / n ? WRONG_ANSWER : CHECKER_FAILED,
                "%ld boards, but the answer has %ld", count, queens / n);
    return ACCEPTED;
}
