#!/usr/bin/env bats
# `make check-try`: the judge calls a class as TopCoder does.
. tests/tools/assertions.bash

@test "a C++ class may print debug lines, and carry a plug-in's main" {
    need "$CXX"
    edited mineput.c "$tmp/class.cpp" 's/std::vector<const char \*> rows;/& puts("a debug line");/'
    cp "$tmp/class.cpp" "$tmp/unmarked.cpp"
    printf '// BEGIN CUT HERE\nint main() { plug_in(); }\n// END CUT HERE\n' >>"$tmp/class.cpp"
    try 0 mineput "$tmp/class.cpp"
    echo 'int main() { puts("tests passed"); }' >>"$tmp/unmarked.cpp"
    try 0 mineput "$tmp/unmarked.cpp"
}

@test "a Python class" {
    need python3
    try 0 mineput tests/mineput/languages/mineput.py
}

@test "a Java class" {
    need javac
    try 0 mineput tests/mineput/languages/mineput.java
}
