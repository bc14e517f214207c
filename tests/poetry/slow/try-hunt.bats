#!/usr/bin/env bats
# `make check-try`: the hunt at random, and rule 2: what the judge has seen stands.
CPU_SECONDS=300
. tests/tools/assertions.bash

@test "with no RUNS, it hunts for HUNT seconds, and never tries fewer than random_cases" {
    RANDOM_RUNS='' HUNT=0 try 0 poetry "$BIN/poetry"
    says_line '^60 random cases +accepted +seeds 1 to 60;'
    says out "add SEED=61 HUNT=60"
    local start=$SECONDS
    RANDOM_RUNS='' HUNT=3 try 0 poetry "$BIN/poetry"
    [ $((SECONDS - start)) -ge 3 ]
    says_line '; about [0-9]+ a second;'
    never_says out "so far" # progress is for a terminal
}

@test "on a terminal it shows progress" {
    script -qec true /dev/null || skip "there is no script -qec here"
    P=poetry SRC=$BIN/poetry RUNS=5 exits 0 script -qec tests/tools/judge.sh /dev/null
    says out "3 random cases accepted so far"
}

@test "a failure is named by its seed, and that repeats it" {
    local string
    string=$("$BUILD/poetry/generate" 90 3 | grep -E '^[a-z]{2}.{20,}' | head -n 1)
    [ -n "$string" ]
    edited tests/poetry/steps/3-*.c "$tmp/sly.c" "s/length > 10000/& || !strcmp(text, \"$string\")/"
    RANDOM_RUNS=200 try 1 poetry "$tmp/sly.c"
    says_line '^random, seed 90 +wrong answer .* add SEED=90 RUNS=1$'
    FIRST_SEED=90 RANDOM_RUNS=1 try 1 poetry "$tmp/sly.c"
    says out "random, seed 90 "
}

@test "each seed is one legal input and gets one run, in order, and RUNS is exact" {
    script_of spy "tee -a '$tmp/seen' | '$BUILD/all/poetry'"
    try 0 poetry "$tmp/spy"
    mv "$tmp/seen" "$tmp/expected"
    for seed in $(seq 7 106); do
        "$BUILD/poetry/generate" "$seed" $(((seed - 1) % 3 + 1)) | tee -a "$tmp/expected" |
            "$BUILD/poetry/validate"
    done
    FIRST_SEED=7 RANDOM_RUNS=100 try 0 poetry "$tmp/spy"
    says out "seeds 7 to 106"
    same "$tmp/expected" "$tmp/seen"
}

@test "a failure that does not come back stands, as it was found" {
    cases_in data/poetry
    for fault in "exec echo 999" "exit 3"; do
        fails_on_runs poetry "run == ${#inputs[@]} + 70" "$fault"
        RANDOM_RUNS=100 try 1 poetry "$tmp/mine"
        says out "Failure as found (random, seed 70)"
        says out "comes and goes"
        never_says out "No mistake showed"
        "$BUILD/poetry/generate" 70 1 | same "$FAILED/poetry.in" -
    done
}

@test "a failure that comes back only now and then is not cut down either" {
    cases_in data/poetry
    fails_on_runs poetry "run > ${#inputs[@]} && run % 3" "exec echo 999"
    RANDOM_RUNS=9 try 1 poetry "$tmp/mine"
    says out "Failure as found (random"
    says out "comes and goes"
    fails_on_runs poetry "run > ${#inputs[@]}" "exec echo 999"
    RANDOM_RUNS=9 try 1 poetry "$tmp/mine"
    says out "Smallest failure found (random"
    never_says out "comes and goes"
}

@test "the closing advice works as printed, also after RUNS, and for any file name" {
    local advice call="make -s try P=poetry SRC=\"$tmp/it's mine\" RUNS=2"
    cp poetry "$tmp/it's mine"
    exits 0 as_user "$call"
    advice=$(sed -n 's/^To try more of them for a minute, add \(.*\)\.$/\1/p' "$tmp/out")
    [ "$advice" = "SEED=3 HUNT=60" ]
    exits 0 as_user "$(grep '^make steps' "$tmp/out")"
    says out "The last row is $tmp/it's mine"
    exits 0 as_user "$call ${advice/60/3}"
    says_line '^[0-9]{2,} random cases +accepted +seeds 3 to'
}
