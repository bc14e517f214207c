#!/usr/bin/env bats
# `make check-try`: what the judge says of poetry solutions.
. tests/tools/assertions.bash

@test "a buffer for 10,000 characters is enough" {
    edited tests/poetry/steps/3-*.c "$tmp/tight.c" 's/text\[10002\]/text[10001]/' 's/%10001\[/%10000[/'
    RANDOM_RUNS=30 try 0 poetry "$tmp/tight.c"
}

@test "a long line is shown with both its ends and its length" {
    try 1 poetry tests/poetry/wrong/short-line-buffer.c
    grep -Eq '^a[a-z]+\.\.\.[a-z]+b \([0-9]{4} characters\)$' "$tmp/out"
}

@test "a failure is cut down to one game of a few short strings" {
    try 1 poetry tests/poetry/wrong/memo-without-said-strings.c
    [ "$(head -n 1 "$FAILED/poetry.in")" = 1 ]
    [ "$(wc -c <"$FAILED/poetry.in")" -le 25 ]
    $CC -w -o "$tmp/wrong" tests/poetry/wrong/memo-without-said-strings.c
    [ "$("$tmp/wrong" <"$FAILED/poetry.in")" != "$("$BUILD/poetry/reference" <"$FAILED/poetry.in")" ]
}
