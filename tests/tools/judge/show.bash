# shellcheck shell=bash
# How a failing case is shown: whole if it is short, and otherwise round the place that differs.
# Sets: whether its outputs `are_short`, and so were shown whole.

WIDTH=100      # characters of a line
ALL_WHOLE=30   # lines of the three files together
ONE_WHOLE=12   # lines of one file
INPUT_LINES=3  # of a longer input
OUTPUT_LINES=5 # of a longer output

# visible [ARGUMENT...]: copies text, and spells out what a terminal would not show.
visible() {
    "$BUILD/tools/visible" "$@"
}

# count_lines FILE...: sets the caller's `lines`, to those of all that are there.
count_lines() {
    local path
    lines=0
    for path; do
        [ ! -s "$path" ] || lines=$((lines + $(grep -ac '' "$path")))
    done
}

# show TITLE FILE LINES [WIDTH]: the start of a file.
show() {
    local lines
    count_lines "$2"
    if ((lines > $3)); then echo "--- $1 (the first $3 of $lines lines)"; else echo "--- $1"; fi
    head -n "$3" "$2" | visible "${4:-$WIDTH}"
}

# show_case WHEREABOUTS INPUT [EXPECTED ACTUAL [EXPECTED-TITLE ACTUAL-TITLE]]: there may be no file
# EXPECTED.
show_case() {
    local whole=$ONE_WHOLE place=() lines
    count_lines "${@:2:3}"
    ((lines > ALL_WHOLE)) || whole=$ALL_WHOLE
    show_start "input, $1" "$2" "$INPUT_LINES"
    (($# > 2)) || return 0
    are_short=false
    if is_short "$3" && is_short "$4"; then are_short=true; else find_place "$3" "$4"; fi
    if ((${#place[@]})); then
        show_place "${5:-expected}" "$3" "${place[0]}" "${place[1]}"
        show_place "${6:-actual}" "$4" "${place[2]}" "${place[3]}"
    else
        [ ! -f "$3" ] || show_start "${5:-expected}" "$3" "$OUTPUT_LINES"
        show_start "${6:-actual}" "$4" "$OUTPUT_LINES"
    fi
}

# is_short FILE: it is shown with nothing left out.
is_short() {
    local text line lines
    [ -f "$1" ] || return 0
    read_short_text text "$1" && count_lines "$1" && ((lines <= whole)) || return
    while IFS= read -r line; do ((${#line} <= WIDTH)) || return; done <<<"$text"
}

# show_start TITLE FILE LINES: only so many, if it is too long to be shown whole.
show_start() {
    local lines
    count_lines "$2"
    if ((lines <= whole)); then show "$1" "$2" "$whole"; else show "$@"; fi
}

# find_place EXPECTED ACTUAL: sets `place` to a line and a byte in each. A problem's own checker
# tells none, and the first difference from the answer may be no fault there.
find_place() {
    [ -f "$1" ] && ! has "$P" check || return 0
    read -r -a place < <(check_lines "$2" "$1" place 2>/dev/null)
}

# show_place TITLE FILE LINE BYTE
show_place() {
    local lines first=$(($3 - OUTPUT_LINES / 2)) last=$(($3 + OUTPUT_LINES / 2))
    count_lines "$2"
    if ((lines <= whole)); then first=1 last=$lines; fi
    echo "--- $1 ($(counted "$lines" line))"
    visible "$WIDTH" "$first" "$last" "$3" "$4" <"$2"
}
