#!/usr/bin/env bats
# `make check-try`: the judge calls a class as TopCoder does.
. tests/tools/assertions.bash

takes_any_spelling() {
    cp data/mineput/untidy/[bce]* "$tmp"
    INPUT=$tmp try 0 mineput "$1"
    never_says out "past the judge's limits"
}

@test "a C++ class may print debug lines, and carry a plug-in's main" {
    need "$CXX"
    edited mineput.c "$tmp/class.cpp" 's/std::vector<const char \*> rows;/& puts("a debug line");/' \
        's/^class MinePut/int early = puts("from a global") + fflush(stdout); &/'
    cp "$tmp/class.cpp" "$tmp/unmarked.cpp"
    printf '// BEGIN CUT HERE\nint main() { plug_in(); }\n// END CUT HERE\n' >>"$tmp/class.cpp"
    try 0 mineput "$tmp/class.cpp"
    echo 'int main() { puts("tests passed"); }' >>"$tmp/unmarked.cpp"
    try 0 mineput "$tmp/unmarked.cpp"
    takes_any_spelling "$tmp/class.cpp"
}

@test "a Python class" {
    need python3
    try 0 mineput tests/mineput/languages/mineput.py
    takes_any_spelling tests/mineput/languages/mineput.py
}

@test "a Java class" {
    need javac
    edited tests/mineput/languages/mineput.java "$tmp/packaged.java" '1s/^/package contest; /'
    try 0 mineput "$tmp/packaged.java"
    takes_any_spelling "$tmp/packaged.java"
}

@test "a program is no class, whatever its comments say, and gets ONLINE_JUDGE" {
    need python3
    cat >"$tmp/one.py" <<'END'
# class MinePut
"""
class MinePut: getMines
"""
import os
print(1 + ("ONLINE_JUDGE" not in os.environ))
END
    INPUT=data/mineput/one-blank.in try 0 mineput "$tmp/one.py"
    try_with 0 mineput $'#ifndef ONLINE_JUDGE\nreturn 1;\n#endif'
}

@test "a fault that the stored cases miss is found at random, and kept" {
    edited tests/mineput/steps/3-*.c "$tmp/sly.c" 's/return cells > 0/return cells != 12 || width != 1/'
    RANDOM_RUNS=150 try 1 mineput "$tmp/sly.c"
    says out "random, seed"
    says out "--- expected"
    says out "--- actual"
    [ "$(wc -l <"$FAILED/mineput.in")" -eq 12 ]
}

@test "when their time is spent the sanitizers stop, but have seen a row at the limit" {
    local slow='extern void __asan_init(void) __attribute__((weak));
        while (__asan_init && clock() < CLOCKS_PER_SEC / 20) {}'
    [ "$(uname)" != Darwin ] || skip "a Mac's linker takes no such weak name"
    try_with 0 mineput "$slow"
    says_line 'the sanitizers left out [0-9]+ of'
    never_says out "sanitizer report"
    edited "$tmp/try.c" "$tmp/short.c" 's/char row\[10002\]/char row[22]/'
    try 0 mineput "$tmp/short.c"
    says out "sanitizer report, on "
    says out stack-buffer-overflow
}

# on_terminal STATUS SOURCE: leaves in $tmp/out what is on the screen at the end.
on_terminal() {
    script -qec true /dev/null || skip "there is no script -qec here"
    P=mineput SRC=$2 RUNS=5 exits "$1" script -qec tests/tools/judge.sh /dev/null
    says out "3 stored cases accepted so far"
    sed $'s/\r$//; s/.*\r//' "$tmp/out" >"$tmp/screen"
    mv "$tmp/screen" "$tmp/out"
    [ "$(wc -l <"$tmp/out")" -le 24 ]
}

@test "on a terminal a pass or a failure fits a screen, and in a pipe each case has a line" {
    cases_in data/mineput
    on_terminal 0 "$BIN/mineput"
    says_line "^${#inputs[@]} stored cases +accepted +at most"
    script_of wrong "'$BUILD/all/mineput' | tr 1 7"
    on_terminal 1 "$tmp/wrong"
    says_line '^and [0-9]+ more +not accepted'
    says out "Smallest failure found"
    try 0 mineput "$BIN/mineput"
    [ "$(grep -Ec '^[^ ]+ +accepted' "$tmp/out")" -eq ${#inputs[@]} ]
}
