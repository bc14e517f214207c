/* check INPUT OUTPUT ANSWER [TOLERANCE] [case] [spacing] [hint | place]
 *
 * The checker for problems with one right answer. Lines must match, apart from spaces at
 * their ends and blank lines after the last. With a tolerance, numbers match within that
 * absolute or relative error. "case" ignores letter case. "spacing" ignores the blanks and
 * line ends between words.
 *
 * With "hint", it prints the settings that would pass a wrong output, if any would. With
 * "place", it prints where the two first differ: the line, and the bytes before that point
 * in it, for the answer and then for the output. */
#include "helper.h"

#include <ctype.h>
#include <math.h>
#include <strings.h>

#define GAP " \t"

typedef struct {
    double tolerance;
    bool any_case, any_spacing;
    bool fractions_only; /* the tolerance is for no whole number of the answer's */
} Rules;

typedef struct {
    long line, byte;
} Place;

static const double EXACT = -1; /* no tolerance */

/* From here on, a double stands for several whole numbers. */
static const double TWO_TO_THE_53 = 9007199254740992.0;

/* In binary, 0.123457 - 0.123456 comes out just over 1e-6. testlib adds this much too. */
static const double BINARY_ROUNDING = 1e-15;

/* The last difference that was found. */
static char difference[600];
static Place in_answer, in_output;

/* Has a number with a fraction been let pass, though it was written another way? */
static bool has_rounded;

/* ---- Two words. ---- */

/* Is the whole word a decimal number, inf or nan? */
static bool is_number(const char *word, double *value) {
    char *end;
    *value = strtod(word, &end);
    return end > word && *end == '\0' && !strpbrk(word, "xX");
}

static bool has_fraction(const char *number) {
    return strchr(number, '.') || strstr(number, "e-") || strstr(number, "E-");
}

static bool words_match(const char *expected, const char *found, Rules rules) {
    double a, b;
    if (rules.tolerance == EXACT || !is_number(expected, &a) || !is_number(found, &b))
        return (rules.any_case ? strcasecmp : strcmp)(expected, found) == 0;
    if (!isfinite(a) || !isfinite(b))
        return strcasecmp(expected, found) == 0;
    if (rules.fractions_only && strcmp(expected, found) != 0) {
        if (!has_fraction(expected))
            return a == b && fabs(a) < TWO_TO_THE_53;
        has_rounded = true;
    }
    double allowed = rules.tolerance > 0 ? rules.tolerance + BINARY_ROUNDING : 0;
    return fabs(a - b) <= allowed || fabs(a - b) <= allowed * fabs(a);
}

static void describe(long line_number, const char *expected, const char *found) {
    char shown[2][100];
    snprintf(difference, sizeof difference, "line %ld: expected %s, found %s",
             line_number, quoted(expected, shown[0]), quoted(found, shown[1]));
}

/* How many of a file's bytes the start of a spelt-out text stands for. */
static long bytes_in(const char *text, size_t length) {
    long bytes = 0;
    for (size_t i = 0; i < length;) {
        i += text[i] == '\\' ? strlen("\\x00") : 1;
        bytes += i <= length;
    }
    return bytes;
}

/* Given the places of two words that differ, moves on past the letters that they share. */
static void skip_shared_start(const char *wanted, const char *given, Rules rules) {
    size_t shared = 0;
    while (wanted[shared] && (rules.any_case ? strncasecmp : strncmp)(
                                 wanted + shared, given + shared, 1) == 0)
        shared++;
    in_answer.byte += bytes_in(wanted, shared);
    in_output.byte += bytes_in(given, shared);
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
        size_t wanted_at = (size_t)(a - expected), given_at = (size_t)(b - found);
        char *wanted = take_piece(&a), *given = take_piece(&b);
        match = words_match(wanted, given, rules);
        if (!match) {
            bool is_long = strlen(expected) > LONGEST_QUOTE;
            describe(number, expected, found);
            if (strpbrk(expected, GAP) && (is_long || rules.tolerance != EXACT))
                point_out(wanted, given);
            in_answer = (Place){number, bytes_in(expected, wanted_at)};
            in_output = (Place){number, bytes_in(found, given_at)};
            skip_shared_start(wanted, given, rules);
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
    Place word; /* of the last one; at the end of the file, the line after it */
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
        if (words->length < 0) {
            words->word = (Place){words->line_number + 1, 0};
            return strdup("");
        }
        words->line_number++;
    }
    ssize_t start = words->at;
    words->word = (Place){words->line_number, (long)start};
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
            in_answer = expected.word;
            in_output = found.word;
            skip_shared_start(wanted, given, rules);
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

/* ---- The hint. ---- */

/* A pipe cannot be read again, and so gets no hint. */
static bool would_match(Rules rules) {
    return fseek(output, 0, SEEK_SET) == 0 && fseek(answer, 0, SEEK_SET) == 0 &&
           files_match(rules);
}

/* Gives `rules` the least of the usual tolerances that passes, and names it. A tolerance
 * is offered only for fractions: it would also pass 1e+18 for a sum that is 7 more. */
static const char *add_tolerance(Rules *rules) {
    static const char *const USUAL[] = {"1e-3", "1e-4", "1e-5", "1e-6"};
    const char *least = NULL;
    Rules tried = *rules;
    tried.fractions_only = true;
    for (size_t i = 0; i < sizeof USUAL / sizeof *USUAL; i++) {
        tried.tolerance = atof(USUAL[i]);
        if (!would_match(tried) || !has_rounded)
            break;
        *rules = tried;
        least = USUAL[i];
    }
    return least;
}

/* Starts from the most lenient rules, and takes back all that is not needed. */
static void print_hint(Rules now) {
    Rules rules = {now.tolerance, true, true, false};
    const char *tolerance = NULL;
    if (!would_match(rules)) {
        if (now.tolerance != EXACT || !(tolerance = add_tolerance(&rules)))
            return;
        printf("tolerance=%s", tolerance);
    }
    rules.any_spacing = now.any_spacing;
    rules.any_spacing = rules.any_spacing || !would_match(rules);
    rules.any_case = now.any_case;
    rules.any_case = rules.any_case || !would_match(rules);
    if (rules.any_case != now.any_case || rules.any_spacing != now.any_spacing)
        printf("%signore=%s", tolerance ? " and " : "",
               !rules.any_spacing ? "case"
               : !rules.any_case  ? "spacing"
                                  : "\"case spacing\"");
    putchar('\n');
}

/* ---- The command line. ---- */

static bool wants_hint, wants_place;

static Rules read_rules(int count, char **words) {
    Rules rules = {EXACT, false, false, false};
    for (int i = 0; i < count; i++)
        if (strcmp(words[i], "case") == 0)
            rules.any_case = true;
        else if (strcmp(words[i], "spacing") == 0)
            rules.any_spacing = true;
        else if (strcmp(words[i], "hint") == 0)
            wants_hint = true;
        else if (strcmp(words[i], "place") == 0)
            wants_place = true;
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
    fprintf(stderr, "%s\n", difference);
    if (wants_place)
        printf("%ld %ld %ld %ld\n", in_answer.line, in_answer.byte, in_output.line,
               in_output.byte);
    if (wants_hint)
        print_hint(rules);
    return WRONG_ANSWER;
}
