#!/usr/bin/env bats
# `make try`: each verdict, on this problem, which is the quickest to solve. The tests that
# take longer, or need another language, are in slow/try.bats.
. tests/tools/assertions.bash

@test "a problem whose inputs are all stored has no random ones" {
    RANDOM_RUNS=90 try 0 queens queens.c
    says out "queens: 9 of 9 cases accepted"
    grep -Eq '^n-9 +accepted +[0-9]+ ms, [0-9.]+ MB$' "$tmp/out"
}

@test "compile error and runtime error" {
    try_with 1 queens "not C"
    says out "compile error"
    try_with 1 queens "abort();"
    says out "runtime error  signal 6: Abort"
    try_with 1 queens "return 3;"
    says out "runtime error  exit 3"
}

@test "an endless loop and endless output are cut short" {
    LIMIT=0.1 try_with 1 queens "for (;;) {}"
    says out "time limit"
    says out "not run"
    try_with 1 queens 'static char zeros[1 << 20]; for (;;) fwrite(zeros, 1, sizeof zeros, stdout);'
    says out "over 16 MB of output"
    says out "... (over a million characters)"
}
