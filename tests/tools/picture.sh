#!/usr/bin/env bash
# `make picture [P=PROBLEM [IN=FILE]]`: draws the steps' traces, and prints where. The drawing
# is done in picture/, with what only one problem needs in tests/PROBLEM/picture.awk.
set -u
. tests/tools/project.bash
. tests/tools/lesson.bash
. tests/tools/judge/core.bash

MOST_POSITIONS=5000 # of one step
STEP_SECONDS=2

# trace_step NAME: into $work/NAME. If it cannot be drawn, it fails with a `reason`.
trace_step() {
    local trace=$work/$1 step=$BUILD/$P/steps/$1
    need_built "$step"
    "$BUILD/run" "$STEP_SECONDS" 1 "$input" /dev/null "$step" --trace 2>&1 >"$work/result" |
        head -n $((MOST_POSITIONS + 2)) >"$trace"
    if (($(wc -l <"$trace") > MOST_POSITIONS + 1)); then # its last line is the count
        reason="too large to draw, with over $MOST_POSITIONS positions"
    elif ! grep -q '^ok' "$work/result"; then
        reason="it stopped: $(tail -n 1 "$trace" | visible)"
    else
        return 0
    fi
    return 1
}

# draw TRACE...: prints the SVG. It must be UTF-8, though a file's name need not be.
draw() {
    local own=tests/$P/picture.awk parts=tests/tools/picture title
    [ -f "$own" ] || own=$parts/plain.awk
    title=$(printf '%s\n' "${named##*/}" | iconv -c -f UTF-8 -t UTF-8 2>/dev/null)
    TITLE=$title INPUT=$input LEFT_OUT=$work/left-out awk \
        -f "$parts/svg.awk" -f "$parts/marks.awk" -f "$parts/traces.awk" \
        -f "$parts/layout.awk" -f "$parts/page.awk" -f "$own" "$@"
}

make_work_folder
for P in $CHOSEN; do
    has_steps || continue
    load_settings "$P"
    choose_input picture_case "$STEP_SECONDS"
    traces=()
    for source in "tests/$P"/steps/*.c; do
        name=$(basename "$source" .c)
        if trace_step "$name"; then
            traces+=("$work/$name")
        else
            echo "$name is left out: $reason"
        fi
    done >"$work/left-out"
    ((${#traces[@]})) || die "$named: no step can be drawn
$(cat "$work/left-out")"
    draw "${traces[@]}" >"$BUILD/$P/search.svg" || exit 2
    cat "$work/left-out" >&2
    echo ".build/$P/search.svg"
done
