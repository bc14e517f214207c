/* What the generators share, besides helper.h. Include it after that. */

enum { SIZES = 5 };

/* The SIZE on a command line, from 1 to SIZES. */
static inline int read_size(const char *word) {
    int size = atoi(word);
    if (size < 1 || size > SIZES)
        verdict(BAD_FORMAT, "generate: the size must be 1 to %d", SIZES);
    return size;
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
