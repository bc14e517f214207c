/* check INPUT OUTPUT ANSWER [TOLERANCE] [case] [spacing]   The checker for problems with
 * one right answer. Lines must match, apart from spaces at their ends and blank lines
 * after the last. With a tolerance, numbers match within that absolute or relative error.
 * "case" ignores letter case. "spacing" ignores the blanks and line ends between words. */
#include "helper.h"

#include <ctype.h>
#include <math.h>
#include <strings.h>

#define GAP " \t"
#define SETTINGS "tests/PROBLEM/settings.bash"

typedef struct {
    double tolerance;
    bool any_case, any_spacing;
} Rules;

static const double EXACT = -1; /* no tolerance */
static const double NEARLY = 1e-3;

/* In binary, 0.123457 - 0.123456 comes out just over 1e-6. testlib adds this much too. */
static const double BINARY_ROUNDING = 1e-15;

/* The last difference that was found. */
static char difference[600];
static bool may_be_rounding;

/* ---- Two words. ---- */

/* Is the whole word a decimal number, inf or nan? */
static bool is_number(const char *word, double *value) {
    char *end;
    *value = strtod(word, &end);
    return end > word && *end == '\0' && !strpbrk(word, "xX");
}

static bool words_match(const char *expected, const char *found, Rules rules) {
    double a, b;
    if (rules.tolerance == EXACT || !is_number(expected, &a) || !is_number(found, &b))
        return (rules.any_case ? strcasecmp : strcmp)(expected, found) == 0;
    if (!isfinite(a) || !isfinite(b))
        return strcasecmp(expected, found) == 0;
    double allowed = rules.tolerance > 0 ? rules.tolerance + BINARY_ROUNDING : 0;
    return fabs(a - b) <= allowed || fabs(a - b) <= allowed * fabs(a);
}

static bool nearly_agree(const char *expected, const char *found) {
    bool is_real = strpbrk(expected, ".eE") || strpbrk(found, ".eE");
    return is_real && words_match(expected, found, (Rules){NEARLY, false, false});
}

static void describe(long line_number, const char *expected, const char *found) {
    char shown[2][100];
    snprintf(difference, sizeof difference, "line %ld: expected %s, found %s",
             line_number, quoted(expected, shown[0]), quoted(found, shown[1]));
}

/* ---- Line by line. ---- */

/* Takes the next word off a line, or else the gap before it. */
static char *take_piece(const char **text) {
    size_t gap = strspn(*text, GAP), length = gap ? gap : strcspn(*text, GAP);
    char *piece = strndup(*text, length);
    *text += length;
    return piece;
}

static void point_out(const char *wanted, const char *given) {
    char shown[2][100];
    size_t used = strlen(difference);
    snprintf(difference + used, sizeof difference - used, "; %s should be %s",
             quoted(given, shown[0]), quoted(wanted, shown[1]));
}

static bool lines_match(long number, const char *expected, const char *found,
                        Rules rules) {
    bool match = true;
    for (const char *a = expected, *b = found; match && (*a || *b);) {
        char *wanted = take_piece(&a), *given = take_piece(&b);
        match = words_match(wanted, given, rules);
        if (!match) {
            bool is_long = strlen(expected) > LONGEST_QUOTE;
            describe(number, expected, found);
            if (strpbrk(expected, GAP) && (is_long || rules.tolerance != EXACT))
                point_out(wanted, given);
            may_be_rounding = nearly_agree(wanted, given);
        }
        free(wanted);
        free(given);
    }
    return match;
}

static bool all_lines_match(Rules rules) {
    bool match = true;
    for (long number = 1; match; number++) {
        bool answer_goes_on = read_line(answer, SPACES);
        char *expected = strdup(line);
        bool output_goes_on = read_line(output, SPACES);
        match =
            strcmp(expected, line) == 0 || lines_match(number, expected, line, rules);
        free(expected);
        if (!answer_goes_on && !output_goes_on)
            break;
    }
    return match;
}

