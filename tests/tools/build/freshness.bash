# shellcheck shell=bash
# For build.sh: whether a program is up to date. Dates alone cannot tell, since a file may be put
# back with an old one. So beside each PROGRAM, .PROGRAM.uses lists the files that went into it, and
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
# their names count too. So do those of our files that are newer than the program, which lets
# `touch` ask for a build. It must run in a subshell.
recipe() {
    local options path used=() folder=./$1
    IFS=$'\n' read -r -d '' -a used <"${2%/*}/.${2##*/}.uses"
    choose_options "$@"
    printf '%s\n' "$@" "$maker" "$options" "${folder%/*}"/*.{h,hpp} \
        "${CPATH:-}" "${C_INCLUDE_PATH:-}" "${CPLUS_INCLUDE_PATH:-}"
    for path in "${used[@]}"; do
        [[ $path == /* || ! $path -nt $2 ]] || echo "newer: $path"
    done
    exec cksum "${used[@]}" </dev/null
}

# is_fresh SOURCE PROGRAM WAY
is_fresh() {
    local maker old="" new kept=${2%/*}/.${2##*/}.recipe
    find_maker "$1"
    [[ -x $2 && -f $kept ]] && new=$(recipe "$@" 2>&1) || return
    IFS='' read -r -d '' old 2>/dev/null <"$kept"
    [ "$new"$'\n' = "$old" ]
}

# list_used SOURCE PROGRAM WAY: sets `used` to the files of a build that has just been made in $work.
list_used() {
    local options option_files
    choose_options "$@"
    list_option_files
    files_read "$work/uses" >"$work/read"
    IFS=$'\n' read -r -d '' -a used <"$work/read"
    used+=("${BUILDERS[@]}" "$1" ${option_files[@]+"${option_files[@]}"})
}

# The checksums are taken after the build, so they are false if a file was saved during it. The
# time of a file's last change tells, and nobody can set that back. Some disks keep it only to the
# second, so the source itself is compared too.

# watch_for_saves SOURCE MARK
watch_for_saves() {
    mark=$2 source_before=$(cksum <"$1")
    : >"$mark"
}

# was_saved_meanwhile SOURCE FILE...
was_saved_meanwhile() {
    [[ -n $(find -L "$@" -cnewer "$mark" 2>&1) || $(cksum <"$1") != "$source_before" ]]
}

# install_build NEW SOURCE PROGRAM WAY: the recipe stays only if it is sure to be that program's.
# Another make may put its own build there at any moment.
install_build() {
    local maker used beside=${3%/*}/.${3##*/}
    list_used "${@:2}"
    find_maker "$2"
    distrust "$3"
    # shellcheck disable=SC2094 # it is held open, to be compared with what ends up in its place
    {
        mv -f "$1" "$3" && printf '%s\n' "${used[@]}" >"$beside.uses" &&
            (recipe "${@:2}") >"$beside.recipe" 2>/dev/null
        if was_saved_meanwhile "$2" "${used[@]}" || ! cmp -s - "$3"; then distrust "$3"; fi
    } <"$1"
}

# distrust PROGRAM: it is to be built again.
distrust() {
    rm -f "${1%/*}/.${1##*/}.recipe"
}

# forget PROGRAM: so that no old build is left to be run.
forget() {
    rm -f "$1" "${1%/*}/.${1##*/}".{recipe,uses}
}
