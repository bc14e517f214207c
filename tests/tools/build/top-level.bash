# shellcheck shell=bash
# For build.sh: the copies of the solutions at the top level, such as ./maze. A file there may be
# the user's, so each copy's checksum is kept, and only `make all` replaces any other.

# is_ours_to_write PROBLEM: its place is empty, or holds such a copy.
is_ours_to_write() {
    [[ ! -e $1 && ! -L $1 ]] && return
    [ -f "$1" ] && cksum <"$1" | cmp -s - "$BIN/.$1.sum"
}

# The judge writes there only if SRC names the place.
copy_to_top_level() {
    local problem
    for problem in $problems; do
        if [ ! -f "$problem.c" ]; then
            continue
        elif [ "$target" = all ]; then
            [ ! -d "$problem" ] || die "./$problem is a folder, so the program is left as $BIN/$problem"
        elif ! is_ours_to_write "$problem"; then
            continue
        elif [[ $target == try || ($target == steps && -n ${SRC:-}) ]]; then
            [[ ${SRC:-} == "$problem" || ${SRC:-} == "./$problem" ]] || continue
            need_built "$BIN/$problem"
        fi
        copy_solution "$problem"
    done
}

# If the solution no longer compiles, its old copy goes.
copy_solution() {
    if cmp -s "$BIN/$1" "$1" && is_ours_to_write "$1"; then return; fi
    rm -f "./$1"
    [ ! -f "$BIN/$1" ] || { cp "$BIN/$1" "$1" && cksum <"$1" >"$BIN/.$1.sum"; } || exit 2
}

remove_from_top_level() {
    local problem
    for problem in $PROBLEMS; do
        if is_ours_to_write "$problem"; then rm -f "./$problem"; fi
    done
}
