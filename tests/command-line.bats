#!/usr/bin/env bats
# Arguments, exit statuses, and files that cannot be read or written.
. tests/tools/assertions.bash

@test "FILE stands in for standard input, and so does -" {
    those_that offers --help
    for p in $those; do
        sample=$(sample_of "$p")
        cp "$sample" "$tmp/a name with spaces"
        "$BIN/$p" <"$tmp/a name with spaces" >"$tmp/answer"
        exits 0 "$BIN/$p" "$tmp/a name with spaces" </dev/null
        ! is_complete "$p" || (trap - DEBUG && printed_its_answer "$sample")
        same "$tmp/answer" "$tmp/out"
        exits 0 "$BIN/$p" - <"$tmp/a name with spaces"
        same "$tmp/answer" "$tmp/out"
    done
}

@test "--help gives the usage and an example that the program accepts" {
    those_that offers --help
    for p in $those; do
        exits 0 "$BIN/$p" --help </dev/null
        says out "usage: $p [--"
        says out "To end typed input"
        grep '^  ' "$tmp/out" >"$tmp/example"
        exits 0 "$BIN/$p" "$tmp/example"
        [ -s "$tmp/out" ]
        same /dev/null "$tmp/err"
    done
}

@test "a bad command line exits with 2 and the usage" {
    those_that offers --help
    for p in $those; do
        foreign=--count
        ! offers "$p" --count || foreign=--explain
        for arguments in --bogus -x "$foreign" "one two"; do
            # shellcheck disable=SC2086
            exits 2 "$BIN/$p" $arguments </dev/null
            says err "usage: $p"
            same /dev/null "$tmp/out"
        done
    done
}

@test "a missing file or a folder exits with 1 and the cause" {
    those_that offers --help
    for p in $those; do
        exits 1 "$BIN/$p" "$tmp/missing"
        says err "$p: line 1: cannot open $tmp/missing: No such file"
        exits 1 "$BIN/$p" "$tmp"
        says err "$p: line 1: cannot read: Is a directory"
    done
}

@test "a failed write exits with 1" {
    those_that offers --help
    for p in $those; do
        exits 1 without_output "$BIN/$p" <"$(sample_of "$p")"
        says err "cannot write"
    done
}
