#!/usr/bin/env bats
# `make check-try`: what the sanitizers are said to have found, and what the last line tells.
# shellcheck disable=SC2016
. tests/tools/own-problem.bash

KNOWS_SANITIZERS='extern void __asan_init(void) __attribute__((weak));'

ends_with() {
    tail -n 1 "$tmp/out" | same <(printf '%s\n' "$1") -
}

@test "a vector that is indexed from 1 is named by its line, under each compiler" {
    need "$CXX"
    start_sum
    put "$tmp/mine.cpp" '#include <bits/stdc++.h>\nint main() {
        std::vector<int> a(2);
        for (int i = 1; i <= 2; i++) std::cin >> a[i];
        std::cout << a[1] + a[2] << std::endl;\n}\n'
    local cxx compilers=("$CXX" ${NEW_GXX:+"$NEW_GXX"})
    ! is_installed clang++ || compilers+=(clang++)
    for cxx in "${compilers[@]}"; do
        try_sum 0 mine.cpp "CXX='$cxx'"
        says_line "^$tmp/mine.cpp:[45]: AddressSanitizer: heap-buffer-overflow"
        ends_with "sum: 1 of 1 cases accepted; the sanitizers found a mistake"
    done
}

@test "memory that is freed twice, or was never allocated, is called that" {
    start_sum
    local spoils='char *volatile p = malloc(9); if (__asan_init) { FAULT }'
    for fault in 'double-free:free(p); free(p);' 'bad-free:p++; free(p);'; do
        c_program "$tmp/mine.c" "${spoils/FAULT/${fault#*:}} $RIGHT" "$KNOWS_SANITIZERS"
        try_sum 0 mine.c
        says_line "mine.c:8: AddressSanitizer: ${fault%%:*}\$"
    done
}

@test "a stack that overflows is a mistake only if it does so without the sanitizers too" {
    start_sum
    c_program "$tmp/mine.c" "b += dive(300000); $RIGHT" "$DIVES"
    try_sum 0 mine.c ML=40
    says out "ended badly on 1 (exit 1): AddressSanitizer: stack-overflow"
    never_says out "sanitizer report"
    ends_with "sum: 1 of 1 cases accepted"
    c_program "$tmp/mine.c" "b += dive(-1); $RIGHT" "$DIVES"
    try_sum 1 mine.c ML=40
    says out "sanitizer report, on that input"
    says out stack-overflow
}

@test "any other bad end under them is no clean run, unless the plain run has crashed too" {
    start_sum
    c_program "$tmp/mine.c" "if (__asan_init) fputs(\"new words\", stderr), abort(); $RIGHT" "$KNOWS_SANITIZERS"
    try_sum 0 mine.c
    says_line '^Note: Under the sanitizers your program ended badly on 1 \(Abort.*\): new words$'
    c_program "$tmp/mine.c" "abort();"
    try_sum 1 mine.c
    never_says out sanitizers
    c_program "$tmp/mine.c" "$RIGHT"
    try_sum 0 mine.c
    never_says out sanitizers
    write_plain_cc
    try_sum 0 mine.c "CC='$tmp/plain-cc'"
    says out "it does not build with them here"
    ulimit -v 4000000 || skip "this system cannot limit the address space"
    try_sum 0 mine.c
    says out "So they have not cleared it"
}

@test "the last line also counts the random inputs that had no answer, for an exercise too" {
    start_hunt
    put tests/sum/reference.py 'a, b = map(int, input().split())\nassert a < 3 or b == 1\nprint(a + b)\n'
    try_sum 0 right RUNS=6
    ends_with "sum: 4 of 4 cases accepted; 3 random inputs had no answer"
    put tests/sum/exercises.bash 'exercise_1() { own_case 1; }\n'
    c_program "$tmp/mine.c" "a += table[b] & 0; $RIGHT" 'volatile char table[3];'
    try_sum 0 mine.c "RUNS=3 EXERCISE=1"
    ends_with "sum: exercise 1 is passed; the sanitizers found a mistake; 1 random input had no answer"
}
