/* What the checkers, validators, generators and replayers share. Include it first. */
#define _POSIX_C_SOURCE 200809L
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A checker's exit statuses, which are testlib's. */
enum { ACCEPTED, WRONG_ANSWER, BAD_FORMAT, CHECKER_FAILED };

static inline void verdict(int status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    exit(status);
}

static inline void require(bool holds, const char *rule) {
    if (!holds)
        verdict(WRONG_ANSWER, "broken rule: %s", rule);
}

static inline void require_size(bool holds, const char *limit) {
    if (!holds)
        verdict(WRONG_ANSWER, "past the judge's limits: %s", limit);
}

/* Each helper is one C file, so the variables can be defined here. */
FILE *input, *output, *answer;
uint64_t seed;
char *line;

static inline void open_checker_files(int argc, char **argv) {
    if (argc != 4 || !(input = fopen(argv[1], "rb")) ||
        !(output = fopen(argv[2], "rb")) || !(answer = fopen(argv[3], "rb")))
        verdict(CHECKER_FAILED, "usage: check INPUT OUTPUT ANSWER, all readable");
    if (fscanf(input, "\xEF\xBB\xBF") == EOF) /* skips any byte order mark */
        clearerr(input);
}

/* Reads a line of standard input that holds just a number from 1 to `most`. */
static inline int read_count(int most, const char *rule) {
    int value = 0, c;
    while ((c = getchar()) >= '0' && c <= '9' && (value || c != '0') && value <= most)
        value = 10 * value + c - '0';
    require_size(value <= most, rule);
    require(c == '\n' && value >= 1, "a count of 1 or more stands alone on its line");
    return value;
}

/* A random number from 0 to bound - 1, the same on every machine for one `seed`. */
static inline int below(int bound) {
    seed = seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((seed ^ seed >> 23) * UINT64_C(0x9E3779B97F4A7C15) >> 33) % bound;
}

/* Hill climbing: makes that many random changes to a case, and takes back each one that
 * lowers its score. A case drawn at random is mostly decided with hardly any search. */
static inline void climb(void *state, size_t size, int changes, void (*change)(void),
                         long (*score)(void)) {
    char before[size];
    for (long best = changes ? score() : 0; changes > 0; changes--) {
        memcpy(before, state, size);
        do
            change();
        while (below(2));
        long now = score();
        if (now < best)
            memcpy(state, before, size);
        best = now < best ? best : now;
    }
}

/* A copy, to be freed, in which a control character other than a tab is written as \x00. */
static inline char *spelt_out(const char *bytes, size_t length) {
    char *text = calloc(4 * length + 1, 1), *to = text;
    for (size_t i = 0; i < length; i++)
        if (bytes[i] == '\t' || ((unsigned char)bytes[i] >= ' ' && bytes[i] != '\\'))
            *to++ = bytes[i];
        else
            to += sprintf(to, "\\x%02X", (unsigned char)bytes[i]);
    return text;
}

/* Reads the next line into `line`, spelt out, and less any of the characters in `trim` at
 * its end. At the end of the file it returns false, and `line` is empty. */
static inline bool read_line(FILE *file, const char *trim) {
    static char *bytes;
    static size_t room;
    ssize_t length = getline(&bytes, &room, file), end = length < 0 ? 0 : length;
    while (end > 0 && bytes[end - 1] && strchr(trim, bytes[end - 1]))
        end--;
    free(line);
    line = spelt_out(bytes, (size_t)end);
    return length >= 0;
}

#define SPACES " \t\n\v\f\r"

/* Reads on to the end of the file, and tells whether all those lines are blank. */
static inline bool only_blanks_follow(FILE *file) {
    while (read_line(file, SPACES))
        if (line[0])
            return false;
    return true;
}

/* In UTF-8, every byte of a character but its first starts with the bits 10. */
static inline bool starts_character(char byte) {
    return (byte & 0xC0) != 0x80;
}

/* Puts a line in quotes. A long one loses its middle, since its end may be the bug. */
enum { LONGEST_QUOTE = 50, QUOTED_END = 20 }; /* bytes */

static inline const char *quoted(const char *text, char room[100]) {
    size_t length = strlen(text), characters = 0;
    if (length <= LONGEST_QUOTE) {
        snprintf(room, 100, "\"%s\"", text);
        return room;
    }
    int head = QUOTED_END;
    const char *tail = text + length - QUOTED_END;
    while (head > 0 && !starts_character(text[head]))
        head--;
    while (!starts_character(*tail))
        tail++;
    for (size_t i = 0; i < length; i++)
        characters += starts_character(text[i]);
    snprintf(room, 100, "\"%.*s...%.*s\" (%zu characters)", head, text, QUOTED_END,
             tail, characters);
    return room;
}

/* The run of cases that a shrinker drops from an input. */
typedef struct {
    int first, count;
} Cut;

/* The first ways to shrink an input of several cases drop a half, then a quarter, down to
 * one case. They are taken off `way`, which is then negative if it was one of them. */
static inline Cut cut_cases(int *way, int cases) {
    Cut cut = {0, 0};
    for (int count = cases / 2; count > 0; *way -= cases / count, count /= 2)
        if (*way >= 0 && *way < cases / count)
            cut = (Cut){*way * count, count};
    return cut;
}

static inline bool is_kept(Cut cut, int i) {
    return i < cut.first || i >= cut.first + cut.count;
}
