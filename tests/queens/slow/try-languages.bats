#!/usr/bin/env bats
# `make check-try`: the judge's languages, and programs as people write them.
CPU_SECONDS=300
. tests/tools/assertions.bash

# try_edited STATUS EXTENSION SED-SCRIPT...: a right solution with those edits, on n = 4.
try_edited() {
    local right=(tests/queens/languages/*."$2")
    [ -f "${right[0]}" ] || right=(tests/queens/steps/2-*.c)
    edited "${right[0]}" "$tmp/mine.$2" "${@:3}"
    INPUT=data/queens/sample.in try "$1" queens "$tmp/mine.$2"
}

# in_language TOOL EXTENSION: a right solution is accepted, whatever its file is called. A
# wrong one is not, and one that does not build is blamed by that name.
in_language() {
    local odd="$tmp/my \$HOME try.$2"
    local right=(tests/queens/languages/*."$(tr '[:upper:]' '[:lower:]' <<<"$2")")
    need "$1"
    cp "${right[0]}" "$odd"
    try 0 queens "$odd"
    edited "${right[0]}" "$odd" 's/\(["}]\)Q\(["{]\)/\1q\2/'
    try 1 queens "$odd"
    says out "wrong answer"
    echo ") oops" >>"$odd"
    ln -s "$tmp" "$tmp/link"
    TMPDIR=$tmp/link/ try 1 queens "$odd" # as on a Mac
    says out "queens: compile error"
    never_says out /solution.
    never_says out "$tmp/link"
    grep -v '^Judging' "$tmp/out" | grep -qF "$odd"
}

@test "Python" { in_language python3 PY; }
@test "Java" { in_language javac java; }
@test "Rust" { in_language rustc rs; }
@test "Go" { in_language go go; }
@test "JavaScript" { in_language node Js; }

@test "any executable, and C++ by any of its extensions, through make" {
    need "$CXX"
    cp queens "$tmp/a \$b"
    for extension in C c++ CPP; do cp queens.c "$tmp/a \$b.$extension"; done
    for source in "$tmp/a \$b"*; do exits 0 as_user "make try P=queens SRC='$source'"; done
}

@test "a missing toolchain gets a plain message" {
    CXX=no-such-c++ try 2 queens tests/mineput/harness.cpp
    says err "needs no-such-c++, which is not installed here"
    ln -s /usr/bin/false "$tmp/javac" # as on a Mac with no JDK
    PATH=$tmp:$PATH try 2 queens tests/queens/languages/queens.java
    says err "needs javac"
}

@test "C++ may be new, unless CXX names a standard" {
    need "$CXX"
    edited queens.c "$tmp/new.cpp" \
        's/^static int n;/consteval int zero() { return 0; } static int n = zero();/'
    try 0 queens "$tmp/new.cpp"
    CXX="$CXX -std=c++11" try 1 queens "$tmp/new.cpp"
    says out "compile error"
}

@test "old code with gets builds, and gets hides no real error" {
    need "$CXX"
    try_with 0 queens 'char text[9]; if (argc > 5) gets(text);'
    EXTENSION=cpp try_with 0 queens 'char text[9]; if (argc > 5) [](auto s) { gets(s); }(text);'
    for extension in c cpp; do
        EXTENSION=$extension try_with 1 queens 'char text[9]; gets(text); missing = 1;'
        [ "$(grep -c 'error:' "$tmp/out")" -eq 1 ]
        grep -q 'error:.*missing' "$tmp/out"
    done
}

@test "old C and C++, also where the compiler's default refuses them" {
    local cc sorts='int (*compare)(int *, int *) = 0; if (argc > 5) qsort(argv, 0, 1, compare);'
    for cc in "$CC" ${NEW_GCC:+"$NEW_GCC"}; do
        CC=$cc try_edited 0 c 's/^int main/main/'
        CC=$cc try_edited 0 c 's/#include <stdbool.h>/typedef enum { false, true } bool;/'
        CC=$cc try_with 0 queens "$sorts"
    done
    # From version 16 on, clang makes that warning an error.
    ! is_installed clang ||
        CC="clang -Werror=incompatible-function-pointer-types" try_with 0 queens "$sorts"
    need g++
    CXX=g++ try_edited 0 cpp 's/#include <stdbool.h>/#include <algorithm>/' \
        's/^static int n;/using namespace std; int n, next = 1;/' 's/n < 1/n < next/'
}

@test "bits/stdc++.h under libc++, and a neighbour named like a header" {
    clang++ -stdlib=libc++ -x c++ -E - <<<'#include <queue>' >/dev/null || skip "there is no libc++ here"
    echo "not a header" >"$tmp/queue"
    echo "std::queue<int> waiting;" >"$tmp/mine.h"
    CXX='clang++ -stdlib=libc++' try_edited 0 cpp 's/<stdbool.h>/<bits\/stdc++.h>/' 's/<string.h>/"mine.h"/'
}

@test "a missing semicolon gets the compiler's own message" {
    for cc in "$CC" clang; do
        need "$cc"
        CC=$cc try_with 1 queens 'int k'
        grep -q "^$tmp/try.c:[0-9:]* error: expected" "$tmp/out"
    done
}

@test "what only GCC's library has gets a note under libc++, and other errors do not" {
    clang++ -stdlib=libc++ -x c++ -E - <<<'#include <queue>' >/dev/null || skip "there is no libc++ here"
    for code in 'int k = __lg(4);' 'int k = __gcd(4, 6);' 'int next; int k = next + 1;' \
        '#include <ext/pb_ds/assoc_container.hpp>'; do
        printf '#include <bits/stdc++.h>\nusing namespace std;\n%s\n' "$code" >"$tmp/mine.cpp"
        CXX='clang++ -stdlib=libc++' try 1 queens "$tmp/mine.cpp"
        says out "Real judges use GCC"
    done
    printf '#include <bits/stdc++.h>\nint main() { int k }\n' >"$tmp/mine.cpp"
    CXX='clang++ -stdlib=libc++' try 1 queens "$tmp/mine.cpp"
    never_says out "Real judges"
    echo 'int k = __no_such_thing();' >"$tmp/mine.cpp"
    CXX='clang++ -stdlib=libstdc++' try 1 queens "$tmp/mine.cpp"
    never_says out "Real judges"
}

@test "PYTHON names the interpreter" {
    need pypy3
    edited tests/queens/languages/queens.py "$tmp/mine.py" '1s/^/import __pypy__; /'
    exits 0 as_user "make try P=queens SRC='$tmp/mine.py' PYTHON=pypy3 TL=20"
    PYTHON=python3 INPUT=data/queens/sample.in try 1 queens "$tmp/mine.py"
    PYTHON=no-such-python try 2 queens "$tmp/mine.py"
    says err "needs no-such-python"
}

@test "Java with a byte order mark, other mains, ONLINE_JUDGE and much garbage" {
    need javac
    local heap='int[][] kept = new int[ALIVE][];'
    heap+=' for (int i = 0; i < 400; i++) kept[i % kept.length] = new int[1 << 18];'
    try_edited 0 java $'1s/^/\xEF\xBB\xBF/' \
        's/^public class EightQueens/class Aid { static void main(int x) {} } class Queens/' \
        "s/arguments) {/& System.getProperty(\"ONLINE_JUDGE\").length(); ${heap/ALIVE/130}/"
    try_edited 0 java \
        's/^public class EightQueens/class Aid { public static void main(String[] x) {} } class mine/'
    try_edited 1 java "s/arguments) {/& ${heap/ALIVE/300}/"
    says out "memory limit"
    says out "endless recursion"
}

@test "Rust of the 2024 edition" {
    rustc --edition 2024 --print sysroot || skip "there is no rustc with that edition here"
    try_edited 0 rs '1s/^/fn _new(_: impl Future) {} /'
}

@test "JavaScript under a large memory limit" {
    need node
    ML=4096 try_edited 0 js 's/^place/  &/'
}

@test "Go that is not package main, and Python that is not UTF-8, do not compile" {
    need go
    need python3
    try_edited 1 go 's/package main/package queens/'
    says out "$tmp/mine.go: error: the package must be main"
    try_edited 1 py $'4s/$/ # \xB0\xCB/'
    says out "$tmp/mine.py:4: error: save the file as UTF-8"
}

@test "a crash's message is shown whole, however many frames follow it" {
    need go
    need javac
    try_edited 1 go \
        's/^func main() {/func dive(k int) int { make([]int, 9)[k\/40*16]++; return dive(k+1) }; & dive(0)/'
    says out "panic: runtime error: index out of range [16]"
    try_edited 1 java 's/int n = at.length;/& if (row == 2) at[16]++;/'
    says out "ArrayIndexOutOfBoundsException: Index 16 out of bounds for length 4"
}
