#!/usr/bin/env bats
# `make check-suite`: the tests' own machinery, on a copy that has a problem added.
. tests/tools/own-problem.bash

# Adds a problem by naming it in the Makefile.
copy_with_sum() {
    go_to_copy
    c_program sum.c "$RIGHT"
    put data/sum/sample.in '2 3\n'
    put data/sum/sample.out '5\n'
    sed 's/^PROBLEMS = .*/& sum/' Makefile >Makefile.new && mv Makefile.new Makefile
}

@test "a problem that is named in the Makefile works, and its wrong answer fails" {
    copy_with_sum
    check_sum 0
    exits 0 as_user "make -s P=sum check-large stress bench try SRC=sum.c"
    echo 6 >data/sum/sample.out
    check_sum 2
    says out "not ok 1 judge-sized cases"
}

@test "make -C runs the tests from a folder that has the same paths, as a second checkout has" {
    go_to_copy
    mkdir "$tmp/other"
    cp -R data "$tmp/other"
    exits 0 as_user "cd '$tmp/other' && make -C '$PWD' check P=queens"
}

@test "a nested case is replayed, and is given to a harness, like any other" {
    go_to_copy
    mkdir data/mineput/{,large/}nested
    put data/mineput/nested/blank.in '.\n'
    put data/mineput/nested/blank.ans '7\n'
    rm data/mineput/large/*.in
    cp data/mineput/nested/* data/mineput/large/nested
    exits 0 as_user "make helpers P=mineput"
    for test in "tools-answers:--explain on" "large:--explain on" "portability:judge's own"; do
        P=mineput exits 1 bats --filter "${test#*:}" "tests/slow/${test%%:*}.bats"
        says_line '^# -7\$$' # the difference
    done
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
    mkdir "$tmp/bin"
    local folder
    while read -r -d : folder; do
        ln -s "$folder"/* "$tmp/bin" 2>/dev/null || true # the first of a name stays
    done <<<"$PATH:"
    rm -f "$tmp"/bin/bats*
    PATH=$tmp/bin check_sum 0
    [ -x .build/bats@1.13.0/node_modules/bats/bin/bats ]
}

@test "a bats that is too old gets a plain message" {
    script_of bats "echo Bats 1.1.0"
    PATH=$tmp:$PATH exits 2 tests/tools/bats.sh tests/data.bats
    says err "Bats 1.1.0 is too old"
}

@test "an interrupt leaves no temporary folder" {
    mkdir "$tmp/folders"
    printf '. tests/tools/assertions.bash\n@%s "waits" { : >"%s"; sleep 50; }\n' \
        test "$tmp/started" >"$tmp/waits.bats"
    set -m # or else a background job ignores interrupts
    TMPDIR=$tmp/folders tests/tools/bats.sh "$tmp/waits.bats" 3>&- &
    eventually [ -f "$tmp/started" ]
    kill -INT -- -$!
    wait $! || [ $? -eq 130 ]
    rmdir "$tmp/folders"
}

@test "a result is printed while later tests still run, and a skip is shown" {
    local in_time=true
    printf '@%s "%s" { %s; }\n' test first skip test second \
        "until [ -f '$tmp/go' ]; do sleep 0.1; done" >"$tmp/two.bats"
    P='' tests/tools/bats.sh "$tmp/two.bats" >"$tmp/out" 3>&- &
    eventually grep -q '^ok 1 first # skip' "$tmp/out" || in_time=false
    : >"$tmp/go"
    wait $!
    $in_time
    says out "passed: 1, failed: 0, skipped: 1"
}

@test "a file that ends with no status, as on a full disk, fails and is not waited for" {
    # shellcheck disable=SC2016
    script_of bats '[ "$1" != --version ] || exec echo Bats 1.8.0' 'kill -KILL $PPID'
    PATH=$tmp:$PATH exits 1 tests/tools/bats.sh tests/data.bats
    says out "not ok tests/data.bats: 0 of"
}

@test "check-NAME runs NAME.bats and NAME-*.bats, in every slow folder, and no others" {
    copy_with_sum
    mkdir -p tests/sum/slow
    for file in slow/new slow/new-part sum/slow/new-own slow/newer; do
        printf '@%s "%s" { true; }\n' test $file >tests/$file.bats
    done
    exits 0 as_user "make check-new P=sum"
    [ "$(sed -n 's/^ok 1 //p' "$tmp/out" | xargs)" = "slow/new-part slow/new sum/slow/new-own" ]
}
