#!/usr/bin/env bats
# `make check-suite`: which files of a user's are cases, and how they are read and compared.
. tests/tools/own-problem.bash

@test "a package is judged as it ships: at any depth, with repeated names, links and other files" {
    start_sum
    rm data/sum/1.*
    add_case sample/1 '1 1\n' '2\n'
    add_case secret/group1/1 '2 2\n' '4\n'
    add_case secret/group1/large/10 '3 3\n' '6\n'
    put "$tmp/elsewhere/1.in" '7 1\n'
    put "$tmp/elsewhere/1.out" '8\n'
    ln -s "$tmp/elsewhere" data/sum/secret/group2
    ln -s ../../sample/1.in data/sum/secret/group1/2.in
    ln -s ../../sample/1.ans data/sum/secret/group1/2.ans
    ln -s . data/sum/secret/loop
    put data/sum/testdata.yaml 'on_reject: break\n'
    put data/sum/sample/._1.in '\0\5\26\7'
    try_sum 0 right
    says out "sum: 5 of 5 cases accepted"
    never_says out Note
    try_sum 1 wrong
    says_line '^secret/group2/1 +wrong answer'
    try_sum 1 wrong IN=data/sum/secret
    says out "sum: 3 of 4 cases accepted"
    never_says out "judged by"
    c_program sum.c "$RIGHT"
    check_sum 0
    exits 0 as_user "make demo bench P=sum"
    says out "== data/sum/sample/1.in"
    put data/sum/secret/group1/large/10.ans '7\n'
    check_sum 2
}

@test "a case at the top hides none below it, in data/ or under IN" {
    start_sum
    add_case test/sample-1 '7 1\n' '8\n'
    try_sum 1 wrong
    says out "sum: 1 of 2 cases accepted"
    cp -R data/sum "$tmp/invalid"
    try_sum 1 wrong "IN='$tmp/invalid'"
    says out "sum: 1 of 2 cases accepted"
}

@test "what is not run or not read is named" {
    start_sum
    add_case large/1 '7 1\n' '8\n'
    put data/sum/2.ans '8\n'
    ln -s nowhere data/sum/secret
    try_sum 0 wrong
    says out "The cases in data/sum/large are not run"
    says out "2 files are not read, starting with data/sum/2.ans."
    rm data/sum/2.ans
    try_sum 0 wrong
    says out "1 file is not read, starting with data/sum/secret, a link to nothing."
    put data/sum/2.ans '8\n'
    try_sum 1 wrong IN=data/sum/large
    ln -s nowhere data/sum/2.in
    ln -sf nowhere data/sum/1.ans
    try_sum 2 right
    says_line '^1 +not judged +data/sum/1.ans is a link to nothing'
    says_line '^2 +not judged +data/sum/2.in is a link to nothing'
}

@test "a Polygon package's 01 and 01.a are a case, in every tool" {
    start_sum
    rm data/sum/1.*
    mkdir -p data/sum/v1.0
    for number in 01 02; do
        put "data/sum/v1.0/$number" "$((${number#0} * 4)) 1\r\n"
        put "data/sum/v1.0/$number.a" "$((${number#0} * 4 + 1))\r\n"
    done
    try_sum 0 right
    says out "2 of 2 cases accepted"
    never_says out Note
    cp -R data/sum "$tmp/outside"
    for cases in "" IN=data/sum/v1.0/02 "IN='$tmp/outside'" "IN='$tmp/outside/v1.0/02'"; do
        try_sum 1 wrong "$cases"
        says_line '^(v1.0/)?02 +wrong answer'
    done
    c_program sum.c "$RIGHT"
    exits 0 as_user "make check demo bench P=sum"
    put data/sum/v1.0/02.err 'a warning\n'
    check_sum 2
    says out "v1.0/02: wrong answer: on standard error"
    add_case 1 '2 3\n' '5\n'
    try_sum 1 wrong
    says out "2 of 3 cases accepted"
}

