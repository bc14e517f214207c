# shellcheck shell=bash
# For build.sh: whether a program is up to date. Dates cannot tell, since a file may be put back
# with an old one. So beside each PROGRAM, .PROGRAM.uses lists the files that went into it, and
# .PROGRAM.recipe has their checksums, with the compiler and its options.

BUILDERS=(tests/tools/build/compile.bash tests/tools/judge/build{,-c}.bash)

c_compiler="" cpp_compiler="" interpreter=""

# identify COMMAND: with its file's size and date, which an upgrade changes.
identify() {
    echo "$1"
    ls -lL "$(command -v "${1%% *}")" 2>&1
}

# find_maker SOURCE: sets `maker` to what builds it. Each is looked up only once.
find_maker() {
    case $1 in
    *.c) maker=${c_compiler:=$(identify "$CC")} ;;
    *.py) maker=${interpreter:=$(find_python 2>&1 && echo "${python[*]}")} ;;
    *) maker=${cpp_compiler:=$(identify "$CXX")} ;;
    esac
}

# recipe SOURCE PROGRAM WAY: prints it. A new header nearby may be found in place of an old one, so
# their names count too. It must run in a subshell.
recipe() {
    local options used=() folder=./$1
    IFS=$'\n' read -r -d '' -a used <"${2%/*}/.${2##*/}.uses"
    choose_options "$@"
    printf '%s\n' "$@" "$maker" "$options" "${folder%/*}"/*.{h,hpp} \
        "${CPATH:-}" "${C_INCLUDE_PATH:-}" "${CPLUS_INCLUDE_PATH:-}"
    exec cksum "${used[@]}"
}

# is_fresh SOURCE PROGRAM WAY
is_fresh() {
    local maker old new kept=${2%/*}/.${2##*/}.recipe
    find_maker "$1"
    [[ -x $2 && -f $kept ]] && new=$(recipe "$@" 2>&1) || return
    IFS='' read -r -d '' old <"$kept"
    [ "$new"$'\n' = "$old" ]
}

# remember SOURCE PROGRAM WAY: one that has just been compiled in $work.
remember() {
    local maker path rule=() beside=${2%/*}/.${2##*/}
    # shellcheck disable=SC2162 # without -r, it joins lines and takes "\ " as make does
    [ ! -f "$work/uses" ] || read -a rule <"$work/uses"
    for path in "${BUILDERS[@]}" "$1" ${rule[@]+"${rule[@]}"}; do
        [[ $path == *: || $path == "$work"/* ]] || printf '%s\n' "$path"
    done >"$beside.uses"
    find_maker "$1"
    (recipe "$@") >"$beside.recipe" 2>/dev/null
}

# forget PROGRAM: so that no old build is left to be trusted.
forget() {
    rm -f "$1" "${1%/*}/.${1##*/}".{recipe,uses,log}
}
