# shellcheck shell=bash disable=SC2034,SC2154
# The judge's first job: from the user's `source` to a `command` that runs it.

# A language is one line: its extensions, the tool that it needs, how to build the copy
# `file`, and how to run the result. `stack` is in kilobytes.
# shellcheck disable=SC2016
languages() {
    language c "$CC" build_c ./solution
    language "cpp cc cxx c++" "$CXX" build_cpp ./solution
    language py python3 'python3 -m py_compile "$file"' 'python3 ${harness:+"$harness"} "$file"'
    language java javac build_java 'java -Xss$((stack < 1048576 ? stack : 1048576))k $JVM -cp classes "$main"'
    language rs rustc 'rustc --edition 2021 -O -o "$work/solution" "$file"' ./solution
    language go go '(cd "$work" && go build -o solution solution.go)' ./solution
    language js node 'node --check "$file"' 'node --stack-size=$((stack * 9 / 10)) "$file"'
    language mjs node 'node --check "$file"' 'node --stack-size=$((stack * 9 / 10)) "$file"'
}

# A heap that starts small, so that garbage does not count towards the memory limit.
JVM="-XX:+UseSerialGC -Xms32m -Xmn16m -XX:-UsePerfData"
kind="" known="" notes=() c_line=()

language() {
    known="$known .${1// / .}"
    matches "$extension" "$1" || return 0
    kind=${1%% *} builder=$3 runner=$4
    command -v "${2%% *}" >/dev/null || die "$source needs ${2%% *}, which is not installed here"
}

# shellcheck disable=SC2016
choose_language() {
    extension=$(tr '[:upper:]' '[:lower:]' <<<"${source##*.}")
    # By custom a capital .C is C++. If it does not build as that, it is tried as C.
    if [[ $source == *.C ]] && command -v "${CXX%% *}" >/dev/null; then extension=cpp; fi
    languages
    folder=$(dirname -- "$source")
    [[ $folder == /* ]] || folder=$PWD/$folder
    [ -z "$kind" ] || return 0
    [ -x "$source" ] || die "$source must be executable, or its name must end in one of:$known"
    builder=true runner='"$folder/${source##*/}"'
}

# Where the judge calls a class, a source that has it is built with the problem's harness,
# less what an editor plug-in has added. Any other is built as a program.
build() {
    file=$work/solution.$kind harness=$PWD/tests/$P/harness.$kind
    if [ -f "$harness" ] && grep -Eqi "(class|struct)[[:space:]]+$P([^a-z0-9_]|\$)" -- "$source" &&
        grep -qF -e "$method" -- "$source"; then
        LC_ALL=C sed '/BEGIN CUT HERE/,/END CUT HERE/s/.*//' <"$source" >"$file"
        build_copy && return
        grep -q 'main *(' "$file" || return 1
        notes+=("The judge's way of calling your class does not compile, so its main was judged.")
    fi
    harness=""
    [ -z "$kind" ] || cat <"$source" >"$file"
    build_copy
}

build_copy() {
    eval "$builder" >"$work/build.log" 2>&1 </dev/null && eval "command=($runner)"
}

# compile_as COMPILER LANGUAGE STANDARD...: builds under the first standard that takes the
# file, and leaves that line in `c_line`. If none does, the one with the fewest errors has
# come closest to what the author meant, and only its messages are shown.
compile_as() {
    local compiler=$1 language=$2 standard errors fewest="" old_code=() sources=("$file")
    shift 2
    [[ $compiler != *-std=* ]] || set -- ""
    [ -z "$harness" ] || sources=(-Dmain=unused_main -include "$file" "$harness")
    has "$P" harness.cpp || sources+=(-DONLINE_JUDGE) # judges that call a class do not
    while (($#)); do
        standard=$1
        # shellcheck disable=SC2206 # the compiler may come with options
        c_line=($compiler $standard -I "$folder" ${old_code[@]+"${old_code[@]}"} -x "$language" "${sources[@]}" -lm)
        "${c_line[@]}" -O2 -Wall -o "$work/solution" 2>"$work/attempt.log" && cat "$work/attempt.log" && return
        if ((${#old_code[@]} == 0)) && grep -Eq "error.*[^a-z_]gets[^a-z_]" "$work/attempt.log"; then
            old_code=(-include "$PWD/tests/tools/judge/gets.h")
            continue
        fi
        errors=$(grep -Ec 'error[: ]' "$work/attempt.log")
        if ((errors < ${fewest:-errors + 1})); then
            fewest=$errors
            mv "$work/attempt.log" "$work/closest.log"
        fi
        shift
    done
    cat "$work/closest.log"
    return 1
}

# takes COMPILER LANGUAGE OPTION...
# shellcheck disable=SC2086
takes() {
    $1 -x "$2" "${@:3}" -E /dev/null >/dev/null 2>&1
}

build_c() {
    local older=() newer=()
    ! takes "$CC" c -std=gnu2x || newer=(-std=gnu2x)
    compile_as "$CC" c "" ${newer[@]+"${newer[@]}"} || return
    [[ $judge_line == *-ansi* ]] || return 0
    # Unlike gcc, clang has to be told to refuse // and for (int ...).
    older=(-Werror=gcc-compat -Werror=comment)
    takes "$CC" c "${older[@]}" || older=(-w)
    $CC -ansi "${older[@]}" -DONLINE_JUDGE -I "$folder" -fsyntax-only "$file" 2>"$work/ansi.log" ||
        notes+=("$judge_name compiles C with -ansi, which would not take this file. Submit it as C++, or mend it:
$(grep -m 1 error: "$work/ansi.log")")
}

build_cpp() {
    local newest
    for newest in -std=gnu++{2c,2b,2a,14}; do
        if takes "$CXX" c++ "$newest"; then break; fi
    done
    compile_as "$CXX" c++ "$newest" -std=gnu++17 -std=gnu++11 ||
        { [[ $source == *.C && -z $harness ]] && build_c >/dev/null; }
}

# Java wants the file named after its public class, which javac knows best. The class to
# start is one that has a main, and that same class if it does.
build_java() {
    local name=Main
    javac_as "$name" || {
        name=$(sed -n 's/.*should be declared in a file named \(.*\)\.java$/\1/p' "$work/attempt.log" | head -n 1)
        [ -n "$name" ] && javac_as "$name"
    } || { cat "$work/attempt.log" && return 1; }
    main=Harness
    [ -z "$harness" ] || return 0
    find "$work/classes" -name '*.class' -exec javap {} + | awk '
        /{$/ { for (i = 1; i < NF; i++) if ($i ~ /^(class|interface)$/) class = $(i + 1) }
        / void main\(/ { sub(/<.*/, "", class); print class }' | sort >"$work/mains"
    main=$(grep -Em 1 "(^|\.)$name\$" "$work/mains" || head -n 1 "$work/mains")
    [ -n "$main" ] || { echo "error: no class has a main" && return 1; }
}

javac_as() {
    mkdir -p "$work/classes" "$work/java"
    mv "$file" "$work/java/$1.java"
    file=$work/java/$1.java
    javac -J-Duser.language=en -encoding UTF-8 -d "$work/classes" "$file" ${harness:+"$harness"} >"$work/attempt.log" 2>&1
}
