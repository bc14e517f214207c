#!/usr/bin/env bats
# `make check-try`: what shortens the wait for C++ changes no verdict or message, and leaves nothing
# behind. Most tests have a small <bits/stdc++.h> of their own, which is quick to precompile.
# shellcheck disable=SC2016
. tests/tools/own-problem.bash

CACHE=.build/tools/precompiled
INCLUDE='#include <bits/stdc++.h>'

# CXX is then g++, but writes down each precompiled header that it uses, and runs $tmp/hook first.
start_with_gcc() {
    need g++
    g++ -dM -E -x c++ /dev/null | grep -q __clang__ && skip "g++ is clang here"
    start_sum
    script_of hook true
    script_of my-g++ ". '$tmp/hook'" \
        "case \$* in *$CACHE*) g++ \"\$@\" -H -fsyntax-only 2>&1 | grep '^!' >>'$tmp/used' ;; esac" \
        'exec g++ "$@"'
    export CXX=$tmp/my-g++
    : >"$tmp/used"
}

start_with_small_header() {
    start_with_gcc
    put "$tmp/include/bits/stdc++.h" '#include <cassert>\n#include <cstdio>\n#include <utility>
#define ONE 1\n'
    export CPLUS_INCLUDE_PATH=$tmp/include
    program "$INCLUDE" ""
}

# program FIRST-LINES STATEMENTS: writes $tmp/mine.cpp, which is right after those.
program() {
    printf '%b\n' "$1" 'int main() {' '    long a, b;' \
        '    if (scanf("%ld %ld", &a, &b) != 2) return 1;' "    $2" "    ${RIGHT/\\/\\\\}" '}' >"$tmp/mine.cpp"
}

# as_without_cache STATUS: the judge prints the same as where it has no room for a cache.
as_without_cache() {
    mkdir -p "$tmp/bin"
    script_of bin/df 'echo; echo disk 9 9 0 100% /'
    mv $CACHE "$tmp/cache"
    PATH=$tmp/bin:$PATH try_sum "$1" mine.cpp
    [ ! -e $CACHE ]
    mv "$tmp/cache" $CACHE
    sed 's/[0-9]* ms, [0-9.]* MB//' "$tmp/out" >"$tmp/plain"
    try_sum "$1" mine.cpp
    sed 's/[0-9]* ms, [0-9.]* MB//' "$tmp/out" | same "$tmp/plain" -
}