@test "no other naming is taken, and one note counts those files, but not descriptions" {
    start_sum
    for name in 1.desc 1.png 1.err 1.out testdata.yaml README.txt .gitkeep; do
        put "data/sum/$name" 'anything\n'
    done
    try_sum 0 wrong
    never_says out Note
    for name in 03 04.a 05 05.ans 1.a input1.txt output1.txt libsum libsum.a; do
        put "data/sum/$name" '7 1\n'
    done
    try_sum 0 wrong
    says out "1 of 1 cases accepted"
    says out "9 files are not read, starting with data/sum/1.a."
    says_times 1 Note
    rm data/sum/1.err
    c_program sum.c "$RIGHT"
    check_sum 0
    says out "9 files are not read"
}

@test "what git and Emacs keep among the cases is none" {
    start_sum
    add_case .git/1 '7 1\n' '8\n'
    ln -s user@host.1234 'data/sum/.#1.in'
    try_sum 0 wrong
    says out "1 of 1 cases accepted"
}

@test "a long line is read without awk, whether it is plain or not" {
    start_sum
    script_of awk 'exit 1'
    local long
    long=$(printf '%05000d' 0)
    put "$tmp/clean" "$long\n"
    script_of same "cmp - '$tmp/clean' && echo 5"
    for end in '\n' '\r\n' '\r' '' '\0\n'; do
        add_case 1 "$long$end" '5\n'
        PATH=$tmp:$PATH try_sum 0 same
    done
}

@test "a case that cannot be copied is not judged" {
    start_sum
    add_case 1 "2 3\n$(printf '%05000d' 0)\n" '5\n'
    try_sum 0 right
    # This cat has no room for one of the two copies: as the case is read, or for the program.
    for copy in 1 2; do
        : >"$tmp/copies"
        script_of cat "[ \$# = 0 ] && echo >>'$tmp/copies'" \
            "[ \$# != 0 ] || [ \$(wc -l <'$tmp/copies') -ne $copy ] || exit 1" \
            "exec $(command -v cat) \"\$@\""
        PATH=$tmp:$PATH try_sum 2 right
        says_line '^1 +not judged .* may be full'
    done
}

@test "a stored answer is .ans, or else .out, and an empty .ans gives way" {
    start_sum
    c_program sum.c 'puts("not yet");'
    put data/sum/1.out 'what an editor has saved\n'
    add_case 2 '1 1\n' ''
    put data/sum/2.OUT '2\n'
    try_sum 0 right
    never_says out "judged by"
    script_of silent true
    try_sum 1 silent
    says out "0 of 2 cases"
}

# saved_every_way FILE TEXT: writes it as data/sum/WAY.FILE. The text ends with a line's end.
saved_every_way() {
    put "$tmp/clean" "$2"
    awk '{ print $0 "\r" }' "$tmp/clean" >"data/sum/crlf.$1"
    put "data/sum/mark.$1" "\\0357\\0273\\0277$2"
    put "data/sum/unended.$1" "${2%\\n}"
    iconv -f UTF-8 -t UTF-16LE "data/sum/mark.$1" >"data/sum/utf-16-le.$1"
    iconv -f UTF-8 -t UTF-16BE "data/sum/mark.$1" >"data/sum/utf-16-be.$1"
}

@test "however a case is saved, the program gets the clean input and the clean verdict" {
    start_sum
    rm data/sum/1.*
    local long
    long=$(printf '%05000d' 0)
    script_of right "cmp -s - '$tmp/clean' && cat '$tmp/clean'"
    script_of wrong "tr 2 3"
    for text in '2 3\n \0344\0275\0240\n' "2 $long\\n"; do
        saved_every_way in "$text"
        saved_every_way out "$text"
        cp -R data/sum "$tmp/outside"
        for cases in "" "IN='$tmp/outside'"; do
            try_sum 0 right "$cases"
            says out "5 of 5 cases"
            try_sum 1 wrong "$cases"
            says out "0 of 5 cases"
        done
        rm -r "$tmp/outside"
    done
    printf '\377\376\062' >data/sum/crlf.in
    try_sum 2 right
    says_line '^crlf +not judged +data/sum/crlf.in cannot be read as text'
}

