/* generate SEED SIZE [renamed|shuffled|hard]   random games; see tests/LESSONS.md
 * generate SEED 3 SURPRISE                     one game, after a long climb: surprises.h
 * generate many                                20,000 small games in one input
 * generate longest                             the longest strings that the judge allows */
#include "../tools/helper.h"

#include "../tools/generator.h"
#include "surprises.h"

typedef struct {
    int games, least, most; /* the strings of a player */
    int changes;   /* of a climb; with none, the games are left as they are drawn */
    int relatives; /* so many games in a row come from one climb */
    int length;    /* of each string; 0 is mostly short, and now and then long */
} Size;

static const Size SIZE[SIZES + 1] = {
    [1] = {.games = 10, .least = 1, .most = 4, .changes = 10},
    [2] = {.games = 10, .least = 4, .most = 8, .changes = 60, .relatives = 2},
    [3] = {.games = 10, .least = 8, .most = 9, .changes = 250, .relatives = 5},
    [4] = {.games = 10, .least = 0, .most = 12},
    [5] = {.games = 1, .least = 24, .most = 32},
};
static const Size MANY = {.games = 20000, .least = 1, .most = 6};
static const Size LONGEST = {.games = 10, .least = 9, .most = 9, .length = 10000};
static const Size LONG_CLIMB = {
    .games = 1, .least = 9, .most = 9, .changes = 30000, .length = 2};

enum { SURPRISE_COUNT = sizeof SURPRISES / sizeof *SURPRISES };
enum { HARD_EFFORT = 8 };

static const char *variant = "";

/* ---- Drawing a game. ---- */

/* The last two are for climbs only. In a chain each string starts where the other player's
 * last one ended, so there are few traps, and many orders reach the same position. */
enum {
    SCATTERED,
    FEW_LETTERS,
    REPEATED,
    CANCELLING,
    RING,
    CHAIN,
    CLOSED_CHAIN,
    FAMILIES
};

/* A game uses a few `letters` in a row of these. The first four collide in a key that
 * gives a letter too few bits, or takes a or z for "any". */
static const char ALPHABET[] = "azqibcdefghjklmnoprstuvwxy";
static int letters;

static void link_into_a_chain(bool closed) {
    int length = 2 * (int)smaller(count[0], count[1]);
    for (int i = 1; i < length + closed; i++) {
        const Ends *before = &hand[(i - 1) % 2][(i - 1) / 2];
        hand[i % 2][i % length / 2].first = before->last;
    }
}

static void invent(Size size) {
    enum { SLOW_RING = 24 }; /* a ring of so many strings takes too long to solve */
    int family = below(size.changes ? FAMILIES : CHAIN);
    letters = family == FEW_LETTERS ? 1 + below(3) : 2 + below(2 + size.most / 3);
    for (int player = 0; player < 2; player++) {
        count[player] = size.least + below(size.most - size.least + 1);
        for (int i = 0; i < count[player]; i++) {
            Ends *string = &hand[player][i];
            string->first = below(letters);
            string->last = below(letters);
            if (family == REPEATED && i > 0 && below(2))
                *string = hand[player][below(i)];
            if (family == CANCELLING && player == 1 && i < count[0] && below(3))
                *string = (Ends){hand[0][i].last, hand[0][i].first};
            if (family == RING && size.most < SLOW_RING && below(8))
                *string = (Ends){i % letters, (i + 1 + i / letters % 2) % letters};
        }
    }
    if (family >= CHAIN)
        link_into_a_chain(family == CLOSED_CHAIN);
}

/* ---- Climbing towards a surprise. ---- */

static void change_a_string(void) {
    enum { NEW_FIRST, NEW_LAST, SWAP_LASTS, MAKE_A_TWIN, CHANGES };
    int player = below(2);
    Ends *string = &hand[player][below(count[player])], old = *string;
    Ends *other = &hand[player][below(count[player])];
    switch (below(CHANGES)) {
    case NEW_FIRST:
        string->first = below(letters + 1);
        break;
    case NEW_LAST:
        string->last = below(letters + 1);
        break;
    case SWAP_LASTS: /* this keeps every trap as it is */
        string->last = other->last;
        other->last = old.last;
        break;
    default:
        *string = *other;
    }
}

static const Surprise *named_surprise(void) {
    for (int i = 0; i < SURPRISE_COUNT; i++)
        if (strcmp(variant, SURPRISES[i].name) == 0)
            return &SURPRISES[i];
    return NULL;
}

static void start_afresh(Size size) {
    invent(size);
    opener_should_win = below(2);
    surprise = named_surprise();
    if (size.changes && !surprise)
        surprise = &SURPRISES[below(SURPRISE_COUNT)];
}

/* ---- Printing. ---- */

static void shuffle(Ends *strings, int length) {
    for (int i = 1; i < length; i++) {
        int j = below(i + 1);
        Ends kept = strings[i];
        strings[i] = strings[j];
        strings[j] = kept;
    }
}

static void print_string(char first, char last, int length) {
    putchar(first);
    for (int i = 2; i < length; i++)
        putchar(i % 2 && below(3) == 0 ? ' ' : 'a' + below(MOST_LETTERS));
    if (length > 1 || first != last)
        putchar(last);
    putchar('\n');
}

static char letter_for(int number, int shift) {
    enum { RENAMING_STEP = 7 }; /* coprime to 26, so no two letters get one name */
    int step = strcmp(variant, "renamed") == 0 ? RENAMING_STEP : 1;
    return ALPHABET[(number * step + shift) % MOST_LETTERS];
}

static void print_hand(int player, int shift, int length) {
    enum { SHORT = 6, LONG = 90, ONE_LONG_IN = 20 };
    printf("%d\n", count[player]);
    for (const Ends *s = hand[player]; s < hand[player] + count[player]; s++) {
        int longest = below(ONE_LONG_IN) ? SHORT : LONG;
        print_string(letter_for(s->first, shift), letter_for(s->last, shift),
                     length ? length : 1 + below(longest));
    }
}

/* A climb goes on through several games, each the one before with some changes. So it gets
 * far, and whatever a program keeps from one game misleads it in the next. */
static void print_input(Size size) {
    printf("%d\n", size.games);
    int shift =
        below(2) ? below(MOST_LETTERS) : 0; /* for all, so that the games meet */
    for (int game = 0; game < size.games; game++) {
        if (size.relatives == 0 || game % size.relatives == 0)
            start_afresh(size);
        if (size.changes) {
            change_a_string();
            climb(hand, sizeof hand, size.changes, change_a_string, score);
        }
        for (int player = 0; player < 2; player++) {
            if (size.changes || strcmp(variant, "shuffled") == 0)
                shuffle(hand[player], count[player]);
            print_hand(player, shift, size.length);
        }
    }
}

static Size chosen_size(int number) {
    Size size = SIZE[number];
    size.changes *= strcmp(variant, "hard") == 0 ? HARD_EFFORT : 1;
    return size;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "many") == 0) {
        print_input(MANY);
    } else if (argc == 2 && strcmp(argv[1], "longest") == 0) {
        print_input(LONGEST);
    } else if (argc > 2) {
        variant = argc > 3 ? argv[3] : "";
        seed = strtoull(argv[1], NULL, 10);
        print_input(named_surprise() ? LONG_CLIMB : chosen_size(read_size(argv[2])));
    } else {
        return 2;
    }
    return 0;
}
