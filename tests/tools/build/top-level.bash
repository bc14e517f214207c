# shellcheck shell=bash
# For build.sh: the copies of the solutions at the top level, such as ./maze. A file there may be
# the user's, so each copy's checksum is kept, and only `make all` replaces any other.

# is_ours_to_write PROBLEM: its place is empty, or holds such a copy.
is_ours_to_write() {
    [[ ! -e $1 && ! -L $1 ]] && return
    [ -f "$1" ] && cksum <"$1" | cmp -s - "$BIN/.$1.sum"
}

# It copies all that it can, and then fails if there was one that it could not. The judge writes
# there only if SRC names the place.
copy_to_top_level() {
    local problem status=0
    for problem in $problems; do
        if [ ! -f "$problem.c" ]; then
            continue
        elif ! is_ours_to_write "$problem"; then
            [[ $target == all && -f $BIN/$problem ]] || continue
        elif [[ $target == try || ($target == steps && -n ${SRC:-}) ]]; then
            [[ ${SRC:-} == "$problem" || ${SRC:-} == "./$problem" ]] || continue
            need_built "$BIN/$problem"
        fi
        copy_solution "$problem" || status=1
    done
    return $status
}

# If the solution no longer compiles, its old copy goes.
copy_solution() {
    if [ -d "$1" ]; then
        echo "./$1 is a folder, so the program is left as $BIN/$1" >&2
        return 1
    elif [ ! -f "$BIN/$1" ]; then
        rm -f "./$1"
    elif ! cmp -s "$BIN/$1" "$1" || ! is_ours_to_write "$1"; then
        copy_at_once "$BIN/$1" "./$1" && cksum <"$1" >"$BIN/.$1.sum"
    fi
}

remove_from_top_level() {
    local problem
    for problem in $PROBLEMS; do
        if is_ours_to_write "$problem"; then rm -f "./$problem"; fi
    done
}
