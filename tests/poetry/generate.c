/* generate SEED SIZE [renamed|shuffled]   random games; tests/README.md explains SIZE
 * generate many                           20,000 small games in one input
 * generate longest                        the longest strings that the judge allows */
#include "../tools/helper.h"

enum { SCATTERED, FEW_LETTERS, REPEATED, CANCELLING, RING, FAMILIES };

typedef struct {
    int first, last;
} Ends;

static int count[2];
static Ends hand[2][32];

static void invent(int least, int most) {
    int family = below(FAMILIES), shift = below(26);
    int letters = family == FEW_LETTERS ? 1 + below(3) : 2 + below(2 + most / 3);
    for (int player = 0; player < 2; player++) {
        count[player] = least + below(most - least + 1);
        for (int i = 0; i < count[player]; i++) {
            Ends *ends = &hand[player][i];
            ends->first = (shift + below(letters)) % 26;
            ends->last = (shift + below(letters)) % 26;
            if (family == REPEATED && i > 0 && below(2))
                *ends = hand[player][below(i)];
            if (family == CANCELLING && player == 1 && i < count[0] && below(3))
                *ends = (Ends){hand[0][i].last, hand[0][i].first};
            if (family == RING && most < 24 && below(8)) /* long rings are slow */
                *ends = (Ends){i % letters, (i + 1 + i / letters % 2) % letters};
        }
    }
}

static void shuffle(Ends *strings, int length) {
    for (int i = 1; i < length; i++) {
        int j = below(i + 1);
        Ends kept = strings[i];
        strings[i] = strings[j];
        strings[j] = kept;
    }
}

static void print_string(int first, int last, int length) {
    putchar('a' + first);
    for (int i = 2; i < length; i++)
        putchar(i % 2 && below(3) == 0 ? ' ' : 'a' + below(26));
    if (length > 1 || first != last)
        putchar('a' + last);
    putchar('\n');
}

/* With `length` 0, the strings are mostly short and now and then long. */
static void print_games(int games, int least, int most, int length,
                        const char *variant) {
    int rename = strcmp(variant, "renamed") == 0 ? 7 : 1; /* 7 is coprime to 26 */
    printf("%d\n", games);
    while (games--) {
        invent(least, most);
        for (int player = 0; player < 2; player++) {
            if (strcmp(variant, "shuffled") == 0)
                shuffle(hand[player], count[player]);
            printf("%d\n", count[player]);
            for (const Ends *s = hand[player]; s < hand[player] + count[player]; s++) {
                int longest = below(20) ? 6 : 90;
                print_string(s->first * rename % 26, s->last * rename % 26,
                             length ? length : 1 + below(longest));
            }
        }
    }
}

int main(int argc, char **argv) {
    static const int GAMES[] = {1, 5, 10, 10, 1};
    static const int LEAST[] = {1, 2, 7, 0, 24}, MOST[] = {3, 6, 9, 12, 32};
    int size = argc > 2 ? atoi(argv[2]) - 1 : -1;
    if (argc == 2 && strcmp(argv[1], "many") == 0) {
        print_games(20000, 1, 6, 0, "");
    } else if (argc == 2 && strcmp(argv[1], "longest") == 0) {
        print_games(10, 9, 9, 10000, "");
    } else if (size >= 0 && size < 5) {
        seed = strtoull(argv[1], NULL, 10);
        print_games(GAMES[size], LEAST[size], MOST[size], 0, argc > 3 ? argv[3] : "");
    } else {
        return 2;
    }
    return 0;
}
