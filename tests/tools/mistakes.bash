# shellcheck shell=bash disable=SC2154
# Edited copies of programs, and the lists of them in tests/PROBLEM/mistakes.txt.
# Needs `tmp`, the test's own folder.

# each_edit_changes FILE SED-SCRIPT: a script may hold several edits, and one that is dead
# must not hide behind another. An edit ends at a ; if the text up to there is a script.
each_edit_changes() {
    local script="" rest="$2;" edit=""
    cp "$1" "$tmp/before"
    while [ -n "$rest" ]; do
        edit+=${rest%%;*} script+=${rest%%;*} rest=${rest#*;}
        if sed "$script" "$1" >"$tmp/after" 2>/dev/null; then
            if [[ $edit =~ s/|d$ || -z $rest ]] && cmp -s "$tmp/before" "$tmp/after"; then
                [ -z "$edit" ] || { echo "$edit changes nothing" && return 1; }
            fi
            mv "$tmp/after" "$tmp/before"
            edit=""
        else
            edit+=";"
        fi
        script+=";"
    done
}

# edited FILE COPY SED-SCRIPT...: writes a copy. Each edit must change something.
edited() (
    trap - DEBUG # bats would trace each line, which takes longer than sed does
    cp "$1" "$2" || return
    for script in "${@:3}"; do
        sed "$script" "$2" >"$tmp/edited" || return
        each_edit_changes "$2" "$script" || { echo "in $1" && return 1; }
        mv "$tmp/edited" "$2"
    done
)

# mistakes_of PROBLEM: their names.
mistakes_of() {
    awk '/^[^ \t#]/ { print $1 }' "tests/$1/mistakes.txt"
}

# recipe_for PROBLEM NAME: the step's number, and then the edits, a line each.
recipe_for() {
    awk -v name="$2" '
        /^[^ \t#]/ {
            is_wanted = $1 == name
            if (is_wanted)
                print $2
            sub(/^[^ \t]+[ \t]+[^ \t]+/, "") # the edits may start on this line
        }
        is_wanted && NF && $1 !~ /^#/ {
            sub(/^[ \t]+/, "")
            print
        }' "tests/$1/mistakes.txt"
}

# mistaken PROBLEM NAME: writes $tmp/NAME.c.
mistaken() {
    local line recipe=()
    recipe_for "$1" "$2" >"$tmp/recipe"
    while IFS= read -r line; do recipe+=("$line"); done <"$tmp/recipe"
    ((${#recipe[@]} > 1)) || { echo "$1 has no mistake $2 with an edit" && return 1; }
    edited "tests/$1/steps/${recipe[0]}"-*.c "$tmp/$2.c" "${recipe[@]:1}"
}
