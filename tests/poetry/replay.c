/* replay INPUT < EXPLANATION   Checks that each game that --explain shows is legal, uses
 * the real strings, and ends with the loser stuck. Once few enough strings are left for
 * plain minimax, it also checks that the winner never lets the win slip. It prints the
 * "Game" lines, which are the plain answer. */
#include "../tools/helper.h"

enum { ANY = '?', WITHIN_REACH = 14 };

typedef struct {
    char shown[61], first, last;
    bool said;
} String;

static String hand[2][32];
static int count[2];

static void read_hand(int player) {
    require(fscanf(input, "%d ", &count[player]) == 1 && count[player] <= 32,
            "the input has a count");
    for (String *s = hand[player]; s < hand[player] + count[player]; s++) {
        require(read_line(input, "\n"), "the input has its strings");
        size_t length = strlen(line);
        *s = (String){"", line[0], line[length - 1], false};
        if (length <= 60)
            memcpy(s->shown, line, length);
        else
            sprintf(s->shown, "%.29s...%.28s", line, line + length - 28);
    }
}

static bool fits(const String *s, char letter) {
    return !s->said && (letter == ANY || s->first == letter);
}

static bool wins(int player, char letter) {
    bool won = false;
    for (String *s = hand[player]; !won && s < hand[player] + count[player]; s++)
        if (fits(s, letter)) {
            s->said = true;
            won = !wins(!player, s->last);
            s->said = false;
        }
    return won;
}

/* The string that the line shows the player saying, or NULL if none can be said. */
static String *string_said(int player, char letter) {
    char move[80];
    bool stuck = true;
    for (String *s = hand[player]; s < hand[player] + count[player]; s++) {
        sprintf(move, "  player%d: %s", player + 1, s->shown);
        if (fits(s, letter) && strcmp(line, move) == 0)
            return s;
        stuck = stuck && !fits(s, letter);
    }
    require(stuck, "a player who can says an unsaid string of their own that fits");
    return NULL;
}

static void replay_game(int winner) {
    char letter = ANY, ending[40] = "  player1 has no string";
    int player = 0;
    for (int left = count[0] + count[1];; left--, player = !player) {
        require(read_line(stdin, "\n"), "the game is shown to its end");
        if (left <= WITHIN_REACH)
            require(wins(player, letter) == (player == winner),
                    "the winner plays perfectly");
        String *said = string_said(player, letter);
        if (!said)
            break;
        said->said = true;
        letter = said->last;
        sprintf(ending, "  player%d is stuck on '%c'", 2 - player, letter);
    }
    require(player != winner && strcmp(line, ending) == 0, "the loser ends up stuck");
}

int main(int argc, char **argv) {
    input = argc == 2 ? fopen(argv[1], "r") : NULL;
    int games = 0, winner = 0;
    require(input && fscanf(input, "%d", &games) == 1, "usage: replay INPUT");
    while (games--) {
        read_hand(0);
        read_hand(1);
        require(read_line(stdin, "\n") &&
                    sscanf(line, "Game %*d: player%d", &winner) == 1,
                "a game begins with its winner");
        puts(line);
        replay_game(winner - 1);
    }
    require(!read_line(stdin, "\n"), "nothing follows the last game");
    return 0;
}
