/* The reference solver is the lesson's step 2, less its count of positions. The time
 * doubles with each blank, so about 30 are in reach. */
#define main step_main
#include "steps/2-backtracking.c"
#undef main

int main(int argc, char **argv) {
    (void)argc;
    return freopen("/dev/null", "w", stderr) ? step_main(1, argv) : 1;
}
