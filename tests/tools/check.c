/* check INPUT OUTPUT ANSWER   The checker for problems with one right answer. Lines must
 * match, apart from spaces at their ends and blank lines after the last. */
#include "helper.h"

int main(int argc, char **argv) {
    char shown[2][100];
    open_checker_files(argc, argv);
    for (long number = 1; !feof(output) || !feof(answer); number++) {
        read_line(answer, SPACES);
        char *expected = strdup(line);
        read_line(output, SPACES);
        if (ferror(output) || ferror(answer))
            verdict(CHECKER_FAILED, "cannot read the output or the answer");
        if (strcmp(line, expected) != 0)
            verdict(WRONG_ANSWER, "line %ld: expected %s, found %s", number,
                    quoted(expected, shown[0]), quoted(line, shown[1]));
        free(expected);
    }
    return ACCEPTED;
}
