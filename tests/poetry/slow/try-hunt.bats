#!/usr/bin/env bats
# `make check-try`: the hunt at random, on the problem whose batches are largest.
CPU_SECONDS=300
. tests/tools/assertions.bash

# on_batches CODE: writes $tmp/mine.c, which is right, but runs that code on over 10 games.
on_batches() {
    edited tests/poetry/steps/3-*.c "$tmp/mine.c" "s/^    for (game = 1;/if (games > 10) { $1 } &/"
}

@test "with no RUNS, it hunts for HUNT seconds, and never tries fewer than random_cases" {
    RANDOM_RUNS='' HUNT=0 try 0 poetry "$BIN/poetry"
    grep -Eq '^60 random cases +accepted +seeds 1 to 60;' "$tmp/out"
    says out "add SEED=61 HUNT=60"
    local start=$SECONDS
    RANDOM_RUNS='' HUNT=3 try 0 poetry "$BIN/poetry"
    [ $((SECONDS - start)) -ge 3 ]
    never_says out "so far" # progress is for a terminal
}

@test "on a terminal it shows progress" {
    script -qec true /dev/null || skip "there is no script -qec here"
    P=poetry SRC=$BIN/poetry RUNS=5 exits 0 script -qec tests/tools/judge.sh /dev/null
    says out "3 random cases accepted so far"
}

@test "batches hold every seed once, in order, and RUNS is exact" {
    printf '#!/bin/sh\ntee -a "%s" | "%s"\n' "$tmp/seen" "$PWD/poetry" >"$tmp/spy"
    chmod +x "$tmp/spy"
    try 0 poetry "$tmp/spy"
    grep '[a-z]' "$tmp/seen" >"$tmp/expected"
    for seed in $(seq 7 106); do
        "$BUILD/poetry/generate" "$seed" $(((seed - 1) % 3 + 1)) | grep '[a-z]'
    done >>"$tmp/expected"
    rm "$tmp/seen"
    FIRST_SEED=7 RANDOM_RUNS=100 try 0 poetry "$tmp/spy"
    says out "seeds 7 to 106"
    grep '[a-z]' "$tmp/seen" | same "$tmp/expected" -
    grep -qx 20 "$tmp/seen" # two seeds' games in one input
}

@test "a batch is never held against a program that is right within the judge's limits" {
    for fault in 'for (;;) {}' 'return 1;' 'games = 10;'; do
        on_batches "$fault"
        LIMIT=0.5 RANDOM_RUNS=90 try 0 poetry "$tmp/mine.c"
        says out "seeds 1 to 90"
    done
}

@test "a failure inside a batch is named by its seed, and that repeats it" {
    local string
    string=$("$BUILD/poetry/generate" 90 3 | grep -E '^[a-z]{2}.{20,}' | head -n 1)
    [ -n "$string" ]
    edited tests/poetry/steps/3-*.c "$tmp/sly.c" "s/length > 10000/& || !strcmp(text, \"$string\")/"
    RANDOM_RUNS=200 try 1 poetry "$tmp/sly.c"
    grep -Eq '^random, seed 90 +wrong answer .* add SEED=90 RUNS=1$' "$tmp/out"
    FIRST_SEED=90 RANDOM_RUNS=1 try 1 poetry "$tmp/sly.c"
    says out "random, seed 90 "
}

@test "a fault in our own solution is not held against a right program" {
    printf '#!/bin/sh\necho nonsense\n' >"$tmp/poetry"
    chmod +x "$tmp/poetry"
    BIN=$tmp RANDOM_RUNS=70 try 0 poetry tests/poetry/steps/3-*.c
    says out "seeds 1 to 70"
}

@test "our own file is held to the reference solver, and not to itself" {
    printf '#!/bin/sh\n: >"%s"\nexec "%s"\n' "$tmp/asked" "$PWD/poetry" >"$tmp/poetry"
    chmod +x "$tmp/poetry"
    BIN=$tmp RANDOM_RUNS=3 try 0 poetry poetry.c
    [ ! -e "$tmp/asked" ]
    BIN=$tmp RANDOM_RUNS=3 try 0 poetry tests/poetry/steps/3-*.c
    [ -e "$tmp/asked" ]
}
