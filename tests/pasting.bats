#!/usr/bin/env bats
# Each file as its judge takes it. `make portability` tries more compilers.
. tests/tools/assertions.bash

@test "plain ASCII, under 32 KB, with standard headers only" {
    local standard='<(assert|ctype|errno|inttypes|limits|math|std(arg|bool|def|int|io|lib)|string)\.h>|<(string|vector)>'
    for p in $CHOSEN; do
        exits 1 env LC_ALL=C grep -n '[^ -~]' "$p.c"
        [ "$(wc -c <"$p.c")" -lt 32768 ]
        grep '#include' "$p.c" >"$tmp/includes"
        exits 1 grep -Ev "$standard" "$tmp/includes"
    done
}

# repeated NAME SED-RANGE: those lines are the same in every solution that uses NAME.
repeated() {
    local file first=""
    for p in $PROBLEMS; do
        grep -q "$1" "$p.c" || continue
        file=$tmp/$p.part first=${first:-$file}
        sed -n "$2p" "$p.c" >"$file"
        [ -s "$file" ]
        same "$first" "$file"
    done
}

@test "the repeated input handling is the same in every file that has it" {
    repeated fail_expecting "/---- Input and errors/,/---- This problem's input/"
    repeated read_number '/^static int read_number/,/^}/'
}

@test "under ONLINE_JUDGE, bad input keeps the answers and exits with 0" {
    those_that offers --help
    for p in $those; do
        $CC -DONLINE_JUDGE -o "$tmp/$p" "$p.c"
        FAILURE=0 check_folder "data/$p/invalid" "$tmp/$p"
        exits 2 "$tmp/$p" --bogus
    done
}
