# shellcheck shell=bash
# The judge's stored cases: those in data/PROBLEM.
# Needs: `P` and its settings. Adds to `passed` and `total`.

timeouts=0 too_slow=0 too_large=0 crafted_input=""

# judge_stored_case NAME IS-CRAFTED: a crafted case that only runs out of time or memory is
# counted apart, since it shows no bug and is no reason to stop.
judge_stored_case() {
    local name=$1 is_crafted=$2 input=data/$P/$1.in answer=data/$P/$1.out remark=""
    total=$((total + 1))
    if ((timeouts >= 2)); then
        report_case "$name" "not run" "two cases have hit the time limit"
        return
    elif judge "$input" "$answer"; then
        passed=$((passed + 1))
    elif [[ $how == time || $how == memory ]] && $is_crafted; then
        [ "$how" != time ] || too_slow=$((too_slow + 1))
        [ "$how" != memory ] || too_large=$((too_large + 1))
        remark="; a crafted case" crafted_input=$input
    else
        [ "$verdict" != "time limit" ] || timeouts=$((timeouts + 1))
        note_failure "$input" "$answer" "$name"
    fi
    note_if_small "$input" "$name"
    report_run "$name" "$remark"
}

# The crafted cases come last, so that an endless loop is given up on before them.
judge_stored_cases() {
    local name later=()
    for name in "data/$P"/*.in; do
        name=${name##*/} name=${name%.in}
        if matches "$name" "$crafted"; then
            later+=("$name")
        else
            judge_stored_case "$name" false
        fi
    done
    for name in ${later[@]+"${later[@]}"}; do judge_stored_case "$name" true; done
}

note_how_to_go_further() {
    ((passed == total)) && has "$P" steps || return 0
    note "Cases of the judge's size need little pruning. To see how far yours goes, add IN=FILE.
If you end standard error with your number of positions, this compares it with the lesson's:
make steps P=$P SRC=$source"
}

# crafted_cases COUNT WHAT
crafted_cases() {
    (($1 == 0)) || printf ', %s on %d crafted case' "$2" "$1"
    (($1 < 2)) || printf s
}

report_crafted_cases() {
    ((too_slow + too_large)) || return 0
    echo "A crafted case is legal, but built to be harder than the judge's own data."
    ! has "$P" README.md || echo "The lesson, tests/$P/README.md, shows how to get through them."
    ! has_failed || return 0
    echo "The last of those inputs is $(keep_input "$P" "$crafted_input")."
    printf '%s: right on all that it finished' "$P"
    crafted_cases "$too_slow" "too slow"
    crafted_cases "$too_large" "out of memory"
    echo
}
