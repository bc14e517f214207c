#!/usr/bin/env bats
# `make try`: every verdict, on programs for this problem, which is the quickest to solve.
. tests/tools/assertions.bash

# try_main STATUS BODY: judges a program that has this main.
try_main() {
    printf '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { %s }\n' "$2" >"$tmp/my try.c"
    try "$1" queens "$tmp/my try.c"
}

@test "C++ that reads standard input is accepted" {
    need "$CXX"
    cp queens.c "$tmp/queens.cpp"
    try 0 queens "$tmp/queens.cpp"
}

@test "compile error and runtime error" {
    try_main 1 "not C"
    says out "compile error"
    try_main 1 "abort();"
    says out "runtime error  signal"
    try_main 1 "return 3;"
    says out "runtime error  exit 3"
}

@test "an endless loop and endless output are cut short" {
    LIMIT=0.1 try_main 1 "for (;;) {}"
    says out "time limit"
    says out "not run"
    try_main 1 'static char zeros[1 << 20]; for (;;) fwrite(zeros, 1, sizeof zeros, stdout);'
    says out "over 16 MB of output"
}
