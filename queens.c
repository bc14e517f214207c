/* queens.c: n queens, by backtracking with bit masks.
 *
 * Problem     AcWing 843: https://www.acwing.com/problem/content/845/
 *             Find every way to put n queens on an n x n board so that no two share a
 *             row, a column or a diagonal.
 * Input       n.
 * Output      Each board as rows of '.' and 'Q', then a blank line; ordered by the
 *             first row's column, then the second's. --count prints only their number.
 * Limits      The judge has n <= 9. This file takes n <= 18, whose count fits 32 bits.
 * Lesson      tests/queens/README.md builds up to this file, one idea at a time.
 *
 * Idea        Backtracking: place a queen on a safe square of one row, fill the rows
 *             below in every way, then take her back and try the next square. Three
 *             bit masks say which squares of the next row are attacked:
 *
 *                 . Q . . .      columns   . x . x .     from above
 *                 . . . Q .      falling   . . . x x     from the upper left
 *                 ? . . . .      rising    . . x . .     from the upper right
 *                                safe      ? . . . .
 *
 *             Going down a row shifts the two diagonal masks by one column each.
 *             --count uses a second, faster search, which a first reading can skip.
 * Why right   More queens never undo an attack. So a board that is left out, because it
 *             has a queen on an attacked square, could never have been completed.
 * Cost        Time grows six or seven times with each n. Boards are streamed in 2 MB.
 *
 * Submitting  Pick C or C++.
 * Tested      Against a search with flag arrays, and the counts of OEIS A000170 up to
 *             n = 18. Not submitted to a judge.
 */
#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_N = 18 };

/* A set of squares of one row. Bit c stands for column c. */
typedef uint32_t Squares;

static int n;
static Squares whole_row;
static Squares queens[MAX_N]; /* each row's queen, or 0 while it has none */

static void print_board(void);

/* ---- The search. ---- */

/* Prints every way to fill this row and those below it. The three masks hold the
 * squares of this row that the queens above it attack. */
