# shellcheck shell=bash
# "Accepted" must not rest on something of the user's that went unread. What the judge cannot use
# is an error, and what it passes over gets a note.

# Loads the settings of `P`, and looks over them and its helpers.
load_problem() {
    local path trouble
    trouble=$(read_settings_and_run "$P" : 2>&1)
    [ -z "$trouble" ] || die "$trouble
Each line of tests/$P/settings.bash must be bash, such as seconds=2 or ignore=\"case spacing\",
with no spaces round the = and with quotes round any others."
    load_settings "$P"
    forget_trials
    $complete || refuse_interactive "data/$P"
    look_over_settings "tests/$P/settings.bash"
    for path in "tests/$P"/*; do
        if is_a_program "$path"; then look_over "$path"; fi
    done
}

look_over_settings() {
    local name text words_to_ignore='^( +(case|spacing))* *$'
    [ -f "$1" ] || return 0
    need_seconds "$1: the time limit" "$seconds"
    need_megabytes "$1: the memory limit" "$megabytes"
    need_whole_number "$1: random_cases" "$random_cases"
    [ -z "$tolerance" ] || is_a_tolerance "$tolerance" ||
        die "$1: tolerance must be a number below 1, such as 1e-6, not '$tolerance'"
    [[ " $ignore" =~ $words_to_ignore ]] ||
        die "$1: ignore must be case, spacing or \"case spacing\", not '$ignore'"
    for name in ${tolerance:+tolerance} ${ignore:+ignore}; do
        ! has "$P" check || note "The setting $name is not used, since $P has a checker of its own."
    done
    read_settings_text "$P"
    # shellcheck disable=SC2013
    for name in $(sed -n 's/^\([A-Za-z_]*\)=.*/\1/p' <<<"$text"); do
        [[ " $SETTINGS TL ML " != *[[:space:]]"$name"[[:space:]]* ]] || continue
        [[ ! $text =~ \$[{\(]*$name ]] || continue # the file has its own use for it
        note "$1 sets $name, which is no setting.
tests/README.md lists the everyday ones, and tests/LESSONS.md the rest."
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
    if [[ " $HELPERS " == *" $name "* ]]; then
        find_helper "$P" "$name" ||
            die "$1 cannot be used. Write it in C, C++ or Python, as $name.c, .cpp or .py"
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
    */settings.bash | */exercises.bash | */picture.awk | */harness.* | */replay.c) return 1 ;;
    *.md | *.txt | *.svg | *.bats | *.h | *.hpp | *.o | *.in | *.out | *.ans | *~) return 1 ;;
    esac
    [[ -f $1 || -L $1 ]]
}

# note_unread_files FOLDER: cases by another naming would be passed over in silence.
note_unread_files() {
    local trouble path first="" count=0 numbered=""
    trouble=$(find_in "$1" -name "" 2>&1 | grep -v 'loop detected') # a loop hides no case
    [ -z "$trouble" ] || die "the folder $(full_path "$1") cannot be read: $trouble"
    while IFS= read -r -d '' path; do
        if belongs_to_a_case "$path" || is_about_cases "$path"; then continue; fi
        first=${first:-$path} count=$((count + 1))
        [[ ${path##*/} == *[!0-9]* ]] || numbered=${numbered:-$path}
    done < <(find_in "$1" ! -type d ! -iname '*.in' 2>/dev/null | sort -z -f -V)
    ((count)) || return 0
    [ -e "$first" ] || first+=", a link to nothing"
    if ((count == 1)); then count="1 file is"; else count+=" files are"; fi
    note "$count not read, starting with $first.
A case is NAME.in with NAME.ans or NAME.out, or else a number such as 01 with 01.a.${numbered:+
The answers are missing, starting with $numbered.a. The usual download from Polygon has none,
and lacks the generated tests too. The full package has both.}"
}

# refuse_interactive FOLDER-OR-INPUT: such a problem's inputs and answers are meant for its interactor.
refuse_interactive() {
    local path=${1%.[iI][nN]}.interaction
    [ -f "$path" ] ||
        IFS= read -r -d '' path < <(find_in "$1" -name '*.interaction' 2>/dev/null) || return 0
    die "$path marks this problem as interactive. Interactive problems are not supported."
}

# is_about_cases PATH: a description, a picture or a hidden file, such as packages have.
is_about_cases() {
    case ${1##*/} in
    .* | README* | readme* | Thumbs.db | *.yaml | *.yml) ;;
    *.desc | *.hint | *.statement | *.download | *.md | *.pdf) ;;
    *.png | *.PNG | *.jpg | *.JPG | *.jpeg | *.gif | *.svg) ;;
    *) return 1 ;;
    esac
}
