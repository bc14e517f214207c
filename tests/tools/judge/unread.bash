# shellcheck shell=bash
# "Accepted" must not rest on something of the user's that went unread. What the judge cannot use
# is an error, and what it passes over gets a note.

# Loads the settings of `P`, and looks over them and its helpers.
load_problem() {
    local path trouble
    trouble=$(load_settings "$P" 2>&1 >/dev/null)
    [ -z "$trouble" ] || die "$trouble
Each line of tests/$P/settings.bash must be bash, such as seconds=2 with no spaces."
    load_settings "$P"
    look_over_settings "tests/$P/settings.bash"
    for path in "tests/$P"/* "data/$P"/{reference,generate,validate,shrink,check,settings}.*; do
        if is_a_program "$path"; then look_over "$path"; fi
    done
}

look_over_settings() {
    local name text known words_to_ignore='^( +(case|spacing))* *$'
    [ -f "$1" ] || return 0
    need_seconds "$1: the time limit" "$seconds"
    need_megabytes "$1: the memory limit" "$megabytes"
    for name in complete all_inputs_stored needs_final_newline; do
        [[ ${!name} == true || ${!name} == false ]] ||
            die "$1: $name must be true or false, not '${!name}'"
    done
    [ -z "$tolerance" ] || is_a_tolerance "$tolerance" ||
        die "$1: tolerance must be a number below 1, such as 1e-6, not '$tolerance'"
    [[ " $ignore" =~ $words_to_ignore ]] ||
        die "$1: ignore must be case, spacing or \"case spacing\", not '$ignore'"
    for name in ${tolerance:+tolerance} ${ignore:+ignore}; do
        ! has "$P" check || note "The setting $name is not used, since $P has a checker of its own."
    done
    # A setting is a name that load_settings gives a default. The file may have other uses for one.
    text=$(as_plain_text "$1") known=$(declare -f load_settings)
    # shellcheck disable=SC2013
    for name in $(sed -n 's/^\([A-Za-z_]*\)=.*/\1/p' <<<"$text"); do
        [[ $known == *" $name="* || $text =~ \$[{\(]*$name ]] ||
            note "$1 sets $name, which is no setting. tests/README.md lists them."
    done
}

# 1e6 would accept anything, and is likely to be a slip for 1e-6.
is_a_tolerance() {
    local number='^([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?$'
    [[ $1 =~ $number ]] && awk "BEGIN { exit !($1 < 1) }"
}

# look_over PROGRAM: a complete problem has further programs, for its own tests.
look_over() {
    local name=${1##*/} helper_source
    name=${name%%.*}
    [[ $name != *[A-Z]* ]] || name=$(tr '[:upper:]' '[:lower:]' <<<"$name")
    if [[ $1 == tests/* && " $HELPERS " == *" $name "* ]]; then
        find_helper "$P" "$name" ||
            die "$1 cannot be used. Write it in C, C++ or Python, as $name.c, .cpp or .py"
        $complete || [ -x "$BUILD/$P/$name" ] || die "$helper_source does not build"
        if [ "$1" -ef "$helper_source" ]; then return; fi
    elif ! $complete && grep -Eqs "(import|from|include) .*$name" "tests/$P"/*; then
        return # a helper's module
    fi
    $complete || note "$1 is not used. The judge looks in tests/$P/ for
settings.bash, and for one each of these helpers: $HELPERS."
}

# is_a_program PATH: and not a file that has some other use in a problem's folder.
is_a_program() {
    case $1 in
    tests/*/settings.bash | */exercises.bash | */picture.awk | */harness.* | */replay.c) return 1 ;;
    *.md | *.txt | *.svg | *.bats | *.h | *.hpp | *.o | *.in | *.out | *.ans | *~) return 1 ;;
    esac
    [[ -f $1 || -L $1 ]]
}

# note_unread_cases FOLDER: what list_cases would pass over in silence.
note_unread_cases() {
    local trouble kind path stem
    trouble=$(find_in "$1" -name "" 2>&1 | grep -v 'loop detected') # a loop hides no case
    [ -z "$trouble" ] || die "the folder $(full_path "$1") cannot be read: $trouble"
    for kind in $KINDS; do
        if $complete || [[ ! -d data/$P/$kind || $(dirname "data/$P/$kind") != "$1" ]]; then
            continue
        fi
        note "The cases in data/$P/$kind are not run, since that folder's name has a meaning.
See data/README.md. To have them judged with the others, give the folder another name."
    done
    while IFS= read -r -d '' path; do
        stem=${path%.*}
        case $path in
        *.[iI][nN]) ;;
        *.[aA][nN][sS] | *.[oO][uU][tT])
            [[ -e $stem.in || -e $stem.IN || -e $stem.In || -e $stem.iN || -L $stem.in ]] ||
                note "$path is not used, since it has no input beside it."
            ;;
        *) note "$path is a link to nothing. If it stood for a folder, those cases are not run." ;;
        esac
    done < <(find_in "$1" -type l -o -iname '*.ans' -o -iname '*.out' 2>/dev/null)
}