@test "an answer keeps its indent and its blank lines, whatever other answers hold" {
    start_sum
    put "$tmp/own/1.in" '1 1\n'
    put "$tmp/own/1.ans" ' *\n\n***\n'
    script_of right "printf ' *\n\n***\n'"
    script_of unindented "printf '*\n\n***\n'"
    script_of joined "printf ' *\n***\n'"
    for cases in "IN='$tmp/own'" ""; do
        try_sum 0 right "$cases"
        try_sum 1 unindented "$cases"
        try_sum 1 joined "$cases"
        cp "$tmp/own"/* data/sum
    done
}

@test "no case of a user's is crafted, unless the settings say so" {
    start_sum
    add_case longest_path.1 '7 1\n' '8\n'
    c_program "$tmp/loops.c" "while (a == 7) {} $RIGHT"
    try_sum 1 loops.c TL=0.1
    says out "(longest_path.1): time limit"
    never_says out "right on all"
    put tests/sum/settings.bash 'crafted="longest*"\n'
    try_sum 1 loops.c TL=0.1
    says out "right on all that it finished"
}

@test "a file that one case writes is gone for the next" {
    start_sum
    add_case 2 '1 1\n' '2\n'
    for litter in "touch seen" "mkdir .seen" "rm sum.in; mkdir sum.in"; do
        script_of mine "[ \"\$(ls -AF)\" = sum.in ] && '$tmp/right'" "$litter"
        try_sum 0 mine
    done
}

# forks CHILD-CODE: a program that fills 150 MB, and then has a child for a moment.
forks() {
    c_program "$tmp/forks.c" "for (int i = 0; i < 150 << 20; i += 4096) table[i] = 1;
        if (fork() == 0) { $1 usleep(300000); _exit(0); }
        wait(NULL); $RIGHT" $'#include <sys/wait.h>\n#include <unistd.h>\nvolatile char table[150 << 20];'
}

@test "pages that a child shares count once, and its own count too" {
    start_sum
    forks ""
    try_sum 0 forks.c TL=10
    [ "$(uname)" = Linux ] || return 0
    forks "for (int i = 0; i < 150 << 20; i += 4096) table[i] = 2;"
    try_sum 1 forks.c TL=10
    says out "memory limit"
}

@test "a package's tests of its own tools are no cases, at any depth" {
    start_sum
    for folder in invalid_input invalid_answer invalid_output data/valid_output; do
        add_case "$folder/1" '7 1\n' 'no\n'
    done
    for name in checker-tests/01{,.a,.o} validator-tests/01; do
        put "data/sum/files/tests/$name" '7 1\n'
    done
    try_sum 0 right
    says out "1 of 1 cases accepted"
    never_says out Note
    add_case valid/1 '7 1\n' '8\n'
    try_sum 1 wrong
}

@test "Polygon's usual download is said to lack its answers" {
    start_sum
    rm data/sum/1.*
    for name in tests/01 files/tests/checker-tests/01{,.a}; do put "data/sum/$name" '5\n'; done
    try_sum 2 right
    says err "The answers are missing, starting with data/sum/tests/01.a"
    says err "The full package"
    put data/sum/tests/01 '2 3\n'
    put data/sum/tests/01.a '5\n'
    put data/sum/problem.xml ''
    try_sum 0 right
    never_says out "answers are missing"
}

@test "an interactive problem is refused, whatever its answers hold" {
    start_sum
    c_program sum.c "$RIGHT"
    add_case secret/1 '2 3\n' '5\n'
    put data/sum/1.interaction '<2 3\n>5\n'
    for cases in "" IN=data/sum/secret; do
        try_sum 2 right "$cases"
        says err "Interactive problems are not supported"
    done
    check_sum 2
    cp -R data/sum "$tmp/outside"
    rm data/sum/1.interaction
    try_sum 0 right
    for cases in outside outside/1.in; do
        try_sum 2 right "IN='$tmp/$cases'"
        says err "1.interaction marks this problem as interactive"
    done
}
