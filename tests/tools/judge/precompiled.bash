# shellcheck shell=bash
# For side-by-side.bash: <bits/stdc++.h> precompiled, since to read it is most of a compiler's work.
# GCC looks for bits/stdc++.h.gch on its include path, and passes over one that the program's macros
# do not suit. There is one for each of the `parts`: the two first standards, and the sanitizers.
# Sets: the folder that is `precompiled` if there is one, and the `include_line` of the source.
#
# $CACHE holds one folder, for the last compiler and options. Its recipe says for which.

CACHE=.build/tools/precompiled
CACHE_MEGABYTES=345
STAND_IN="precompiled-header.h" # what is compiled; it only includes the real one

# It saves room in the sanitizers' part, whose compiler messages are never shown.
SMALLER=-ftrack-macro-expansion=0

precompiled="" include_line=""

# find_precompiled: for the `file`, as compile_as is about to build it.
find_precompiled() {
    local parts=(0 sanitized)
    precompiled=""
    ((${#standards[@]} == 1)) || parts+=(1)
    starts_with_the_header || return 0
    find_fresh_cache && return
    macros_suit_a_cache && has_room_for_cache && make_cache && find_fresh_cache || precompiled=""
}

# Only then can GCC use it. This has the preprocessor stop at that line, and looks at what came before.
starts_with_the_header() {
    local before stub=$work/stub/bits/stdc++.h
    [[ $language == c++ && -z $harness ]] && grep -q 'bits/stdc++\.h' "$file" || return
    mkdir -p "${stub%/*}"
    printf '%s\n' '#if !defined __clang__ && __INCLUDE_LEVEL__ == 1' '#error' '#endif' >"$stub"
    before=$("${c_line[@]}" -I "$work/stub" -E -P -Wfatal-errors 2>"$work/stub/log")
    include_line=$(sed -n '1s/^In file included from .*:\([0-9]*\):$/\1/p' "$work/stub/log")
    [[ $before != *[![:space:]]* && -n $include_line ]] && grep -qF "$stub:2:" "$work/stub/log"
}

# GCC would pass over it if the program has by then defined a macro that the header names. -dM lists
# the macros that are defined, and -dU adds to the header's text those that it only asks about.
macros_suit_a_cache() {
    local line
    line_for 0
    line+=("${headers[@]}" -E -P -x c++ -)
    "${line[@]}" -dM </dev/null >"$work/stub/usual"
    head -n "$include_line" "$file" | sed '$d' | "${line[@]}" -dM | grep -vxFf "$work/stub/usual" |
        sed 's/^#define \([^ (]*\).*/\1/' >"$work/stub/macros"
    [ ! -s "$work/stub/macros" ] ||
        ! "${line[@]}" -dU <<<'#include <bits/stdc++.h>' | grep -qwFf "$work/stub/macros"
} 2>/dev/null

# line_for PART: sets the caller's `line`, with the options of the builds that will use it.
# shellcheck disable=SC2206
line_for() {
    if [ "$1" = sanitized ]; then
        line=($compiler ${standards[0]} "${SANITIZERS[@]}" -O0 "$SMALLER")
    else
        line=($compiler ${standards[$1]} "${c_options[@]}")
    fi
    line+=(-DONLINE_JUDGE)
}

# cache_recipe FOLDER: GCC would not notice that its headers had been upgraded.
cache_recipe() {
    local line used=()
    IFS=$'\n' read -r -d '' -a used <"$1/uses"
    line_for 0
    echo "${line[*]}" "${SANITIZERS[*]}"
    "${line[@]}" -v -E -x c++ /dev/null # its version, all its options, and where it looks
    (cd "$1" && wc -c ./*/bits/*.gch)
    cksum tests/tools/judge/{precompiled,sanitize}.bash ${used[@]+"${used[@]}"}
} 2>&1

find_fresh_cache() {
    local recipe
    for recipe in "$CACHE"/*/recipe; do
        precompiled=${recipe%/*}
        [ -f "$recipe" ] && cache_recipe "$precompiled" | cmp -s - "$recipe" && return
    done
    return 1
}

# It must leave as much room again, and it is made in the work folder.
has_room_for_cache() {
    local folder free
    for folder in "${CACHE%/*}" "$work"; do
        free=$(df -Pk "$folder" | awk 'NR == 2 { print $4 }')
        [[ -w $folder && $free =~ ^[0-9]+$ ]] && ((free > 2 * CACHE_MEGABYTES * 1024)) || return
    done
}

make_cache() {
    local new=$work/cache part pids=() status=0
    echo "Precompiling <bits/stdc++.h> into $CACHE. That is slow, but later builds are quick." >&9
    mkdir -p "$new" && echo '#include <bits/stdc++.h>' >"$new/$STAND_IN" || return
    for part in "${parts[@]}"; do
        start_job precompile "$part"
        pids+=($!)
    done
    wait "${pids[@]}"
    ! grep -qs -e 'No space' -e 'quota' "$new"/*.log && install_cache || status=1
    rm -rf "$new"
    return "$status"
}

# precompile PART: one that gives any message is dropped, since a build with it would not give that.
precompile() {
    local line header=$new/$1/bits/stdc++.h.gch
    line_for "$1"
    mkdir -p "${header%/*}"
    ulimit -f $((CACHE_MEGABYTES * 1024))
    line+=(-x c++-header "$new/$STAND_IN" -MD -MF "$new/$1.uses" -o "$header")
    if ! "${line[@]}" >"$new/$1.log" 2>&1 || [ -s "$new/$1.log" ]; then rm -rf "${new:?}/$1"; fi
}

# Keeps the parts that fit, in their order. If none does, the recipe still saves trying again.
# Of two runs that do this at once, one finds its folder taken or gone, and does without.
install_cache() {
    local part size room=$((CACHE_MEGABYTES * MEGABYTE))
    for part in "${parts[@]}"; do
        [ -d "$new/$part" ] || continue
        size=$(wc -c <"$new/$part/bits/stdc++.h.gch")
        if ((size <= room)); then room=$((room - size)); else rm -rf "${new:?}/$part"; fi
    done
    for part in "${parts[@]}"; do files_read "$new/$part.uses"; done | sort -u >"$new/uses" &&
        cache_recipe "$new" >"$new/recipe" || return
    rm -f "$new"/*.{log,uses} "$new/$STAND_IN"
    rm -rf "$CACHE" && mkdir "$CACHE" || return
    mv "$new" "$CACHE/$$" || { rm -rf "${CACHE:?}/$$" && false; }
} 2>/dev/null

has_precompiled() {
    [[ -n $precompiled && -d $precompiled/$1 ]]
}

# compile_with_cache PART LOG COMMAND...: the messages are those that the command alone would give.
# They name the stand-in where they should name the source. If they show any other trace of the
# cache, it runs again without.
compile_with_cache() {
    local status=0 line
    if has_precompiled "$1"; then
        "${@:3}" -I "$precompiled/$1" 2>"$2.cached" || status=$?
        while IFS= read -r line; do
            [[ $line != *"from "*"/$STAND_IN:1:" ]] || line="${line%%from *}from $file:$include_line:"
            printf '%s\n' "$line"
        done <"$2.cached" >"$2"
        blames_the_cache "$2" || return "$status"
    fi
    "${@:3}" 2>"$2"
}

# blames_the_cache LOG: it may, if the compiler has given up for anything but a missing header.
blames_the_cache() {
    grep -aqF -e "$STAND_IN" -e "$CACHE" -e "internal compiler error" "$1" ||
        grep -a 'fatal error' "$1" | grep -vq 'No such file'
}
