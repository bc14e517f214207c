/* For the generator: how surprising a board's answer is. A wrong rule assumes that some
 * best placement is unsurprising in some way. So each measure here is taken of every best
 * placement, and the board scores the least. */

enum { MOST_SIDE = 100, JUDGE_CELLS = 22, MOST_BLANKS = 16 };
enum { ONE = 1000 }; /* scores are whole numbers, so a fraction counts in these */

static int height, width;
static char board[MOST_SIDE][MOST_SIDE];

typedef uint32_t Placement; /* bit b is a mine on blank b */

typedef struct {
    int row, column;
    int degree, digit[8]; /* the cells of the digits that it may overdraw */
} Blank;

static Blank blanks[MOST_BLANKS];
static int blank_count, limit[JUDGE_CELLS];
static Placement around[JUDGE_CELLS]; /* each digit's blanks */

/* Fails if there are too many blanks to search quickly. */
static bool map_board(void) {
    blank_count = 0;
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++)
            if (board[r][c] == '.') {
                if (blank_count == MOST_BLANKS)
                    return false;
                blanks[blank_count++] = (Blank){r, c, 0, {0}};
            }
    for (int cell = 0; cell < height * width; cell++) {
        int r = cell / width, c = cell % width;
        around[cell] = 0;
        limit[cell] = board[r][c] == '.' ? 0 : board[r][c] - '0';
        for (int b = 0; b < blank_count && board[r][c] != '.'; b++)
            if (abs(blanks[b].row - r) <= 1 && abs(blanks[b].column - c) <= 1)
                around[cell] |= (Placement)1 << b;
        for (int b = 0; b < blank_count && count_bits(around[cell]) > limit[cell]; b++)
            if (around[cell] >> b & 1)
                blanks[b].digit[blanks[b].degree++] = cell;
    }
    return true;
}

/* ---- Every best placement. ---- */

static Placement best[1 << MOST_BLANKS];
static int best_count, best_mines;
static int leader[MOST_BLANKS + 1]; /* the most mines seen on so many first blanks */

static bool has_room(int b) {
    for (int i = 0; i < blanks[b].degree; i++)
        if (limit[blanks[b].digit[i]] == 0)
            return false;
    return true;
}

static void add_to_limits(int b, int change) {
    for (int i = 0; i < blanks[b].degree; i++)
        limit[blanks[b].digit[i]] += change;
}

static void list_best(int b, Placement placement, int mines) {
    leader[b] = (int)larger(leader[b], mines);
    if (mines + blank_count - b < best_mines)
        return;
    if (b == blank_count) {
        if (mines > best_mines)
            best_count = 0;
        best_mines = mines;
        best[best_count++] = placement;
        return;
    }
    if (has_room(b)) {
        add_to_limits(b, -1);
        list_best(b + 1, placement | (Placement)1 << b, mines + 1);
        add_to_limits(b, +1);
    }
    if (blanks[b].degree > 0)
        list_best(b + 1, placement, mines);
}

/* ---- The lesson's prices and shares, in whole numbers for every machine. ---- */

enum { FINE = 1 << 16 }; /* one mine */
static long price[JUDGE_CELLS], share[MOST_BLANKS];

static long profit(int b) {
    long kept = FINE;
    for (int i = 0; i < blanks[b].degree; i++)
        kept -= price[blanks[b].digit[i]];
    return kept;
}

static long up_to_a_mine(long value) {
    return larger(0, smaller(value, FINE));
}

static void find_prices(void) {
    enum { TURNS = 40, SHARE_DIVISOR = 2, PRICE_DIVISOR = 8 };
    memset(price, 0, sizeof price);
    memset(share, 0, sizeof share);
    for (int turn = 0; turn < TURNS; turn++) {
        long demand[JUDGE_CELLS] = {0};
        for (int b = 0; b < blank_count; b++) {
            long old = share[b];
            share[b] = up_to_a_mine(old + profit(b) / SHARE_DIVISOR);
            for (int i = 0; i < blanks[b].degree; i++)
                demand[blanks[b].digit[i]] += 2 * share[b] - old;
        }
        for (int cell = 0; cell < height * width; cell++) {
            long excess = demand[cell] - limit[cell] * FINE;
            price[cell] = up_to_a_mine(price[cell] + excess / PRICE_DIVISOR);
        }
    }
}

