/* For the generator: how surprising a maze's answer is. A wrong cut assumes that some
 * shortest escape is unsurprising in some way. So each measure here is taken of every
 * shortest escape, and the maze scores the least. It needs n <= 8. */

typedef uint64_t Squares; /* bit 8 * row + column */

enum { LONGEST = 64, MOST_SETS = 1 << 16, SLOTS = 4 * MOST_SETS, MOST_ESCAPES = 24 };

static Squares walls, inside;
static Squares
    within[LONGEST]; /* the squares that so many moves lead out, each alone */

static Squares shifted(Squares set, int move) {
    int bits = 8 * DOWN[move] + RIGHT[move];
    return bits < 0 ? set >> -bits : set << bits;
}

static Squares after(Squares set, int move) {
    Squares moved = shifted(set, move);
    return (moved & inside) | shifted(moved & walls, move ^ 1);
}

static void map_grid(void) {
    walls = inside = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            walls |= (Squares)(grid[r][c] != '.') << (8 * r + c);
            inside |= (Squares)is_inside((Square){r, c}) << (8 * r + c);
        }
    within[0] = ~walls & ~inside;
    for (int k = 1; k < LONGEST; k++) {
        within[k] = within[k - 1];
        for (int move = 0; move < 4; move++)
            within[k] |= shifted(within[k - 1], move) & inside;
    }
}

static long farthest(Squares set) {
    int k = 0;
    while (set & ~within[k])
        k++;
    return k;
}

static long total_distance(Squares set) {
    long total = 0;
    for (int k = 0; set & ~within[k]; k++)
        total += count_bits(set & ~within[k]);
    return total;
}

/* ---- Breadth-first search, which keeps every shortest escape. ---- */

typedef struct {
    Squares set;
    int depth, next[4];
    bool leads_out; /* is it on a shortest escape? */
} Node;

static Node nodes[MOST_SETS + 4];
static int node_count, length;

/* The set's place in `nodes`. A slot that an earlier maze has left points at no node, or
 * at one that is not in that slot, so the slots need no clearing. */
static int node_for(Squares set, int depth) {
    static int node_in[SLOTS], slot_of[MOST_SETS + 4];
    int slot = (int)((set * UINT64_C(0x9E3779B97F4A7C15) >> 40) % SLOTS);
    while (node_in[slot] < node_count && slot_of[node_in[slot]] == slot) {
        if (nodes[node_in[slot]].set == set)
            return node_in[slot];
        slot = (slot + 1) % SLOTS;
    }
    nodes[node_count] = (Node){set, depth, {0}, set == 0};
    slot_of[node_count] = slot;
    return node_in[slot] = node_count++;
}

static bool continues_an_escape(const Node *node, int move) {
    const Node *next = &nodes[node->next[move]];
    return next->leads_out && next->depth == node->depth + 1;
}

/* Fails if it meets more than that many sets. */
static bool search(int most_sets) {
    int at = 0;
    node_count = 0;
    node_for(inside, 0);
    length = inside ? LONGEST - 1 : 0;
    for (; at < node_count && nodes[at].depth < length; at++) {
        if (node_count > most_sets)
            return false;
        for (int move = 0; move < 4; move++) {
            Squares next = after(nodes[at].set, move);
            nodes[at].next[move] = node_for(next, nodes[at].depth + 1);
            if (!next)
                length = nodes[at].depth + 1;
        }
    }
    while (at-- > 0)
        for (int move = 0; move < 4; move++)
            nodes[at].leads_out |= continues_an_escape(&nodes[at], move);
    return true;
}

/* ---- The measures. Move i of the escape takes sets[i] to sets[i + 1]. ---- */

static Squares sets[LONGEST];
static int moves[LONGEST];

static long longest_run(bool (*holds)(int i)) {
    long longest = 0, run = 0;
    for (int i = 0; i < length; i++) {
        run = holds(i) ? run + 1 : 0;
        longest = larger(longest, run);
    }
    return longest;
}

static long greatest_rise(long (*height)(Squares set)) {
    long rise = 0, lowest = height(sets[0]);
    for (int i = 1; i < length; i++) {
        lowest = smaller(lowest, height(sets[i]));
        rise = larger(rise, height(sets[i]) - lowest);
    }
    return rise;
}

