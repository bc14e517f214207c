#!/usr/bin/env bats
# `make portability`: each solution and step of a complete problem compiles alone without a
# warning, and solves its data.
. tests/tools/assertions.bash

STRICT="-O2 -Werror -pedantic -Wall -Wextra -Wshadow -Wconversion -Wcast-qual -Wundef"
STRICT_C="$STRICT -std=c99 -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla"

# builds_and_solves PROBLEM COMPILER-LINE: as C++, a problem with a harness is a class.
# shellcheck disable=SC2086
builds_and_solves() {
    if has "$1" harness.cpp && [[ $2 == *++* ]]; then
        exits 0 $2 -o "$tmp/program" -include "$1.c" "tests/$1/harness.cpp"
        same /dev/null "$tmp/err"
        cases_in "data/$1"
        check_harness "$tmp/program" "${inputs[@]}"
        return
    fi
    exits 0 $2 -o "$tmp/program" "$1.c"
    same /dev/null "$tmp/err"
    check_folder "data/$1" "$tmp/program"
    for kind in untidy count explain; do
        ! has "$1" "$kind" || check_folder "data/$1/$kind" "$tmp/program"
    done
}

all_build() {
    need "$1"
    those_that is_complete
    for p in $those; do
        builds_and_solves "$p" "$1"
        has "$p" steps || continue
        for source in "tests/$p"/steps/*.c; do
            # shellcheck disable=SC2086
            exits 0 $1 -o "$tmp/step" "$source"
            check_step "$source" "$tmp/step"
        done
    done
}

@test "the judge's own compiler line" {
    need gcc
    need g++
    those_that is_complete
    for p in $those; do
        load_settings "$p"
        line="${judge_line:-gcc -O2} -Wall -Wextra"
        gcc -static -o "$tmp/empty" tests/tools/empty.c || line=${line/ -static/} # as on macOS
        builds_and_solves "$p" "$line"
    done
}

@test "strict C99 on gcc" { all_build "gcc $STRICT_C"; }
@test "strict C99 on clang" { all_build "clang $STRICT_C"; }
@test "tcc, which takes the plain twins of the builtins" { all_build "tcc -Wall -Werror"; }
@test "C++11 on g++" { all_build "g++ -x c++ -std=c++11 $STRICT"; }
@test "C++20 on g++" { all_build "g++ -x c++ -std=c++20 $STRICT"; }
@test "C++20 on clang++" { all_build "clang++ -x c++ -std=c++20 $STRICT"; }

@test "32 bits" {
    gcc -m32 -o "$tmp/empty" tests/tools/empty.c || skip "gcc -m32 does not work here"
    all_build "gcc -m32 $STRICT_C"
}

@test "cross-compiles for 32-bit Windows" {
    need i686-w64-mingw32-gcc
    those_that is_complete
    for p in $those; do
        # shellcheck disable=SC2086
        exits 0 i686-w64-mingw32-gcc $STRICT_C -o "$tmp/$p.exe" "$p.c"
    done
}
