/* shrink WAY < INPUT   Prints the board less one row or one column, or exits with 1 if
 * there are not so many ways. */
#include "../tools/helper.h"

int main(int argc, char **argv) {
    int row = 0, width = 0, way = argc == 2 ? atoi(argv[1]) : -1;
    require(way >= 0, "usage: shrink WAY < INPUT");
    for (; read_line(stdin, "\n"); row++) {
        width = (int)strlen(line);
        if (way < width)
            printf("%.*s%s\n", way, line, line + way + 1);
        else if (way != width + row)
            puts(line);
    }
    return way >= width + row;
}
