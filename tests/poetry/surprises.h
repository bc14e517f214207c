/* For the generator: how surprising a game's result is. A wrong cut assumes that the winner
 * can do without some kind of move. So each measure here puts a cost on moves. The winner
 * wins as cheaply as they can, the loser makes it dear, and the game scores the total. */

enum { JUDGE_HAND = 9, MOST_LETTERS = 26, ANY = MOST_LETTERS };

typedef struct {
    int first, last;
} Ends;

static int count[2];
static Ends hand[2][32];

typedef uint32_t Strings; /* bit JUDGE_HAND * player + i stands for hand[player][i] */

static Ends ends[2 * JUDGE_HAND];
static Strings starting[2][ANY + 1], ending[2][MOST_LETTERS];
static Strings threats; /* the strings that lead the other player into a trap */

static Strings only(int string) {
    return (Strings)1 << string;
}

static Strings twins_of(int string) {
    int player = string / JUDGE_HAND;
    return starting[player][ends[string].first] & ending[player][ends[string].last];
}

static void map_hands(void) {
    memset(starting, 0, sizeof starting);
    memset(ending, 0, sizeof ending);
    for (int player = 0; player < 2; player++)
        for (int i = 0; i < count[player]; i++) {
            int string = JUDGE_HAND * player + i;
            ends[string] = hand[player][i];
            starting[player][ANY] |= only(string);
            starting[player][ends[string].first] |= only(string);
            ending[player][ends[string].last] |= only(string);
        }
    threats = 0;
    for (int player = 0; player < 2; player++)
        for (int letter = 0; letter < MOST_LETTERS; letter++)
            if (count_bits(ending[player][letter]) >
                count_bits(starting[!player][letter]))
                threats |= ending[player][letter];
}

/* Takes away each a...b with an opposing b...a, as most programs that cut anything do. */
static Strings cancel_pairs(Strings unsaid) {
    for (int string = 0; string < count[0]; string++) {
        Ends own = ends[string];
        Strings partners = unsaid & starting[1][own.last] & ending[1][own.first];
        if (partners)
            unsaid ^= only(string) | (partners & -partners);
    }
    return unsaid;
}

/* ---- The measures. ---- */

typedef struct {
    int turn, string;
    Strings unsaid,
        choices; /* before it; the choices have one of each group of twins */
} Move;

static long replies(Move move) {
    int other = 1 - move.turn % 2;
    return count_bits(move.unsaid & starting[other][ends[move.string].last]);
}

static long threats_first(Move move) {
    return (threats & only(move.string) ? 0 : JUDGE_HAND) + replies(move);
}

/* Grows steeply with the number of choices that come no later in that order. */
static long rank_cost(Move move, long (*order)(Move)) {
    long rank = 0;
    Move other = move;
    for (other.string = 0; move.choices >> other.string; other.string++)
        if (move.choices & only(other.string) && other.string != move.string)
            rank += (order(other) <= order(move)) + (order(other) < order(move));
    return rank * rank * rank;
}

static long many_turns(Move move) {
    return move.turn;
}

static long late_opening(Move move) {
    return move.turn == 0 ? rank_cost(move, threats_first) + rank_cost(move, replies)
                          : 0;
}

static long many_replies(Move move) {
    return move.turn > 0 ? rank_cost(move, replies) : 0;
}

static long no_threat(Move move) {
    return move.turn > 0 ? rank_cost(move, threats_first) : 0;
}

static long late_choice(Move move) {
    return rank_cost(move, threats_first) ? move.turn * move.turn : 0;
}

static long last_twins(Move move) {
    long said = count_bits(twins_of(move.string) & ~move.unsaid);
    return said * said;
}

static long loops(Move move) {
    bool is_loop = ends[move.string].first == ends[move.string].last;
    return is_loop ? count_bits(move.choices) : 0;
}

/* The last move ends on a trap that took many visits to spring. */
static long deep_trap(Move move) {
    long ways_out = count_bits(starting[1 - move.turn % 2][ends[move.string].last]);
    return replies(move) == 0 ? JUDGE_HAND * ways_out + move.turn : 0;
}

static long each_move(Move move) {
    return count_bits(move.choices);
}

typedef struct {
    const char *name;
    long (*cost)(Move move); /* with none, a game scores its number of positions */
    bool adds_up; /* are all the loser's moves paid for, not just the dearest? */
} Surprise;

static const Surprise SURPRISES[] = {
    {"much-search", NULL, false},
    {"large-proof", each_move, true},
    {"many-turns", many_turns, false},
    {"late-opening", late_opening, false},
    {"many-replies", many_replies, false},
    {"no-threat", no_threat, false},
    {"late-choice", late_choice, false},
    {"last-twins", last_twins, false},
    {"loops", loops, false},
    {"deep-trap", deep_trap, false},
};

/* ---- Minimax, with costs. ---- */

typedef struct {
    bool wins; /* for the player to move */
    long cost;
} Result;

static const Surprise *surprise;
static long positions, games;

static Result play(int turn, int letter, Strings unsaid);

static Result best_move(int turn, int letter, Strings unsaid) {
    Result best = {false, 0};
    Move move = {turn, 0, unsaid, 0};
    Strings playable = unsaid & starting[turn % 2][letter];
    for (int string = 0; playable >> string; string++)
        if (playable & only(string) && !(move.choices & twins_of(string)))
            move.choices |= only(string);
    for (; move.choices >> move.string; move.string++) {
        if (!(move.choices & only(move.string)))
            continue;
        Result next =
            play(turn + 1, ends[move.string].last, unsaid ^ only(move.string));
        if (!next.wins && !surprise->cost)
            return (Result){true, 0};
        if (!next.wins) {
            long cost = next.cost + surprise->cost(move);
            best = (Result){true, best.wins ? smaller(best.cost, cost) : cost};
        } else if (!best.wins) {
            best.cost = surprise->adds_up ? best.cost + next.cost
                                          : larger(best.cost, next.cost);
        }
    }
    return best;
}

static Result play(int turn, int letter, Strings unsaid) {
    enum { SLOTS = 2039 };
    static struct {
        long game;
        Strings key;
        Result result;
    } memo[SLOTS];
    Strings key = unsaid * (ANY + 1) + (Strings)letter;
    size_t slot = key % SLOTS;
    if (memo[slot].game != games || memo[slot].key != key) {
        positions++;
        Result result = best_move(turn, letter, unsaid);
        memo[slot].game = games;
        memo[slot].key = key;
        memo[slot].result = result;
    }
    return memo[slot].result;
}

/* A game scores only if the wanted player wins it. Otherwise a climb would nearly always
 * end with the one whose wins are easier to make long. */
static bool opener_should_win;

static long score(void) {
    games++;
    positions = 0;
    map_hands();
    Result result = play(0, ANY, cancel_pairs(starting[0][ANY] | starting[1][ANY]));
    if (result.wins != opener_should_win)
        return -1;
    return surprise->cost ? result.cost : positions;
}
