# shellcheck shell=bash
# The judge's random cases: a hunt for a mistake that the stored ones have missed. One seed is
# one legal input, and gets one run.

HUNT_SECONDS=10
SANITIZED_SEEDS=12 # the first ones
SORTED_SEEDS=30    # the first ones

next_seed="" tried=0 unanswered=0

# The hunt tries at least `least_seeds`, and then goes on until `hunt_seconds` have passed.
plan_hunt() {
    first_seed=${SEED:-1} least_seeds=${RUNS:-$random_cases} hunt_seconds=$HUNT_SECONDS
    [ -z "${RUNS:-}" ] || hunt_seconds=0
    hunt_seconds=${HUNT:-$hunt_seconds}
    need_whole_number SEED "$first_seed"
    need_whole_number RUNS "$least_seeds"
    need_whole_number HUNT "$hunt_seconds"
}

wants_random_cases() {
    has "$P" generate && ! $all_inputs_stored && ((least_seeds + hunt_seconds))
}

# choose_size SEED: the sizes take turns, starting with 1 for seed 1.
choose_size() {
    random_size=$((($1 + SIZES - 1) % SIZES + 1))
}

# A user's brute force may take long at the largest size, and a small bug should not wait for that.
# So this sets `seeds` to the first few, the smallest size first.
sort_first_seeds() {
    local size seed count=$((least_seeds < SORTED_SEEDS ? least_seeds : SORTED_SEEDS))
    ! $complete || return 0
    for ((size = 1; size <= SIZES; size++)); do
        for ((seed = first_seed; seed < first_seed + count; seed++)); do
            choose_size "$seed"
            ((random_size != size)) || seeds+=("$seed")
        done
    done
}

# judge_seed SEED: succeeds if the hunt may go on. An input that is too large for the solvers is
# still run, but is a case only if it gets a verdict.
judge_seed() {
    local name="random, seed $1" made=$work/generate.out input random_size
    choose_size "$1"
    run_generator "$1" "$random_size"
    judge "$made"
    if (($1 < first_seed + SANITIZED_SEEDS)) && copy_file "$made" "$work/seed-$1"; then
        offer_to_sanitizers "$name" "$work/seed-$1" later
    fi
    count_input "$1"
    if [[ $oracle != reference && -n $how ]] && has "$P" validate && ! find_legal_form; then
        refuse_illegal_input
    elif [[ -z $answer && $how == ok ]] && may_be_too_large; then
        unanswered=$((unanswered + 1))
        return 0
    fi
    if [ "$verdict" = accepted ]; then
        tried=$((tried + 1))
    else
        keep_failure "$name"
        mv "$made" "$work/failed-seed"
        if seed_repeats "$1" "$random_size" "$work/failed-seed"; then
            answer_remark+="; to repeat it, add SEED=$1 RUNS=1"
        fi
    fi
    record_run "$name"
    [ "$verdict" = accepted ]
}

# The case is then not judged, whatever the program has done.
refuse_illegal_input() {
    local said
    said=$(words_of validate)
    forget_answer
    verdict="not judged" reason="the generator made an input that the validator refuses (${ending/-/ })"
    [ -z "$said" ] || note "The validator said:"$'\n'"$said"
}

# Even a hunt of one seed goes on to the smallest size, if it has had no answer.
needs_more_seeds() {
    ((tried + unanswered < least_seeds || (tried == 0 && unanswered > 0 && unanswered <= SIZES)))
}

hunt() {
    local start before detail="" random_size seeds=()
    wants_random_cases || return 0
    try_generator "$SIZES"
    sort_first_seeds
    share_a_line "random case"
    next_seed=$first_seed start=$SECONDS
    while needs_more_seeds || ((SECONDS - start < hunt_seconds)); do
        before=$SECONDS
        judge_seed "${seeds[next_seed - first_seed]:-$next_seed}" || break
        # A long wait for a solver was no hunting.
        if $is_outrun && ((SECONDS - before > 1)); then start=$((start + SECONDS - before)); fi
        next_seed=$((next_seed + 1))
    done
    ((next_seed - first_seed < ${#seeds[@]})) || detail="seeds $first_seed to $((next_seed - 1)); "
    ((SECONDS - start < 2 || tried < SECONDS - start)) ||
        detail+="about $((tried / (SECONDS - start))) a second; "
    end_shared_line "$detail"
    if ((tried == 0 && unanswered > 0 && accepted == cases)); then
        record_case "random cases" "not judged" "none had an answer, such as this last one"
        keep_and_show "$work/case.in" ""
    fi
    # A generator that reads the clock has had time to show it.
    if [ -f "$work/seed-$first_seed" ] && choose_size "$first_seed"; then
        seed_repeats "$first_seed" "$random_size" "$work/seed-$first_seed"
    fi
}

why_no_hunt() {
    if $all_inputs_stored; then
        echo ", and they are all the inputs that there are"
    elif ! has "$P" generate; then
        echo ". A generator and a reference solver in tests/$P/ would add random ones"
    fi
}

report_hunt() {
    local count
    count=$(counted "$tried" "random case")
    report_sizes
    ((unanswered == 0)) || echo "With no answer, only a crash or a limit could show."
    ((accepted == cases)) || return 0
    if [ -z "$next_seed" ]; then
        echo "Only stored cases ran$(why_no_hunt)."
    elif $sanitizers_have_objected; then
        echo "The answers to $count were right, but the sanitizer report above shows a mistake."
    elif [ "$generator_fault" = "repeats its inputs" ]; then
        echo "The $count showed little, since the generator $generator_fault."
    else
        echo "No mistake showed in $count. That is evidence, and no proof."
        [ -n "$generator_fault" ] ||
            echo "To try more of them for a minute, add SEED=$next_seed HUNT=60."
    fi
}
