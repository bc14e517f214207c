# shellcheck shell=bash
# The user's own cases, from IN=.
# Needs: `P`, `work` and the `given` path. Adds to `passed` and `total`, and may set `status`.

inputs=()

# Reads names, a line each. Prints their places, from 0, in an order that has 2 before 10.
natural_order() {
    LC_ALL=C awk '{
        key = ""
        for (rest = $0; match(rest, /[0-9]+/); rest = substr(rest, RSTART + RLENGTH)) {
            number = substr(rest, RSTART, RLENGTH)
            key = key substr(rest, 1, RSTART - 1) sprintf("%20s", number)
        }
        print tolower(key rest) "/" NR - 1
    }' | LC_ALL=C sort | LC_ALL=C sed 's,.*/,,'
}

list_given_cases() {
    local input place found=()
    if [ ! -d "$given" ]; then
        need_file "$given"
        inputs=("$given")
        return
    fi
    [[ -r $given && -x $given ]] || die "the folder $(full_path "$given") cannot be read"
    for input in "${given%/}"/*.[iI][nN]; do
        [ ! -f "$input" ] || found+=("$input")
    done
    ((${#found[@]})) || die "the folder $(full_path "$given") has no file whose name ends in .in"
    for place in $(printf '%s\n' "${found[@]//$'\n'/ }" | natural_order); do
        need_file "${found[place]}"
        inputs+=("${found[place]}")
    done
}

# All are run, to show how far the program gets.
judge_given_cases() {
    local input name
    for input in "${inputs[@]}"; do
        name=${input##*/} name=${name%.[iI][nN]}
        total=$((total + 1))
        if ! find_answer "$input"; then
            report_case "$name" "not judged" "$reason"
            status=2
            continue
        elif judge "$input" "$work/answer"; then
            passed=$((passed + 1))
        else
            note_failure "$input" "$work/answer" "$name"
        fi
        note_if_small "$input" "$name"
        report_run "$name" "$(how_illegal "$input")$answer_remark"
    done
}

# how_illegal INPUT: says so if the real judge would never give it, line ends apart.
how_illegal() {
    has "$P" validate.c || return 0
    with_plain_line_ends <"$1" | "$BUILD/$P/validate" 2>&1 |
        sed "s/^broken rule/not in the judge's exact form/; s/^/; /"
}
