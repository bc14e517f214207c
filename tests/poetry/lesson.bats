#!/usr/bin/env bats
# What poetry's lesson says of the game in its picture.
. tests/tools/assertions.bash
. tests/tools/probe.bash

@test "the picture's game has one pair to cancel" {
    probe tests/poetry/steps/3-twins-and-pairs.c <<'END'
int main(void) {
    Strings all = 0;
    if (scanf("%*d") != 0 || !read_hand(0, &all) || !read_hand(1, &all))
        return 1;
    Strings cancelled = all ^ cancel_pairs(all);
    const char *before = "Step 3 cancels";
    for (int i = 0; i < 2 * HAND; i++)
        if (cancelled & only(i)) {
            printf("%s `%.2s`", before, ends[i]);
            before = " against";
        }
    puts(", and tries");
    return 0;
}
END
    exits 0 "$tmp/probe" <data/poetry/picture.in
    holds tests/poetry/README.md
}
