# shellcheck shell=bash
# C and C++, for build.bash: as people write them for judges, old code included.
# Sets `c_line`, the compiler's line that has worked, less its `c_options`.

USUAL_OPTIONS="-O2 -Wall"

# shellcheck disable=SC2206
c_line=() c_options=($USUAL_OPTIONS)
attempt=attempt_alone # side-by-side.bash has another way

LAST_RESORT=-std=gnu++14 # few files need it, and every compile error would wait for it

# What older compilers, and so most judges, let pass with a warning.
OLD_C="-std=gnu11 -fpermissive -Wno-incompatible-function-pointer-types"
OLD_C+=" -Wno-error=implicit-int -Wno-error=implicit-function-declaration"
OLD_C+=" -Wno-error=int-conversion -Wno-error=return-type"

STANDARD_HEADERS="cassert cctype cfloat cinttypes climits cmath cstdarg cstdint cstdio cstdlib
    cstring ctime algorithm any array bit bitset charconv chrono complex deque forward_list
    fstream functional iomanip iostream iterator limits list map memory numbers numeric optional
    queue random ranges regex set span sstream stack stdexcept string string_view tuple
    unordered_map unordered_set utility valarray variant vector"

# takes COMPILER LANGUAGE OPTION...
# shellcheck disable=SC2086
takes() {
    $1 -x "$2" "${@:3}" -E /dev/null >/dev/null 2>&1
}

