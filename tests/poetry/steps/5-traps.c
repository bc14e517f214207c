/* Poetry, step 5: traps. A player who can leave each letter as often as they can be
 * brought to it is never stuck. After the opening, such a player wins with no search. */
#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* A set of strings. The opener (`player` 0) holds 0 to 31, and the other 32 to 63. */
typedef uint64_t Strings;
enum { HAND = 32, ANY = 'z' + 1 }; /* the game opens on the "letter" ANY */

static char ends[2 * HAND][3]; /* each string's first and last letter, as in "ab" */
static bool tracing;
static unsigned long visited;

/* Counts a position. --trace also shows it, and why the search stops there. */
static void visit(int depth, const char *position, const char *stop) {
    visited++;
    if (tracing)
        fprintf(stderr, "%*s%s%s%s\n", 2 * depth, "", depth ? position : "start",
                stop ? "  <- " : "", stop ? stop : "");
}

static Strings only(int string) {
    return (Strings)1 << string;
}

/* A string of the set that goes from one given letter to another, or -1. */
static int find(Strings set, int from, int to) {
    for (int i = 0; i < 2 * HAND && set >> i; i++)
        if ((set & only(i)) && ends[i][0] == from && ends[i][1] == to)
            return i;
    return -1;
}

static Strings cancel_pairs(Strings unsaid) {
    for (int i = 0; i < HAND; i++) {
        int partner = find((unsaid >> HAND) << HAND, ends[i][1], ends[i][0]);
        if ((unsaid & only(i)) && partner >= 0)
            unsaid ^= only(i) | only(partner);
    }
    return unsaid;
}

/* The strings that the player may say on this letter, less the twins of those found. */
static Strings moves(int player, int letter, Strings unsaid) {
    Strings found = 0;
    for (int i = player * HAND; i < (player + 1) * HAND; i++)
        if ((unsaid & only(i)) && (letter == ANY || ends[i][0] == letter) &&
            find(found, ends[i][0], ends[i][1]) < 0)
            found |= only(i);
    return found;
}

/* Has the player more ways into some letter than out of it? */
static bool has_trap(int player, const char *opening, Strings unsaid) {
    int ways_in[ANY] = {0}, ways_out[ANY] = {0};
    for (int i = 0; i < 2 * HAND; i++) {
        if (!(unsaid & only(i)))
            continue;
        if (i / HAND == player)
            ways_out[(int)ends[i][0]]++;
        else
            ways_in[(int)ends[i][1]]++;
    }
    if (player == 1) /* who is about to go on from the opening's last letter */
        ways_in[(int)opening[1]]++;
    for (int letter = 'a'; letter <= 'z'; letter++)
        if (ways_in[letter] > ways_out[letter])
            return true;
    return false;
}

/* A position, and whether the player to move wins it. A newcomer takes the slot over. */
typedef struct {
    Strings unsaid;
    int game; /* so what earlier games left is ignored */
    char letter;
    bool won;
} Slot;

enum { SLOT_BITS = 20 };
static Slot memo[1 << SLOT_BITS];
static int game;

static Slot *slot_for(Strings unsaid) {
    return &memo[unsaid * UINT64_C(0x9E3779B97F4A7C15) >> (64 - SLOT_BITS)];
}

/* Does the player to move win? `turn` strings are said, the last of them `said`. */
static bool wins(int turn, const char *said, Strings unsaid) {
    int letter = turn == 0 ? (int)ANY : said[1];
    if (turn == 1) { /* `said` is the opening, and player 2 is to move */
        if (!has_trap(0, said, unsaid)) {
            visit(turn, said, "player1 has no trap");
            return false;
        }
        if (!has_trap(1, said, unsaid)) {
            visit(turn, said, "player2 has no trap");
            return true;
        }
    }
    Slot *slot = slot_for(unsaid);
    if (slot->game == game && slot->unsaid == unsaid && slot->letter == letter) {
        visit(turn, said, "in the memo");
        return slot->won;
    }
    Strings choices = moves(turn % 2, letter, unsaid);
    bool won = false;
    visit(turn, said, choices ? NULL : "no reply");
    for (int i = 0; i < 2 * HAND && !won; i++)
        if (choices & only(i))
            won = !wins(turn + 1, ends[i], unsaid ^ only(i));
    Slot known = {unsaid, game, (char)letter, won};
    *slot = known;
    return won;
}

/* Reads a player's strings, and adds them to the set. */
static bool read_hand(int player, Strings *set) {
    static char text[10002];
    int count;
    if (scanf("%d", &count) != 1 || count < 0 || count > HAND)
        return false;
    for (int i = player * HAND; i < player * HAND + count; i++) {
        size_t length = scanf(" %10001[^\r\n]", text) == 1 ? strlen(text) : 0;
        while (length > 0 && isspace((unsigned char)text[length - 1]))
            length--;
        if (length == 0 || length > 10000)
            return false;
        ends[i][0] = text[0];
        ends[i][1] = text[length - 1];
        if (!islower((unsigned char)ends[i][0]) || !islower((unsigned char)ends[i][1]))
            return false;
        *set |= only(i);
    }
    return true;
}

int main(int argc, char **argv) {
    tracing = argc > 1 && strcmp(argv[1], "--trace") == 0;
    int games;
    if (scanf("%d", &games) != 1)
        games = 1; /* reading that game then fails too */
    for (game = 1; game <= games; game++) {
        Strings unsaid = 0;
        if (!read_hand(0, &unsaid) || !read_hand(1, &unsaid)) {
            fputs("expected two hands of up to 32 lowercase strings\n", stderr);
#ifdef ONLINE_JUDGE
            return 0; /* its data may end early */
#endif
            return 1;
        }
        unsaid = cancel_pairs(unsaid);
        printf("Game %d: player%d\n", game, wins(0, "", unsaid) ? 1 : 2);
    }
    fprintf(stderr, "%lu positions visited\n", visited);
    return 0;
}
