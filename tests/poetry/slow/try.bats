#!/usr/bin/env bats
# `make check-try`: what the judge says of poetry solutions.
. tests/tools/assertions.bash

@test "a buffer for 10,000 characters is enough" {
    edited tests/poetry/steps/3-*.c "$tmp/tight.c" 's/text\[10002\]/text[10001]/' 's/%10001\[/%10000[/'
    RANDOM_RUNS=30 try 0 poetry "$tmp/tight.c"
}

@test "a long line is shown with both its ends and its length" {
    mistaken poetry room-for-1000-characters
    try 1 poetry "$tmp"/room-*.c
    says_line '^a[a-z]+\.\.\.[a-z]+b \([0-9]{4} characters\)$'
}

@test "plain minimax is too slow for one crafted case" {
    LIMIT='' try 1 poetry tests/poetry/steps/1-minimax.c
    says out "right on all that it finished, too slow on 1 crafted case"
}

@test "a failure is cut down as far when the program is slow to start" {
    mistaken poetry memo-keeps-old-losses
    try 1 poetry "$tmp"/memo-*.c
    mv "$FAILED/poetry.in" "$tmp/quickly"
    edited "$tmp"/memo-*.c "$tmp/slow.c" '1s/^/int usleep(unsigned); /' 's/^int main.*/& usleep(300000);/'
    try 1 poetry "$tmp/slow.c"
    same "$tmp/quickly" "$FAILED/poetry.in"
}

@test "a failure is cut down to one game of a few short strings" {
    mistaken poetry memo-ignores-the-said-strings
    try 1 poetry "$tmp"/memo-*.c
    [ "$(head -n 1 "$FAILED/poetry.in")" = 1 ]
    [ "$(wc -c <"$FAILED/poetry.in")" -le 25 ]
    $CC -w -o "$tmp/wrong" "$tmp"/memo-*.c
    [ "$("$tmp/wrong" <"$FAILED/poetry.in")" != "$("$BUILD/poetry/reference" <"$FAILED/poetry.in")" ]
}