# files_read RULE: prints those that a compiler has listed there for make, but for the work folder's.
files_read() {
    local path rule=()
    # shellcheck disable=SC2162 # without -r, it joins lines and takes "\ " as make does
    [ ! -f "$1" ] || read -a rule <"$1"
    for path in ${rule[@]+"${rule[@]}"}; do
        [[ $path == *: || $path == "$work"/* ]] || printf '%s\n' "$path"
    done
}

# insists_on_a_standard COMPILER-LINE: then a more lenient one must not be tried.
insists_on_a_standard() {
    [[ $1 == *-std=* || $1 == *-ansi* || $1 == *-pedantic-errors* || "$1 " == *"-Werror "* ]]
}

# compile_as COMPILER LANGUAGE STANDARD...: builds under the first standard that takes the
# file. If none does, the one with the fewest errors has come closest to what the author
# meant, and only its messages are shown.
compile_as() {
    local compiler=$1 language=$2 standards=("${@:3}") log=$work/attempt.log i=0 errors fewest=""
    local for_gets="" sources=(${ONLINE_JUDGE:+-DONLINE_JUDGE} "$file") headers
    choose_headers
    if insists_on_a_standard "$compiler ${c_options[*]}"; then standards=(""); fi
    [ -z "$harness" ] || sources=(-Dmain=unused_main -include "$file" "$harness")
    command=("$executable" ${harness:+one})
    while ((i < ${#standards[@]})) && may_do_better "${standards[i]}"; do
        choose_c_line "$i"
        if "$attempt" "$i"; then
            cat "$log"
            return
        elif needs_gets; then
            for_gets=$PWD/tests/tools/judge/gets.h
            continue
        fi
        errors=$(grep -aE 'error[: ]' "$log" | tee "$work/errors${standards[i]%% *}" | wc -l)
        if [ -z "$fewest" ] || ((errors < fewest)); then
            fewest=$errors
            mv "$log" "$work/closest.log"
        fi
        i=$((i + 1))
    done
    cat "$work/closest.log"
    return 1
}

# may_do_better STANDARD: an error that C++17 and C++11 both give is one in C++14 too, unless the file
# asks which it is built under.
may_do_better() {
    [ "$1" != "$LAST_RESORT" ] || grep -q __cplusplus "$file" ||
        grep -aqvxFf "$work/errors-std=gnu++11" "$work/errors-std=gnu++17"
}

# A header beside the source goes before the system's as "NAME", and after them as <NAME>. GCC drops
# -iquote for a folder that -idirafter names too. That is no loss while the `file` is in that folder,
# but a copy needs both, so for it the second is a folder of links.
choose_headers() {
    local beside=$folder
    if [[ $file == "$work"/* ]]; then
        beside=$work/beside
        mkdir "$beside" 2>/dev/null && ln -s "$folder"/* "$beside" 2>/dev/null
    fi
    headers=(-iquote "$folder" -idirafter "$beside" -idirafter "$work/include")
    takes "$compiler" "$language" "${headers[@]}" || headers=(-I "$folder")
}

# choose_c_line NUMBER: for that one of the `standards`.
choose_c_line() {
    # shellcheck disable=SC2206 # the compiler and the standard may come with options
    c_line=($compiler ${standards[$1]} "${headers[@]}" ${for_gets:+-include "$for_gets"})
    c_line+=(-x "$language" "${sources[@]}")
}

# attempt_alone NUMBER: builds the `executable` by the `c_line`, with its messages in attempt.log.
attempt_alone() {
    "${c_line[@]}" "${c_options[@]}" -lm -o "$executable" 2>"$work/attempt.log"
}

needs_gets() {
    [ -z "$for_gets" ] && grep -Eq "error.*[^a-z_]gets[^a-z_]" "$work/attempt.log"
}

build_c() {
    local newer=() # than the compiler's own
    if takes "$CC" c -std=gnu2x; then newer=(-std=gnu2x); fi
    compile_as "$CC" c "" ${newer[@]+"${newer[@]}"} "$OLD_C" || return
    if [[ $judge_line == *-ansi* && -z ${EXERCISE:-} ]]; then
        note_unless_ansi
        note_unless_main_returns
    fi
}

# Unlike gcc, clang has to be told to refuse // and for (int ...).
note_unless_ansi() {
    local strict=(-Werror=gcc-compat -Werror=comment) log=$work/ansi.log
    takes "$CC" c "${strict[@]}" || strict=(-w)
    $CC -ansi "${strict[@]}" -DONLINE_JUDGE -I "$folder" -fsyntax-only "$file" 2>"$log" && return
    note "$judge_name compiles C with -ansi, which would not take this file.
Submit it as C++, or mend it: $(grep -m 1 error: "$log")"
}

# Only since C99 does the end of main return 0. Under another name, main gets the warning that
# any function gets for ending with no return.
note_unless_main_returns() {
    local as_main renamed warning='\[-Wreturn-type\]'
    as_main=$(grep -ac "$warning" "$work/attempt.log")
    renamed=$("${c_line[@]}" -Wall -Dmain=renamed_main -S -o /dev/null 2>&1 | grep -ac "$warning")
    ((renamed > as_main)) || return 0
    note "End main with return 0. $judge_name compiles C with -ansi, where a main with no return
exits with a status other than 0, and that counts as a runtime error."
}

build_cpp() {
    local newest name
    mkdir -p "$work/include/bits" # a stand-in, for a library that lacks this header
    for name in $STANDARD_HEADERS; do
        printf '#if __has_include(<%s>)\n#include <%s>\n#endif\n' "$name" "$name"
    done >"$work/include/bits/stdc++.h"
    for newest in -std=gnu++{2c,2b,2a,17}; do
        if takes "$CXX" c++ "$newest"; then break; fi
    done
    compile_as "$CXX" c++ "$newest" -std=gnu++{17,11,98} "$LAST_RESORT" && return
    if [[ $source == *.C && -z $harness ]] && build_c >/dev/null; then return; fi
    note_if_gcc_would_help
    return 1
}

# The signs are a private name such as __lg, a missing header, a clash with a name in std,
# and an error inside the library's own headers.
note_if_gcc_would_help() {
    local signs="error.*('_[_A-Z]|file not found|ambiguous|redefinition)|/c[+][+]/.*error"
    grep -Eq "$signs" "$work/closest.log" || return 0
    $CXX -x c++ -E -dM - <<<'#include <cstddef>' | grep -q _LIBCPP_VERSION || return 0
    note "Real judges use GCC, and this compiler has another library, libc++. There, __gcd,
__lg, pb_ds and a global named next do not work. If that is the cause, install GCC
(brew install gcc) and name it, as in CXX=g++-15. On a Mac, plain g++ is not GCC."
}
