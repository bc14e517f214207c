/* check INPUT OUTPUT ANSWER   The checker for problems with one right answer. Lines must
 * match, apart from spaces at their ends and blank lines after the last. */
#include "helper.h"

int main(int argc, char **argv) {
    open_checker_files(argc, argv);
    for (long number = 1; !feof(output) || !feof(answer); number++) {
        read_line(answer, SPACES);
        char *expected = strdup(line);
        read_line(output, SPACES);
        if (ferror(output) || ferror(answer))
            verdict(CHECKER_FAILED, "cannot read the output or the answer");
        if (strcmp(line, expected) != 0)
            verdict(WRONG_ANSWER, "line %ld: expected \"%s\", found \"%.40s\"", number,
                    expected, line);
        free(expected);
    }
    return ACCEPTED;
}
