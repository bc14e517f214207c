#!/usr/bin/env bats
# The stored pictures.
. tests/tools/assertions.bash

@test "the stored pictures are current, a page wide, and an element a line" {
    those_that has search.svg
    for p in $those; do
        draws "$p"
        same "tests/$p/search.svg" "$picture" # if not, copy the new one over it
        same /dev/null "$tmp/err"             # no step is left out
        is_a_page_wide
        [ "$(wc -c <"$picture")" -lt 60000 ]
        exits 1 grep '><[a-z]' "$picture"
    done
}
