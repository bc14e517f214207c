#!/usr/bin/env bash
# suite.sh TARGET: runs the bats files of `make check`, `make check-NAME`, `make sanitize` or
# `make portability`. P leaves out those in the other problems' folders.
set -u
. tests/tools/project.bash

unset CALLED_FROM # the paths that the tests name start here, wherever make was called
unset SRC IN OTHER EXERCISE TL ML HUNT RUNS SEED # each test gives its own
files=()

# add PATTERNS [BUT-NOT]: the files that match, unless they are there already.
add() {
    local file folder
    while IFS= read -r file; do
        folder=${file#tests/} folder=${folder%%/*}
        if [ -n "${P:-}" ] && [ "$folder" != "$P" ] && matches "$folder" "$PROBLEMS"; then continue; fi
        if matches "$file" "$1" && ! matches "$file" "${2:-} ${files[*]:-}"; then files+=("$file"); fi
    done <<<"$all_files"
}

all_files=$(find tests -name '*.bats' | sort)
case $1 in
check)
    add "tests/answers.bats tests/steps.bats" # the answers matter most, and the steps take longest
    add "*" "*/slow/*"
    ;;
check-*) add "*/slow/${1#check-}.bats */slow/${1#check-}-*.bats" ;;
portability) add tests/slow/portability.bats ;;
sanitize)
    export BIN=$SANITIZED ALTERED_FLAGS=$SANITIZE
    add "tests/answers.bats tests/command-line.bats tests/slow/large.bats"
    add "tests/slow/tools-answers.bats *solution.bats"
    ;;
esac
[ -z "$CHOSEN" ] || exec tests/tools/bats.sh ${files[@]+"${files[@]}"}
