/* What the generators share, besides helper.h. Include it after that. */

enum { SIZES = 5 };

/* The SIZE on a command line, from 1 to SIZES. */
static inline int read_size(const char *word) {
    int size = atoi(word);
    if (size < 1 || size > SIZES)
        verdict(BAD_FORMAT, "generate: the size must be 1 to %d", SIZES);
    return size;
}

/* For a problem whose input starts with its number of cases: prints one input with the
 * cases of each "SEED SIZE" in `words`. Both functions start from the seed afresh. */
static inline void print_joined(char **words, int (*count_cases)(int size),
                                void (*print_cases)(int size)) {
    int cases = 0;
    for (char **pair = words; pair[0] && pair[1]; pair += 2) {
        seed = strtoull(pair[0], NULL, 10);
        cases += count_cases(read_size(pair[1]));
    }
    printf("%d\n", cases);
    for (char **pair = words; pair[0] && pair[1]; pair += 2) {
        seed = strtoull(pair[0], NULL, 10);
        print_cases(read_size(pair[1]));
    }
}

static inline long larger(long a, long b) {
    return a > b ? a : b;
}

static inline long smaller(long a, long b) {
    return a < b ? a : b;
}

static inline int count_bits(uint64_t set) {
    int count = 0;
    for (; set; set &= set - 1)
        count++;
    return count;
}
