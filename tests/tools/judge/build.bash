# shellcheck shell=bash
# The judge's way from the user's source file to a command that runs it.
# Sets: the `source`, its `kind`, its copy `file`, its `harness` if any, and the `command`.
. tests/tools/judge/build-c.bash
. tests/tools/judge/build-java.bash

LARGEST_VM_STACK=1048576 # kilobytes; neither Node nor Java takes much more

source="" folder="" kind="" known="" file="" harness=""

find_source() {
    need_file "$1"
    source=$1 folder=$(full_path "$(dirname -- "$1")")
}

# A language is its extensions, the tool that it needs, and the function that builds `file`.
choose_language() {
    extension=$(tr '[:upper:]' '[:lower:]' <<<"${source##*.}")
    # By custom a capital .C is C++. If it does not build as that, it is tried as C.
    if [[ $source == *.C ]] && is_installed "$CXX"; then extension=cpp; fi
    language c "$CC" build_c
    language "cpp cc cxx c++" "$CXX" build_cpp
    language py "$PYTHON" build_python
    language java javac build_java
    language rs rustc build_rust
    language go go build_go
    language js node build_javascript
    language mjs node build_javascript
}

language() {
    known="$known .${1// / .}"
    matches "$extension" "$1" || return 0
    kind=${1%% *} builder=$3
    is_installed "$2" || die "$source needs ${2%% *}, which is not installed here"
}

# Where the judge calls a class, a source that has it is built with the problem's harness.
# Any other is a program.
build() {
    choose_language
    executable=$work/solution command=("$work/solution")
    file=$work/solution.$kind harness=$PWD/tests/$P/harness.$kind
    vm_stack=$((stack < LARGEST_VM_STACK ? stack : LARGEST_VM_STACK))
    if [ -f "$harness" ] && has_class; then
        unset ONLINE_JUDGE
        without_byte_order_mark <"$source" | without_plug_in_code >"$file"
        run_builder && return
        grep -q 'main *(' "$file" || return 1
        note "The judge's way of calling your class does not compile, so its main was judged."
        export ONLINE_JUDGE=true
    fi
    harness=""
    if [ -n "$kind" ]; then
        without_byte_order_mark <"$source" >"$file"
        run_builder
    else
        [ -x "$source" ] || die "$source must be executable, or its name must end in one of:$known"
        command=("$folder/${source##*/}")
        : >"$work/build.log"
    fi
}

build_or_stop() {
    build && return
    show_compiler_messages
    echo "$P: compile error"
    exit 1
}

# What the user should see at once goes to descriptor 9.
run_builder() {
    "$builder" 9>&1 >"$work/build.log" 2>&1 </dev/null
}

# Blanks what an editor adds to a class, and so keeps the lines' numbers.
without_plug_in_code() {
    sed -e '/BEGIN CUT HERE/,/END CUT HERE/s/.*//' \
        -e 's/^[[:space:]]*package [[:alnum:]_. ]*;//'
}

# Copies C++, Java or Python, less its comments and strings.
code_only() {
    local block_comment='/[*]([^*]|[*]+[^*/])*[*]+/'
    local line_comment='(//|#)[^\n]*'
    local string='"[^"\n]*"'
    local long_string='"""("?"?[^"])*"""'
    local other_long_string="'''('?'?[^'])*'''"
    local not_code="$block_comment|$line_comment|$string|$long_string|$other_long_string"
    awk -v not_code="$not_code" '
        { text = text $0 "\n" }
        END { gsub(not_code, " ", text); print text }'
}

has_class() {
    code_only <"$source" >"$work/code"
    grep -Eqi "(class|struct)[[:space:]]+$P([^a-z0-9_]|\$)" "$work/code" &&
        grep -qF -e "$method" "$work/code"
}

# Sets `python` to the words that start it. PYTHON may be a version manager's script, which takes
# longer to start than most cases. So the interpreter is asked where it really is.
find_python() {
    read -r -a python <<<"$PYTHON"
    python[0]=$("${python[@]}" -c 'import sys; print(sys.executable)')
}

build_python() {
    find_python || return
    command=("${python[@]}" ${harness:+"$harness"} "$file")
    "${python[0]}" -m py_compile "$file" && python_is_utf8 "${python[0]}"
}

# Python's compiler passes over the bytes of a comment, but its interpreter does not.
python_is_utf8() {
    "$1" -E - "$file" <<'END'
import re, sys
text = open(sys.argv[1], "rb").read()
names_its_encoding = re.match(br"(.*\n)?\s*#.*coding[:=]", text)
try:
    names_its_encoding or text.decode("utf-8")
except UnicodeError as bad:
    line = text.count(b"\n", 0, bad.start) + 1
    sys.exit("%s:%d: error: save the file as UTF-8" % (sys.argv[1], line))
END
}

build_rust() {
    rustc --edition 2021 -O -o "$work/solution" "$file" 2>"$work/attempt.log" && return
    rustc --edition 2024 -O -o "$work/solution" "$file" 2>/dev/null && return
    cat "$work/attempt.log"
    return 1
}

build_go() {
    (cd "$work" && HOME=${HOME:-$work} go build -o solution solution.go) || return
    [ -x "$work/solution" ] || { echo "$file: error: the package must be main" && false; }
}

build_javascript() {
    command=(node "--stack-size=$((vm_stack * 9 / 10))" "$file")
    node --check "$file"
}