@test "the real header is precompiled once, within its room, and each part serves its build" {
    start_with_gcc
    program "// a comment\n$INCLUDE" 'int table[2] = {}; if (table[a] == 12345) return 1;'
    try_sum 0 mine.cpp
    says out "Precompiling <bits/stdc++.h>"
    says out "mine.cpp:6: index 2 out of bounds"
    [ "$(du -sm $CACHE | cut -f 1)" -lt 350 ]
    program "\n\n$INCLUDE" 'std::span<int> only_new; std::max(a, 1);'
    as_without_cache 1
    says out "from $tmp/mine.cpp:3:"
    for header in "$CACHE"/*/*/bits/*.gch; do grep -qF "$header" "$tmp/used"; done
}

@test "no cache is made for C, for a helper, for another compiler, or where the header is not first" {
    start_with_small_header
    for first in "// $INCLUDE\n#include <cstdio>" "#if 0\n$INCLUDE\n#endif\n#include <cstdio>" \
        "#pragma GCC optimize(\"O3\")\n$INCLUDE" "int early;\n$INCLUDE"; do
        program "$first" ""
        try_sum 0 mine.cpp
    done
    program "$INCLUDE" ""
    ! is_installed clang++ || try_sum 0 mine.cpp CXX=clang++
    put "$tmp/c/bits/stdc++.h" '#include <stdio.h>\n'
    c_program sum.c "$RIGHT" "$INCLUDE"
    put tests/sum/wrong/zero.cpp "$INCLUDE\nint main() {}\n"
    cp "$tmp/mine.cpp" tests/sum/reference.cpp
    exits 0 as_user "C_INCLUDE_PATH='$tmp/c' make check try P=sum SRC=sum.c CC=gcc"
    [ ! -e $CACHE ]
}

@test "nor after a macro that the header names, but any other macro may come first" {
    start_with_small_header
    for macro in _GLIBCXX_ASSERTIONS NDEBUG "second other"; do
        program "#define $macro\n$INCLUDE" ""
        try_sum 0 mine.cpp
        never_says out Precompiling
    done
    program "#define NDEBUG\n#if 1\n$INCLUDE\n#endif" "not C"
    try_sum 1 mine.cpp
    never_says out unterminated
    [ ! -e $CACHE ]
    program "#ifdef LOCAL\n#define _GLIBCXX_DEBUG\n#endif\n#define _USE_MATH_DEFINES\n$INCLUDE" ""
    try_sum 0 mine.cpp
    says out Precompiling
    [ -s "$tmp/used" ]
}

@test "a macro before the include, a second include and a damaged cache change nothing" {
    start_with_small_header
    try_sum 0 mine.cpp
    program "#define NDEBUG\n$INCLUDE" 'assert(a == 0);'
    as_without_cache 0
    program "#define LOCAL\n$INCLUDE" 'assert(a == 0);'
    as_without_cache 1
    program "#define first 1\n$INCLUDE" ""
    as_without_cache 1
    program "$INCLUDE\n$INCLUDE" ""
    as_without_cache 0
    for message in "internal compiler error: Bus error" "fatal error: cannot read PCH file"; do
        script_of hook "case \$* in *$CACHE*) echo '$message' >&2 && exit 1 ;; esac"
        program "$INCLUDE" 'a += __cplusplus < 202000;'
        as_without_cache 0
    done
    script_of hook true
    for header in "$CACHE"/*/*/bits/*.gch; do echo cut >"$header"; done
    try_sum 0 mine.cpp
    says out Precompiling
}

@test "the cache follows the compiler, its options and its headers, and only the last one is kept" {
    start_with_small_header
    program "$INCLUDE" 'a *= ONE;'
    try_sum 0 mine.cpp
    try_sum 0 mine.cpp
    never_says out Precompiling
    try_sum 0 mine.cpp "CXX='$CXX -std=c++14'"
    says out Precompiling
    try_sum 0 mine.cpp
    script_of hook 'set -- -fwrapv "$@"'
    try_sum 0 mine.cpp
    says out Precompiling
    put "$tmp/include/bits/stdc++.h" '#include <cstdio>\n#define ONE 2\n'
    try_sum 1 mine.cpp
    [ "$(find $CACHE -name '*.gch' | wc -l)" -eq 3 ]
}

@test "a part that is too large or gives a message is left out for good, but a full disk is tried again" {
    start_with_small_header
    script_of hook 'case $* in *c++-header*) echo "No space left on device" >&2 && exit 1 ;; esac'
    try_sum 0 mine.cpp
    script_of hook 'case $* in *fsanitize*c++-header*) echo "warning: odd" >&2 ;;' \
        '*c++-header*) for last; do :; done' \
        'exec dd if=/dev/null of="$last" bs=1048576 seek=200 2>/dev/null ;; esac'
    try_sum 0 mine.cpp
    says out Precompiling
    [ "$(find $CACHE -name '*.gch' | wc -l)" -eq 1 ]
    try_sum 0 mine.cpp
    never_says out Precompiling
}

# stalls_on PATTERN: such a call of the compiler never ends, and writes down its process.
stalls_on() {
    script_of hook "case \$* in $1) sleep 90 & echo \$! >>'$tmp/pids'; wait ;; esac"
}

all_are_gone() {
    local pid
    for pid in $(<"$tmp/pids"); do eventually is_gone "$pid"; done
}

@test "an interrupt while it is being made leaves nothing, and two runs at once leave one cache" {
    start_with_small_header
    stalls_on '*c++-header*'
    exits 0 as_user "make helpers P=sum"
    mkdir "$tmp/folders"
    TMPDIR=$tmp/folders P=sum PROBLEMS=sum SRC=$tmp/mine.cpp tests/tools/judge.sh 3>&- &
    eventually [ -s "$tmp/pids" ]
    kill -TERM $!
    wait $! || [ $? -eq 130 ]
    all_are_gone
    rmdir "$tmp/folders"
    [ ! -e $CACHE ]
    script_of hook true
    as_user "make -s try P=sum SRC='$tmp/mine.cpp'" 3>&- &
    try_sum 0 mine.cpp
    wait $!
    try_sum 0 mine.cpp
    [ "$(find $CACHE -name '*.gch' | wc -l)" -eq 3 ]
}

@test "the builds run side by side, the first standard that takes the file wins, and the rest stop" {
    start_with_gcc
    # Each of these two goes on only when another build has begun.
    script_of hook "case \$* in *' -E '*) ;;" \
        "*gnu++17*fsanitize*) sleep 1; ps -o state= -p \$(cat '$tmp/pids') >'$tmp/left' ;;" \
        "*fsanitize*) : >'$tmp/sanitizing' ;;" \
        "*gnu++2*) until [ -f '$tmp/sanitizing' ]; do sleep 0.1; done ;;" \
        "*gnu++17*) until [ -s '$tmp/pids' ]; do sleep 0.1; done; sleep 1 ;;" \
        "*gnu++98*) sleep 90 & echo \$! >>'$tmp/pids'; wait ;; esac"
    program '#include <cstdio>' \
        'int concept[1] = {}; a += (__cplusplus != 201703) + (concept[b] == 12345);'
    exits 0 "$BUILD/run" 20 1 /dev/null "$tmp/report" \
        env MAKEFLAGS= make -s try P=sum SRC="$tmp/mine.cpp"
    says_line '^ok '
    grep -q "index 3 out of bounds" "$tmp/report"
    exits 1 grep -v Z "$tmp/left"
}

@test "code that only an older standard takes is accepted" {
    start_with_small_header
    for year in 201703 201402 201103 199711; do
        program "$INCLUDE\n#if __cplusplus != $year\n#error another standard\n#endif" ""
        try_sum 0 mine.cpp
    done
}

@test "C++14 is tried where it may help, and then no sound line is blamed" {
    start_with_gcc
    local first='#include <cstdio>\n#include <functional>\n#include <iterator>\nusing namespace std; int size[3];'
    local sound='size[0] = greater<>()(a, b) + [](auto x) { return x; }(1);'
    program "$first" "$sound"
    try_sum 0 mine.cpp
    program "$first" "$sound missing = 1;"
    try_sum 1 mine.cpp
    says_times 1 error:
    says_line 'error:.*missing'
    script_of hook "case \$* in *gnu++14*) : >'$tmp/tried' ;; esac"
    program '#include <cstdio>\n#include <functional>' 'a += std::greater<>()(a, b); missing = 1;'
    try_sum 1 mine.cpp
    [ ! -e "$tmp/tried" ]
}
