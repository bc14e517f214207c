# shellcheck shell=bash disable=SC2154
# For tests of a lesson's worked examples. A test builds a probe: a real program with another
# main, which prints passages that the lesson must hold.

# holds FILE: each paragraph of $tmp/out is in the file, however it is spaced or wrapped.
# A closing $ stands for the end of a paragraph, so that a table can have no further row.
holds() {
    [ -s "$tmp/out" ]
    awk -v RS= -v file="$1" '
        { $1 = $1 }
        FILENAME == file { page = page " " $0 " $ "; next }
        !index(page, " " $0 " ") { print file " should say: " $0; wrong = 1 }
        END { exit wrong }' "$1" "$tmp/out"
}

# probe SOURCE [SED-SCRIPT...] <CODE: builds $tmp/probe from the edited source and the code.
probe() {
    edited "$1" "$tmp/probe.c" 's/^int main/int old_main/' "${@:2}"
    cat >>"$tmp/probe.c"
    $CC -Og -o "$tmp/probe" "$tmp/probe.c"
}
