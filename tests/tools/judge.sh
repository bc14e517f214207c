#!/usr/bin/env bash
# The offline judge behind `make try P=PROBLEM SRC=FILE [TL=SECONDS] [SEED=1] [RUNS=90]`.
# Exits with 0 if every case is accepted, 1 if not, and 2 if it is called wrongly.
set -u
. tests/tools/project.bash

if [ -z "${P:-}" ] || [ ! -d "data/$P" ] || [ -z "${SRC:-}" ]; then
    die "usage: make try P=PROBLEM SRC=mine.cpp [TL=seconds]; P is one of: $PROBLEMS"
fi
load_settings "$P"
source=${SRC/#\~\//$HOME/}
limit=${TL:-$seconds} seed=${SEED:-1} runs=${RUNS:-90}
[ -f "$source" ] || die "there is no file $source"
[[ $source =~ \.(c|cpp|cc|cxx|C)$ ]] || die "$source: the name must end in .c or .cpp"
[[ $limit =~ ^[0-9]{0,6}\.?[0-9]{1,6}$ && $limit =~ [1-9] ]] || die "TL must be a number of seconds, not '$limit'"
need_whole_number SEED "$seed"
need_whole_number RUNS "$runs"
has "$P" generate.c || runs=0
make_work_folder

# shellcheck disable=SC2086 # CC and CXX may hold options
compile() {
    local flags=(-O2 -o "$work/solution")
    has "$P" harness.cpp || flags+=(-DONLINE_JUDGE) # TopCoder does not define it
    if [[ $source == *.c ]]; then
        $CC "${flags[@]}" "$source" -lm
        return
    fi
    if has "$P" harness.cpp && grep -Eqi "(class|struct)[[:space:]]+$P" "$source"; then
        $CXX -std=gnu++17 "${flags[@]}" -include "$source" "tests/$P/harness.cpp" && return
    fi
    # The second try is for older solutions: C++14 took away gets.
    $CXX -std=gnu++17 "${flags[@]}" "$source" || $CXX -std=gnu++11 "${flags[@]}" "$source" 2>/dev/null
}

# judge INPUT ANSWER: sets `verdict` and `detail`, and succeeds if accepted.
judge() {
    local how time
    cp "$1" "$work/$P.in" # a solution may open PROBLEM.in by name
    read -r how time _ < <(
        cd "$work" || exit
        ulimit -s 65536 2>/dev/null   # judges allow a deep stack,
        ulimit -v 2097152 2>/dev/null # but not all the memory there is
        "$BUILD/run" "$limit" 16 "$P.in" output ./solution 2>errors
    )
    case $how in
    time) verdict="time limit" detail="over $limit s" ;;
    output) verdict="wrong answer" detail="over 16 MB of output" ;;
    ok)
        if detail=$("$BUILD/$P/check" "$1" "$work/output" "$2" 2>&1); then
            verdict=accepted detail="$((time / 1000)) ms"
        else
            verdict="wrong answer"
        fi
        ;;
    *) verdict="runtime error" detail=${how/-/ } ;;
    esac
    [ "$verdict" = accepted ]
}

report() {
    printf '%-26s %-14s %s\n' "$1" "$verdict" "$detail"
}

# Describes the case that has just failed.
describe_failure() {
    echo
    show "input, kept in $(keep_input "$P" "$1")" "$1"
    show expected "$2"
    show actual "$work/output"
    [ ! -s "$work/errors" ] || show "standard error" "$work/errors"
}

# Of the cases that fail, the smallest is the one to show.
judge_stored_cases() {
    local input name size smallest="" timeouts=0
    for input in "data/$P"/*.in; do
        name=${input##*/} total=$((total + 1))
        if [ "$timeouts" -ge 2 ]; then
            verdict="not run" detail="two cases have hit the time limit"
        elif judge "$input" "${input%.in}.out"; then
            passed=$((passed + 1))
        else
            [ "$verdict" != "time limit" ] || timeouts=$((timeouts + 1))
            size=$(($(wc -c <"$input")))
            if [ "$size" -lt "${smallest:-$((size + 1))}" ]; then
                smallest=$size
                describe_failure "$input" "${input%.in}.out" >"$work/failure"
            fi
        fi
        report "${name%.in}"
    done
}

judge_random_cases() {
    local i
    for ((i = 0; i < runs; i++)); do
        "$BUILD/$P/generate" $((seed + i)) $((1 + 3 * i / runs)) >"$work/input" || die "the generator failed"
        "$BUILD/$P/reference" <"$work/input" >"$work/answer" || die "the reference solver failed"
        total=$((total + 1))
        if ! judge "$work/input" "$work/answer"; then
            report "random, seed $((seed + i))"
            describe_failure "$work/input" "$work/answer" >"$work/failure"
            return
        fi
        passed=$((passed + 1))
    done
    detail="seeds $seed to $((seed + runs - 1))"
    [ "$runs" -eq 0 ] || report "$runs random cases"
}

if ! compile 2>"$work/errors"; then
    head -n 40 "$work/errors"
    echo "$P: compile error"
    exit 1
fi
passed=0 total=0
judge_stored_cases
[ "$passed" -lt "$total" ] || judge_random_cases
[ ! -f "$work/failure" ] || cat "$work/failure"
printf '\n%s: %d of %d cases accepted\n' "$P" "$passed" "$total"
[ "$passed" -eq "$total" ]
