// Calls a submission as TopCoder does. The submission comes first, through the
// compiler's -include option. Boards are read from standard input, a row a line with a
// blank line between boards, and all are solved in this one process.
#undef main // the judge has renamed any main of the submission
#include <cstdio>
#include <string>
#include <unistd.h>
#include <vector>

using namespace std;

// Only what getMines returns is the answer. So from before the submission's globals are
// made, all that it prints goes to standard error.
static FILE *harness_answers;

__attribute__((constructor(101))) static void harness_divert_output() {
    harness_answers = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

int main() {
    vector<string> board;
    for (int c = 0; c != EOF || !board.empty();) {
        string row;
        while ((c = getchar()) != EOF && c != '\n')
            row += static_cast<char>(c);
        if (!row.empty()) {
            board.push_back(row);
        } else if (!board.empty()) {
            MinePut *solver = new MinePut;
            fprintf(harness_answers, "%d\n", static_cast<int>(solver->getMines(board)));
            delete solver;
            board.clear();
        }
    }
    return 0;
}
