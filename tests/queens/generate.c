/* generate SEED SIZE   a board size; tests/LESSONS.md explains SIZE */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    unsigned long long seed = strtoull(argv[1], NULL, 10);
    int size = atoi(argv[2]);
    printf("%d\n", 3 * size - 2 + (int)(seed % (size < 4 ? 3 : 2)));
    return 0;
}
