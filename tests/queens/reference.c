/* The reference solver is the lesson's step 2, less its count of positions. Given any
 * argument, it counts the lines that the step prints, and so the boards. */
#include <stdio.h>

static int listing;
static unsigned long long lines;

static int put_line(const char *text) {
    lines++;
    return listing ? puts(text) : 0;
}

#define puts put_line
#define main step_main
#include "steps/2-backtracking.c"
#undef main

int main(int argc, char **argv) {
    listing = argc == 1;
    if (!freopen("/dev/null", "w", stderr) || step_main(1, argv) != 0)
        return 1;
    if (!listing)
        printf("%llu\n", lines / (unsigned)(n + 1));
    return 0;
}
