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

/* Each helper is one C file, so the variables can be defined here. */
FILE *input, *output, *answer;
uint64_t seed;
char *line;

static inline void open_checker_files(int argc, char **argv) {
    if (argc != 4 || !(input = fopen(argv[1], "rb")) ||
        !(output = fopen(argv[2], "rb")) || !(answer = fopen(argv[3], "rb")))
        verdict(CHECKER_FAILED, "usage: check INPUT OUTPUT ANSWER, all readable");
}

/* Reads a line of standard input that holds just a number from 1 to `most`. */
static inline int read_count(int most, const char *rule) {
    int value = 0, c;
    while ((c = getchar()) >= '0' && c <= '9' && (value || c != '0') && value <= most)
        value = 10 * value + c - '0';
    require(c == '\n' && value >= 1 && value <= most, rule);
    return value;
}

/* A random number from 0 to bound - 1, the same on every machine for one `seed`. */
static inline int below(int bound) {
    seed = seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((seed ^ seed >> 23) * UINT64_C(0x9E3779B97F4A7C15) >> 33) % bound;
}

/* Reads the next line into `line`, less any of the characters in `trim` at its end.
 * At the end of the file it returns false, and `line` is empty. */
static inline bool read_line(FILE *file, const char *trim) {
    static size_t room = 0;
    ssize_t length = getline(&line, &room, file), end = length < 0 ? 0 : length;
    if (!line)
        line = calloc(room = 1, 1);
    for (ssize_t i = 0; i < end; i++)
        line[i] = line[i] ? line[i] : '?';
    while (end > 0 && strchr(trim, line[end - 1]))
        end--;
    line[end] = '\0';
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

/* Puts a line in quotes. A long one loses its middle, since its end may be the bug. */
static inline const char *quoted(const char *text, char room[100]) {
    size_t length = strlen(text);
    if (length <= 50)
        snprintf(room, 100, "\"%s\"", text);
    else
        snprintf(room, 100, "\"%.20s...%s\" (%zu characters)", text, text + length - 20,
                 length);
    return room;
}

/* The cases of an input that a shrinker keeps. */
typedef struct {
    int count, alone, dropped;
} Pick;

/* The first ways to shrink an input of several cases keep one alone, and the next ones
 * drop one. They are taken off `way`, which is then negative if it was one of them. */
static inline Pick pick_cases(int *way, int cases) {
    Pick pick = {cases, -1, -1};
    if (cases > 1 && *way < cases)
        pick = (Pick){1, *way, -1};
    else if (cases > 1 && *way < 2 * cases)
        pick = (Pick){cases - 1, -1, *way - cases};
    *way -= cases > 1 ? 2 * cases : 0;
    return pick;
}

static inline bool is_picked(Pick pick, int i) {
    return pick.alone >= 0 ? i == pick.alone : i != pick.dropped;
}
