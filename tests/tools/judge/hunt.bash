# shellcheck shell=bash
# The judge's random cases: a hunt for a mistake that the stored ones have missed.
#
# Seeds run in order, and a seed alone decides its input. For speed they are screened: the
# answers come from our solution, the next input is made while this one runs, and a quick
# program gets a batch of seeds in one input. Screening can only accept. After any other
# result, the seeds run again one by one, against the reference solver.
#
# Needs: `P` and its settings, `work`, `source` and the limits. Adds to `passed` and `total`.

SIZES=3
SANITIZE_ONE_IN=7 # coprime to SIZES, so that the sample has every size
QUICK_RUN=250000 # microseconds; a batch grows while under this, and a quarter of the limit

tried=0 most_cpu=0 most_kilobytes=0

# The hunt tries at least `least_seeds`, and then goes on until `hunt_seconds` have passed.
plan_hunt() {
    first_seed=${SEED:-1} least_seeds=${RUNS:-$random_cases} hunt_seconds=${HUNT:-10}
    need_whole_number SEED "$first_seed"
    need_whole_number RUNS "$least_seeds"
    need_whole_number HUNT "$hunt_seconds"
    [ -z "${RUNS:-}" ] || hunt_seconds=0
    quick=$(LC_ALL=C awk -v seconds="$limit" 'BEGIN { printf "%.0f", seconds * 1e6 / 4 }')
    ((quick < QUICK_RUN)) || quick=$QUICK_RUN
    if $all_inputs_stored || ! has "$P" generate.c; then least_seeds=0 hunt_seconds=0; fi
}

# generate_seeds FIRST COUNT: one input. The sizes take turns, starting with 1 for seed 1.
generate_seeds() {
    local seed words=()
    (($2 == 1)) || words=(joined)
    for ((seed = $1; seed < $1 + $2; seed++)); do
        words+=("$seed" $(((seed + SIZES - 1) % SIZES + 1)))
    done
    "$BUILD/$P/generate" "${words[@]}"
}

# prepare FIRST COUNT NAME: starts a job, `preparing`, that makes NAME.in and NAME.out.
prepare() {
    { generate_seeds "$1" "$2" >"$3.in" && "$solver" <"$3.in" >"$3.out"; } 2>/dev/null &
    preparing=$!
}

# count_accepted SEEDS: those of the last run.
count_accepted() {
    tried=$((tried + $1)) passed=$((passed + $1)) total=$((total + $1))
    ((cpu <= most_cpu)) || most_cpu=$cpu
    ((kilobytes <= most_kilobytes)) || most_kilobytes=$kilobytes
}

# fail_hunt INPUT NAME REMARK: the last run.
fail_hunt() {
    clear_progress
    note_failure "$1" "$work/answer" "$2"
    report_run "$2" "$3"
    return 1
}

# judge_one_by_one FIRST COUNT: succeeds if all are accepted.
judge_one_by_one() {
    local seed input=$work/random.in
    for ((seed = $1; seed < $1 + $2; seed++)); do
        generate_seeds "$seed" 1 >"$input" || die "the generator failed"
        if ! judge_against_reference "$input"; then
            total=$((total + 1))
            fail_hunt "$input" "random, seed $seed" "; to repeat it, add SEED=$seed RUNS=1"
            return
        fi
        count_accepted 1
    done
}

# judge_again FIRST COUNT INPUT: a batch that has not passed. If each of its seeds does, it
# still counts where it is a legal input with a wrong answer or a crash, as when a table is
# not cleared. A limit never counts, since the batch is more work than a case should be.
judge_again() {
    local suspect=$verdict
    judge_one_by_one "$1" "$2" || return
    most_in_a_batch=$(($2 > 1 ? $2 / 2 : most_in_a_batch))
    [[ $2 -gt 1 && $suspect != *limit ]] && is_legal "$3" || return 0
    if judge_against_reference "$3" || [[ $verdict == *limit ]]; then return 0; fi
    passed=$((passed - 1))
    fail_hunt "$3" "random, seeds $1 to $(($1 + $2 - 1))" "; only when they are in one input"
}

# Doubles `batch` after a quick run, and halves it after a slow one.
resize_batch() {
    if ((tried >= random_cases && cpu < quick)); then
        batch=$((2 * batch))
    elif ((cpu > 2 * quick && batch > 1)); then
        batch=$((batch / 2))
    fi
    ((batch <= most_in_a_batch)) || batch=$most_in_a_batch
}

# choose_count DONE: sets `next_count` to how many seeds follow that many, or 0 to stop.
choose_count() {
    next_count=$batch
    if ((SECONDS >= deadline && $1 + batch > least_seeds)); then
        next_count=$((least_seeds > $1 ? least_seeds - $1 : 0))
    fi
}

# A sample of the first inputs goes to the sanitizers.
keep_for_sanitizers() {
    ((tried < random_cases && tried % SANITIZE_ONE_IN == 0)) || return 0
    cp "$1" "$work/seed-$2.in"
    note_if_small "$work/seed-$2.in" "random, seed $2"
}

hunt() {
    local solver=$BIN/$P batch=1 most_in_a_batch=$seeds_in_a_batch deadline
    local first count next_count=0 preparing prepared this=$work/odd next=$work/even spare
    ((least_seeds + hunt_seconds)) || return 0
    # A solution cannot vouch for itself.
    if [ ! -x "$solver" ] || cmp -s -- "$source" "$P.c"; then solver=$BUILD/$P/reference; fi
    deadline=$((SECONDS + hunt_seconds))
    choose_count 0
    prepare "$first_seed" "$next_count" "$next"
    while ((next_count)); do
        first=$((first_seed + tried)) count=$next_count
        spare=$this this=$next next=$spare
        prepared=true verdict=""
        wait "$preparing" || prepared=false
        choose_count $((tried + count))
        ((next_count == 0)) || prepare $((first + count)) "$next_count" "$next"
        if $prepared && screen "$this.in" "$this.out"; then
            keep_for_sanitizers "$this.in" "$first"
            count_accepted "$count"
        else
            judge_again "$first" "$count" "$this.in" || return 0
        fi
        resize_batch
        show_progress "$tried random cases accepted so far"
    done
    clear_progress
    describe_cost "$most_cpu" "$most_kilobytes"
    report_case "$tried random cases" accepted \
        "seeds $first_seed to $((first_seed + tried - 1)); at most $cost"
}

report_hunt() {
    ((tried > 0 && passed == total)) || return 0
    echo "No mistake showed in $tried random cases. That is evidence, and no proof."
    echo "To look on for a minute, add SEED=$((first_seed + tried)) HUNT=60."
}