static long ceiling(void) {
    long sum = 0;
    for (int cell = 0; cell < height * width; cell++)
        sum += price[cell] * limit[cell];
    for (int b = 0; b < blank_count; b++)
        sum += larger(0, profit(b));
    return sum;
}

/* ---- The measures. ---- */

static Placement
image_of_placement(Placement placement); /* under the board's symmetry */

/* How far it is behind the leader, blank after blank, which punishes greed and beams. */
static long falling_behind(Placement placement) {
    long lag = 0, mines = 0;
    for (int b = 0; b < blank_count; b++) {
        mines += placement >> b & 1;
        lag += (leader[b + 1] - mines) * (leader[b + 1] - mines);
    }
    return lag;
}

/* It has mines on blanks that touch many digits, and none on blanks that touch few. */
static long crowded_blanks(Placement placement) {
    long wrong_way_round = 0;
    for (int b = 0; b < blank_count; b++)
        for (int other = 0; other < blank_count; other++)
            if ((placement >> b & 1) && !(placement >> other & 1))
                wrong_way_round += larger(0, blanks[b].degree - blanks[other].degree);
    return wrong_way_round;
}

/* It fills large digits to the brim, so that their limits matter, and it lags. */
static long large_digits(Placement placement) {
    long sum = 0;
    for (int cell = 0; cell < height * width; cell++)
        if (around[cell] & ~placement &&
            count_bits(around[cell] & placement) == limit[cell])
            sum += limit[cell] * limit[cell];
    return sum / best_count + falling_behind(placement);
}

/* It is the only one, though it is far from filling the board or leaving it empty. */
static long needle(Placement placement) {
    long touches = 0, mines = count_bits(placement);
    for (int b = 0; b < blank_count; b++)
        touches += blanks[b].degree;
    return (mines * (blank_count - mines) + touches) / best_count;
}

static long lopsided(Placement placement) {
    return ONE * count_bits(placement ^ image_of_placement(placement)) +
           needle(placement);
}

/* The ceiling is not reached, as when digits and blanks form cycles of odd length. */
static long odd_cycles(Placement placement) {
    return (ceiling() - count_bits(placement) * FINE) * ONE / FINE;
}

static long doubt(Placement placement) {
    long sum = 0;
    for (int b = 0; b < blank_count; b++)
        sum += labs((long)(placement >> b & 1) * FINE - share[b]);
    return sum * ONE / FINE;
}

/* Its first choices are the ones that the shares advise against. */
static long misleading_shares(Placement placement) {
    long sum = 0;
    for (int b = 0; b < blank_count; b++) {
        long against = labs((long)(placement >> b & 1) * FINE - share[b]) - FINE / 3;
        sum += larger(0, against) * (2 * blank_count - b);
    }
    return sum * ONE / FINE / best_count;
}

/* Hopes are whole numbers but prices are not, so that states tie and rounding matters. */
static long whole_hopes(Placement placement) {
    enum { NEARLY = FINE / 50 };
    long fractions = 0;
    for (int cell = 0; cell < height * width; cell++)
        fractions += price[cell] > NEARLY && price[cell] < FINE - NEARLY;
    return ONE * fractions + doubt(placement) - 10 * odd_cycles(placement);
}

typedef struct {
    const char *name;
    long (*measure)(Placement placement);
    bool needs_prices;
} Surprise;

static const Surprise SURPRISES[] = {
    {"falling-behind", falling_behind, false},
    {"crowded-blanks", crowded_blanks, false},
    {"large-digits", large_digits, false},
    {"needle", needle, false},
    {"lopsided", lopsided, false},
    {"odd-cycles", odd_cycles, true},
    {"doubt", doubt, true},
    {"misleading-shares", misleading_shares, true},
    {"whole-hopes", whole_hopes, true},
};

static const Surprise *surprise;

static long score(void) {
    long least = LONG_MAX;
    if (!map_board())
        return LONG_MIN;
    best_count = best_mines = 0;
    memset(leader, 0, sizeof leader);
    list_best(0, 0, 0);
    if (surprise->needs_prices)
        find_prices();
    for (int i = 0; i < best_count; i++)
        least = smaller(least, surprise->measure(best[i]));
    return least;
}
