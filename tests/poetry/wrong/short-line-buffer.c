/* Wrong: has room for 1,000 characters, where a string may have 10,000. */
#include <stdio.h>
#include <string.h>

static int count[2];
static char first[2][9], last[2][9], line[1002];

static int wins(int player, char letter, int said) {
    for (int i = 0; i < count[player]; i++) {
        int string = 1 << (9 * player + i);
        if (!(said & string) && (!letter || first[player][i] == letter) &&
            !wins(!player, last[player][i], said | string))
            return 1;
    }
    return 0;
}

int main(void) {
    int games;
    if (scanf("%d", &games) != 1)
        return 1;
    for (int hand = 0; hand < 2 * games; hand++) {
        int player = hand % 2;
        if (scanf("%d ", &count[player]) != 1)
            return 0;
        for (int i = 0; i < count[player] && fgets(line, sizeof line, stdin); i++) {
            first[player][i] = line[0];
            last[player][i] = line[strcspn(line, "\n") - 1];
        }
        if (player == 1)
            printf("Game %d: player%d\n", hand / 2 + 1, 2 - wins(0, 0, 0));
    }
    return 0;
}
