#!/usr/bin/env bats
# `make check-try`: rule 3, that the user's shell does not change how a program runs.
CPU_SECONDS=300
. tests/tools/assertions.bash

# with SETTINGS STATUS SOURCE: the judge on the sample, from a shell that has those settings.
with() {
    exits "$2" as_user "env -u LC_ALL $1 \
        P=queens SRC='$3' IN=data/queens/sample.in tests/tools/judge.sh"
}

@test "a compiler that speaks German takes the same programs, and gives the same warnings" {
    local german="LANGUAGE=de LC_ALL=C.UTF-8"
    as_user "$german gcc missing.c 2>&1" | grep -q Fehler || skip "gcc speaks no German here"
    edited tests/queens/steps/2-*.c "$tmp/gets.cpp" \
        's/^int main.*/& char text[9]; if (argc > 5) [](auto s) { gets(s); }(text);/'
    with "$german CXX=g++" 0 "$tmp/gets.cpp"
    edited tests/queens/steps/2-*.c "$tmp/crash.c" 's/"%d", &n/"%d", n/'
    with "$german CC=gcc" 1 "$tmp/crash.c"
    says_line "^$tmp/crash.c:.*warning: format"
}

@test "Node prints a number without colours, and takes no options from the shell" {
    need node
    echo 'console.log(1)' >"$tmp/one.js"
    exits 0 as_user "FORCE_COLOR=1 NODE_OPTIONS=--require=missing \
        make -s try P=mineput SRC='$tmp/one.js' IN=data/mineput/one-blank.in"
}

@test "nor do Python, Java and Go" {
    for tool in python3 javac go; do need $tool; done
    with "PYTHONIOENCODING=utf-16 PYTHONINSPECT=1" 0 tests/queens/languages/queens.py
    with "JAVA_TOOL_OPTIONS=-verbose:class _JAVA_OPTIONS=-Xmx1k" 0 \
        tests/queens/languages/queens.java
    with "GOOS=windows GOFLAGS=-bogus" 0 tests/queens/languages/queens.go
}

@test "Java takes names that are not ASCII, in any locale" {
    need javac
    mkdir "$tmp/"$'\xC3\xA9'
    edited tests/queens/languages/queens.java "$tmp/mine.java" $'s/EightQueens/K\xC3\xB6nigin/'
    with "LC_ALL=C TMPDIR='$tmp/"$'\xC3\xA9'"'" 0 "$tmp/mine.java"
}

@test "Apple's grep gets no options, its tr gets bytes, and bash keeps its own ways" {
    script_of grep "[ -z \"\$GREP_OPTIONS\" ] || : >'$tmp/upset'" \
        "exec $(command -v grep) \"\$@\""
    script_of tr "[ \"\$LC_ALL\" = C ] || : >'$tmp/upset'" "exec $(command -v tr) \"\$@\""
    with "PATH='$tmp':\"\$PATH\" GREP_OPTIONS=--color=always" 1 \
        tests/queens/wrong/forgotten-diagonal.c
    says out "wrong answer"
    [ ! -e "$tmp/upset" ]
    exits 0 as_user "env SHELLOPTS=noclobber CDPATH=/ make -s try P=queens SRC=queens"
}

@test "a program's own variables do reach it" {
    # shellcheck disable=SC2016
    script_of mine 'exec "$RIGHT"'
    with "RIGHT='$BUILD/all/queens'" 0 "$tmp/mine"
    with "" 1 "$tmp/mine"
}