/* ---- Word by word. ---- */

typedef struct {
    FILE *file;
    char *text; /* the line that is being read */
    size_t room;
    ssize_t length, at;
    long line_number;
} Words;

/* Returns the next word, spelt out and to be freed. At the end of the file it is empty. */
static char *next_word(Words *words) {
    for (;;) {
        while (words->at < words->length &&
               isspace((unsigned char)words->text[words->at]))
            words->at++;
        if (words->at < words->length)
            break;
        words->at = 0;
        words->length = getline(&words->text, &words->room, words->file);
        if (words->length < 0)
            return strdup("");
        words->line_number++;
    }
    ssize_t start = words->at;
    while (words->at < words->length && !isspace((unsigned char)words->text[words->at]))
        words->at++;
    return spelt_out(words->text + start, (size_t)(words->at - start));
}

static bool all_words_match(Rules rules) {
    Words expected = {.file = answer}, found = {.file = output};
    bool match = true;
    for (bool goes_on = true; match && goes_on;) {
        char *wanted = next_word(&expected), *given = next_word(&found);
        match = words_match(wanted, given, rules);
        if (!match) {
            describe(given[0] ? found.line_number : expected.line_number, wanted,
                     given);
            may_be_rounding = nearly_agree(wanted, given);
        }
        goes_on = wanted[0] != '\0';
        free(wanted);
        free(given);
    }
    free(expected.text);
    free(found.text);
    return match;
}

/* ---- The verdict. ---- */

static bool files_match(Rules rules) {
    bool match = rules.any_spacing ? all_words_match(rules) : all_lines_match(rules);
    if (ferror(output) || ferror(answer))
        verdict(CHECKER_FAILED, "cannot read the output or the answer");
    return match;
}

/* A pipe cannot be read again, and so gets no hint. */
static bool would_match(Rules rules) {
    return fseek(output, 0, SEEK_SET) == 0 && fseek(answer, 0, SEEK_SET) == 0 &&
           files_match(rules);
}

/* The setting `ignore` with the least added that passes the whole output, or NULL. */
static const char *what_to_ignore(Rules now) {
    if (!would_match((Rules){now.tolerance, .any_case = true, .any_spacing = true}))
        return NULL;
    if (!now.any_spacing && would_match((Rules){now.tolerance, .any_case = true}))
        return "case";
    if (!now.any_case && would_match((Rules){now.tolerance, .any_spacing = true}))
        return "spacing";
    return "\"case spacing\"";
}

static Rules read_rules(int count, char **words) {
    Rules rules = {EXACT, false, false};
    for (int i = 0; i < count; i++)
        if (strcmp(words[i], "case") == 0)
            rules.any_case = true;
        else if (strcmp(words[i], "spacing") == 0)
            rules.any_spacing = true;
        else if (!is_number(words[i], &rules.tolerance) ||
                 !(rules.tolerance >= 0 && rules.tolerance < 1))
            verdict(CHECKER_FAILED, "%s is not case, spacing or a tolerance below 1",
                    words[i]);
    return rules;
}

int main(int argc, char **argv) {
    enum { FIRST_RULE = 4 };
    open_checker_files(argc < FIRST_RULE ? argc : FIRST_RULE, argv);
    Rules rules = read_rules(argc - FIRST_RULE, argv + FIRST_RULE);
    if (files_match(rules))
        return ACCEPTED;
    fputs(difference, stderr);
    if (rules.tolerance == EXACT && may_be_rounding)
        fputs("; if that is rounding, put tolerance=1e-6 in " SETTINGS, stderr);
    const char *ignore = what_to_ignore(rules);
    if (ignore)
        fprintf(stderr, "; if the judge forgives that, put ignore=%s in " SETTINGS,
                ignore);
    fputc('\n', stderr);
    return WRONG_ANSWER;
}
