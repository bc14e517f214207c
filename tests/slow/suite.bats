#!/usr/bin/env bats
# `make check-suite`: the tests' own machinery, on a copy that has a problem added.
CPU_SECONDS=900
. tests/tools/assertions.bash

# Follows "Adding a problem" in tests/README.md, by running its commands.
copy_with_sum() {
    mkdir "$tmp/copy" "$tmp/bin"
    cp -R ./*.c Makefile README.md data tests "$tmp/copy"
    cd "$tmp/copy" || return
    # shellcheck disable=SC2016
    sed -n '/^## Adding a problem/,/^```$/p' tests/README.md | sed '1,/^```sh/d; /^```/d; /^make/d' | bash -e
}

check_sum() {
    exits "$1" as_user "make check P=sum"
}

@test "the recipe for a new problem works, and its wrong answer fails" {
    copy_with_sum
    check_sum 0
    exits 0 as_user "make -s P=sum check-large stress bench try SRC=sum.c"
    echo 6 >data/sum/sample.out
    check_sum 2
    says out "not ok 1 judge-sized cases"
}

@test "a new bats file is run, whatever its tests are called, and must hold one" {
    copy_with_sum
    mkdir tests/sum
    printf '@%s "%s" { false; }\n' test "no colon" | tee tests/new.bats >tests/sum/new.bats
    : >tests/empty.bats
    check_sum 2
    [ "$(grep -c '^not ok 1 no colon' "$tmp/out")" -eq 2 ]
    says out "not ok tests/empty.bats"
}

@test "a missing checker rejects nothing, and a missing replayer is missed" {
    copy_with_sum
    mkdir -p tests/sum/wrong
    cp tests/tools/empty.c tests/sum/wrong
    echo '/* "--explain" */' >>sum.c
    mkdir data/sum/explain
    P=sum PROBLEMS="$PROBLEMS sum" exits 1 tests/tools/bats.sh tests/data.bats
    grep -q '^not ok .* reject every wrong solution' "$tmp/out"
    says out "sum has no replay.c"
}

@test "without bats, the pinned one is fetched and used" {
    need npm
    copy_with_sum
    local folder
    while read -r -d : folder; do
        ln -s "$folder"/* "$tmp/bin" 2>/dev/null || true # the first of a name stays
    done <<<"$PATH:"
    rm -f "$tmp"/bin/bats*
    PATH=$tmp/bin check_sum 0
    [ -x .build/bats@1.13.0/node_modules/bats/bin/bats ]
}

@test "a bats that is too old gets a plain message" {
    printf '#!/bin/sh\necho Bats 1.1.0\n' >"$tmp/bats"
    chmod +x "$tmp/bats"
    PATH=$tmp:$PATH exits 2 tests/tools/bats.sh tests/data.bats
    says err "Bats 1.1.0 is too old"
}

@test "an interrupt leaves no temporary folder" {
    mkdir "$tmp/folders"
    printf '. tests/tools/assertions.bash\n@%s "waits" { : >"%s"; sleep 50; }\n' test "$tmp/started" >"$tmp/waits.bats"
    set -m # or else a background job ignores interrupts
    TMPDIR=$tmp/folders tests/tools/bats.sh "$tmp/waits.bats" 3>&- &
    eventually [ -f "$tmp/started" ]
    kill -INT -- -$!
    wait $! || [ $? -eq 130 ]
    rmdir "$tmp/folders"
}