static bool keeps_its_size(int i) {
    return count_bits(sets[i + 1]) == count_bits(sets[i]);
}

static bool leads_nobody_out(int i) {
    return !(shifted(sets[i], moves[i]) & within[0]);
}

static bool is_repeated(int i) {
    return i + 1 < length && moves[i] == moves[i + 1];
}

static long many_moves(void) {
    return length;
}

static long much_search(void) {
    return node_count / 100;
}

static long no_shrinking(void) {
    return longest_run(keeps_its_size);
}

static long no_leaving(void) {
    return longest_run(leads_nobody_out);
}

static long like_moves(void) {
    return longest_run(is_repeated);
}

static long farthest_rises(void) {
    return greatest_rise(farthest);
}

static long total_rises(void) {
    return greatest_rise(total_distance);
}

/* For how many moves someone may still be as far from a way out as anyone starts. */
static long slow_start(void) {
    long last = 0;
    for (int i = 1; i < length; i++)
        if (farthest(sets[i]) == farthest(inside))
            last = i;
    return last;
}

static long weak_bound(void) {
    return length - 2 * farthest(inside);
}

static long moves_a_square(void) {
    return 2 * length - count_bits(inside);
}

/* A turn straight back counts double if the set has not shrunk by it. */
static long turning_back(void) {
    long turns = 0;
    for (int i = 1; i < length; i++)
        if (moves[i] == (moves[i - 1] ^ 1))
            turns += 1 + (keeps_its_size(i - 1) && keeps_its_size(i));
    return turns;
}

/* By how much a move that the escape passes over looks better than the one it takes. */
static long temptation(void) {
    long greatest = 0;
    for (int i = 0; i < length; i++)
        for (int move = 0; move < 4; move++) {
            Squares taken = sets[i + 1], other = after(sets[i], move);
            long fewer = count_bits(taken) - count_bits(other);
            long nearer = total_distance(taken) - total_distance(other);
            if (farthest(other) <= farthest(taken))
                greatest = larger(greatest, smaller(4 * fewer, nearer));
        }
    return greatest;
}

/* How wide a beam of the smallest sets must be to hold the escape, in tens. */
static long falling_behind(void) {
    long ahead[LONGEST] = {0}, most = 0;
    for (const Node *node = nodes; node < nodes + node_count; node++)
        if (count_bits(node->set) < count_bits(sets[node->depth]))
            most = larger(most, ++ahead[node->depth]);
    return most / 10;
}

typedef struct {
    const char *name;
    long (*measure)(void);
} Surprise;

static const Surprise SURPRISES[] = {
    {"many-moves", many_moves},         {"much-search", much_search},
    {"no-shrinking", no_shrinking},     {"no-leaving", no_leaving},
    {"like-moves", like_moves},         {"farthest-rises", farthest_rises},
    {"total-rises", total_rises},       {"slow-start", slow_start},
    {"weak-bound", weak_bound},         {"moves-a-square", moves_a_square},
    {"turning-back", turning_back},     {"temptation", temptation},
    {"falling-behind", falling_behind},
};

/* The least measure of the escapes through a node. It adds their number to `escapes`. */
static long least_measure(const Surprise *surprise, const Node *node, int *escapes) {
    long least = LONG_MAX;
    sets[node->depth] = node->set;
    if (!node->set) {
        ++*escapes;
        return surprise->measure();
    }
    for (int move = 0; move < 4 && *escapes < MOST_ESCAPES; move++)
        if (continues_an_escape(node, move)) {
            const Node *next = &nodes[node->next[move]];
            moves[node->depth] = move;
            least = smaller(least, least_measure(surprise, next, escapes));
        }
    return least;
}

/* The grid's score, or LONG_MIN if it is too hard. Of two with the same measure, the one
 * with a longer answer and fewer right ones is better: a wrong cut loses them all. */
static long score_grid(const Surprise *surprise, int most_sets) {
    enum { MEASURE_WEIGHT = 6 };
    int escapes = 0;
    map_grid();
    if (!search(most_sets))
        return LONG_MIN;
    long least = least_measure(surprise, nodes, &escapes);
    return MEASURE_WEIGHT * least + length - escapes;
}
