#!/usr/bin/env bats
# The docs' console blocks are true, and the make targets that they name exist.
. tests/tools/assertions.bash

# blocks LANGUAGE PAGE: the lines of the page's code blocks in that language.
blocks() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$2" | grep -v '^```'
}

# Times and memory vary. A learner may add lines to a program, so `make check-tools` checks those.
without_times() {
    sed -E 's/ *[0-9.]+ (ms|MB)/ _/g; s/^([a-z]+\.c|[0-9]+-[a-z-]+) +[0-9]+ /\1 /'
}

# check_console PAGE: each command prints what the page shows, apart from its times. What is at
# the top level may be a user's.
check_console() (
    trap - DEBUG
    blocks console "$1" | without_times >"$tmp/shown"
    grep -q '^\$ ' "$tmp/shown" || return
    blocks console "$1" | grep '^\$ ' | while IFS= read -r command; do
        printf '%s\n' "$command"
        for p in $CHOSEN; do
            at_the_top=" ./$p" # bash 3.2 would take a slash in the pattern itself for its end
            command=${command//$at_the_top/ $BIN/$p}
        done
        as_user "${command#$ }" </dev/null 2>&1
    done | without_times | sed "s|$FAILED|.build/failed|" >"$tmp/printed"
    same "$tmp/shown" "$tmp/printed"
)

@test "the README's console blocks are true" {
    [ -z "${P:-}" ] || skip "the README needs every problem"
    check_console README.md
}

@test "the lessons' console blocks are true, and their code is the steps'" {
    those_that has steps
    for p in $those; do
        check_console "tests/$p/README.md"
        grep -qx "\$ make -s steps P=$p" "tests/$p/README.md"
        cat "$p.c" "tests/$p"/steps/*.c >"$tmp/code"
        blocks c "tests/$p/README.md" | exits 1 grep -vxFf "$tmp/code"
    done
}

@test "each lesson gives its judge's time limit, and the command for each of its exercises" {
    those_that has README.md
    for p in $those; do
        load_settings "$p"
        ! $complete || grep -Eq "(plan for|the limit is) $seconds second" "tests/$p/README.md"
        has "$p" exercises.bash || continue
        sed -n 's/^exercise_\([0-9]*\)().*/\1/p' "tests/$p/exercises.bash" >"$tmp/marked"
        grep -o 'EXERCISE=[0-9][0-9]*' "tests/$p/README.md" | cut -d = -f 2 | sort -un >"$tmp/set"
        same "$tmp/marked" "$tmp/set"
    done
}

@test "make demo shows each sample with its answer" {
    those_that is_complete
    exits 0 as_user "make demo PROBLEMS='$those'"
    shown=$(<"$tmp/out")
    for p in $those; do
        for file in "data/$p"/sample*.{in,out}; do
            text=$(<"$file")
            [[ $shown == *"$text"* ]] || { echo "$file is not shown" && false; }
        done
    done
}

@test "make help lists every target that the docs name, a learner's first" {
    those_that is_complete
    exits 0 as_user "make help"
    # shellcheck disable=SC2016
    grep -ohE '(^|`)make [a-z][a-z-]*[ `]' README.md tests/*.md tests/*/README.md |
        sed 's/.*make //; s/.$//' | sort -u >"$tmp/named"
    [ -s "$tmp/named" ]
    says out EXERCISE=
    [ "$(awk '/^make/ { print $2 }' "$tmp/out" | head -n 5 | xargs)" = "demo steps picture try check" ]
    while read -r target; do says out "make $target "; done <"$tmp/named"
}