static void place(int row, Squares columns, Squares falling, Squares rising) {
    if (row == n) {
        print_board();
        return;
    }
    Squares safe = whole_row & ~(columns | falling | rising);
    while (safe) {
        Squares queen = safe & -safe; /* the lowest bit, so the leftmost square */
        safe ^= queen;
        queens[row] = queen; /* place her, */
        place(row + 1, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
        queens[row] = 0; /* and take her back */
    }
}

/* =====================================================================================
 * The algorithm ends here. The rest can be skipped: it counts boards faster, prints
 * them, and reads the input.
 * ================================================================================== */

/* ---- --count, first idea: extend many boards in one loop. ---- */

enum { BATCH = 256 };

/* Queens on the rows above some row, and what they leave of that row. */
typedef struct {
    Squares columns, falling;
    uint64_t rising; /* gcc packs four equal fields into a vector, which is slower */
    Squares safe;    /* not attacked, and not tried yet */
} Partial;

static Squares allowed[MAX_N]; /* where each row's queen may stand at all */

static Partial with_queen(const Partial *parent, Squares queen, Squares next_allowed) {
    Partial child;
    child.columns = parent->columns | queen;
    child.falling = (parent->falling | queen) << 1;
    child.rising = (parent->rising | queen) >> 1;
    child.safe =
        next_allowed & ~(child.columns | child.falling | (Squares)child.rising);
    return child;
}

/* Counts the ways to complete the boards from `board` up to `end`, each of which has a
 * safe square on `row`.
 *
 * A processor guesses which way each `if` will go, and a wrong guess is slow. Whether a
 * board is a dead end is hard to guess, so this loop has no such `if`. It writes every
 * child to an array, and advances the write position only past the live ones. */
static uint32_t complete(Partial *board, const Partial *end, int row) {
    uint32_t total = 0;
    if (row == n - 1) /* one column is left, so each board has one completion */
        return (uint32_t)(end - board);
    while (board < end) {
        Partial children[BATCH], *child = children;
        Squares next_allowed = allowed[row + 1];
        while (board < end && child < children + BATCH) {
            Squares untried = board->safe & (board->safe - 1); /* all but the first */
            *child = with_queen(board, board->safe ^ untried, next_allowed);
            child += child->safe != 0; /* the next child overwrites a dead end */
            board->safe = untried;
            board += untried == 0;
        }
        total += complete(children, child, row + 1);
    }
    return total;
}

/* ---- --count, second idea: search once for all turns and mirror images. ---- */

/* A frame is the queens of the four edges: the columns of those on the top and bottom
 * rows, and the rows of those on the left and right columns. Every board has exactly
 * one frame. A frame that is turned or mirrored holds as many boards as before. */
typedef struct {
    int top, bottom, left, right;
} Frame;

/* Any order would be right. This one favours frames that are quick to search. */
static int rank(Frame frame) {
    return ((frame.left * n + frame.right) * n + frame.top) * n + frame.bottom;
}

/* How many different frames this one can be turned or mirrored into, or 0 if one of
 * them ranks higher and so stands for them all. */
static uint32_t images(Frame frame) {
    Frame image = frame;
    uint32_t same = 0;
    for (int i = 0; i < 8; i++) { /* two mirrors at 45 degrees, in turn, give all 8 */
        Frame mirrored = {n - 1 - image.top, n - 1 - image.bottom, image.right,
                          image.left};
        Frame transposed = {image.left, image.right, image.top, image.bottom};
        image = i % 2 ? mirrored : transposed;
        if (rank(image) > rank(frame))
            return 0;
        same += rank(image) == rank(frame);
    }
    return 8 / same;
}

/* Allows only this square on its row, and none that it attacks on the others. */
static void pin_queen(int row, int column) {
    Squares queen = (Squares)1 << column;
    for (int other = 0; other < n; other++) {
        int distance = abs(other - row);
        allowed[other] &=
            distance ? ~(queen | queen << distance | queen >> distance) : queen;
    }
}

static uint32_t count_in_frame(Frame frame) {
    for (int row = 0; row < n; row++)
        allowed[row] = whole_row;
    pin_queen(0, frame.top);
    pin_queen(n - 1, frame.bottom);
    pin_queen(frame.left, 0);
    pin_queen(frame.right, n - 1);
    for (int row = 0; row < n; row++)
        if (!allowed[row]) /* two of the four attack each other */
            return 0;
    Partial empty = {0, 0, 0, allowed[0]};
    return complete(&empty, &empty + 1, 0);
}

static uint32_t count_boards(void) {
    uint32_t total = 0;
    for (int i = 0; i < n * n * n * n; i++) {
        Frame frame = {i / n / n / n, i / n / n % n, i / n % n, i % n};
        uint32_t weight = images(frame);
        if (weight)
            total += weight * count_in_frame(frame);
    }
    return total;
}

/* ---- Printing: boards are drawn straight into one large buffer. ---- */

static char empty_board[MAX_N * (MAX_N + 1) + 1], text[1 << 16];
static size_t text_length;

static void flush_output(void); /* below; it ends the program if a write has failed */

static void write_text(void) {
    fwrite(text, 1, text_length, stdout);
    text_length = 0;
    flush_output();
}

static int column_of(Squares queen) {
#ifdef __GNUC__
    return __builtin_ctz(queen);
#else
    int column = 0;
    while (queen >>= 1)
        column++;
    return column;
#endif
}

static void print_board(void) {
    size_t width = (size_t)n + 1, length = (size_t)n * width + 1;
    if (text_length + length > sizeof text)
        write_text();
    char *drawn = (char *)memcpy(text + text_length, empty_board, length);
    text_length += length;
    for (int row = 0; row < n; row++, drawn += width)
        drawn[column_of(queens[row])] = 'Q';
}

static void list_boards(void) {
    for (int i = 0; i <= n * (n + 1); i++)
        empty_board[i] = i % (n + 1) == n || i == n * (n + 1) ? '\n' : '.';
    place(0, 0, 0, 0);
    write_text();
}

static const char PROGRAM[] = "queens", OPTION[] = "--count";
static const char HELP[] =
    "Prints every way to put n queens on an n x n board so that none attacks another.\n"
    "Input: n, from 1 to 18. For example,\n\n"
    "  4\n\n"
    "gives two boards. --count prints only their number.\n"
    "To end typed input, press Ctrl-D (on Windows, Ctrl-Z and then Enter).\n";

static int next_byte(void) {
    return getc(stdin);
}

/* ---- Input and errors. Each file is pasted alone, so all four repeat this. ---- */

#ifdef ONLINE_JUDGE
enum { FAILURE = 0 }; /* old judge data may end early; the answers so far must stand */
#else
enum { FAILURE = 1 };
#endif

static int ahead;              /* the next character to deal with, or EOF */
static unsigned long line = 1; /* the line that it is on */

static void fail(unsigned long at_line, const char *format, ...) {
    va_list values;
    fflush(stdout);
    fprintf(stderr, "%s: line %lu: ", PROGRAM, at_line);
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    exit(FAILURE);
}

static void fail_expecting(const char *what) {
    if (ahead == EOF || ahead == '\n')
        fail(line, "expected %s, but the %s ends", what,
             ahead == EOF ? "input" : "line");
    if (ahead == 0 || ahead >= 0xFE)
        fail(line, "the input looks like UTF-16; save it as UTF-8");
    if (ahead < ' ' || ahead > '~')
        fail(line, "expected %s, found byte 0x%02X", what, (unsigned)ahead);
    fail(line, "expected %s, found '%c'", what, ahead);
}

/* Moves on by one character. LF, CRLF and a bare CR all arrive as '\n'. */
static void advance(void) {
    static bool after_cr;
    if (ahead == '\n')
        line++;
    ahead = next_byte();
    if (after_cr && ahead == '\n')
        ahead = next_byte();
    after_cr = ahead == '\r';
    if (after_cr)
        ahead = '\n';
    if (ahead == EOF && ferror(stdin))
        fail(line, "cannot read: %s", strerror(errno));
}

static bool is_padding(int c) {
    return c == ' ' || c == '\t' || c == 0x1A; /* Ctrl-Z closes DOS text files */
}

/* Skips padding and blank lines, and returns what follows them. */
static int find_text(void) {
    while (is_padding(ahead) || ahead == '\n')
        advance();
    return ahead;
}

static void expect_line_end(void) {
    while (is_padding(ahead))
        advance();
    if (ahead != '\n' && ahead != EOF)
        fail_expecting("the end of the line");
}

static void flush_output(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        fail(line, "cannot write: %s", strerror(errno));
}

/* Opens the input that the command line names, and tells whether OPTION is given. */
static bool start(int argc, char **argv) {
    const char *file = NULL, *mark = "\xEF\xBB\xBF"; /* UTF-8's byte order mark */
    bool option = false;
    int i;
    for (i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            printf("usage: %s [%s] [FILE]\n\n%s", PROGRAM, OPTION, HELP);
            flush_output();
            exit(0);
        } else if (strcmp(argv[i], OPTION) == 0) {
            option = true;
        } else if (!file && (argv[i][0] != '-' || argv[i][1] == '\0')) {
            file = argv[i];
        } else {
            fprintf(stderr, "%s: unexpected argument '%s'; try --help\n", PROGRAM,
                    argv[i]);
            fprintf(stderr, "usage: %s [%s] [FILE]\n", PROGRAM, OPTION);
            exit(2);
        }
    }
    if (file && strcmp(file, "-") != 0 && !freopen(file, "rb", stdin))
        fail(line, "cannot open %s: %s", file, strerror(errno));
    for (advance(), i = 0; i < 3 && ahead == (unsigned char)mark[i]; i++)
        advance();
    if (i == 1 || i == 2)
        fail_expecting("the rest of a byte order mark");
    return option;
}

static void finish(void) {
    flush_output();
    if (find_text() != EOF)
        fprintf(stderr, "%s: line %lu: warning: ignoring text after the last case\n",
                PROGRAM, line);
}

/* ---- This problem's input, and main. ---- */

/* Reads a line that holds one number. */
static int read_number(const char *what, int least, int most) {
    int64_t value = 0;
    if (!isdigit(find_text()))
        fail_expecting(what);
    for (; isdigit(ahead) && value <= most; advance())
        value = 10 * value + (ahead - '0');
    if (value <= most)
        expect_line_end();
    if (value < least || value > most)
        fail(line, "%s must be %d to %d", what, least, most);
    return (int)value;
}

int main(int argc, char **argv) {
    bool count_only = start(argc, argv);
    n = read_number("the board size", 1, MAX_N);
    whole_row = ((Squares)1 << n) - 1;
    if (count_only)
        printf("%lu\n", (unsigned long)count_boards());
    else
        list_boards();
    finish();
    return 0;
}
