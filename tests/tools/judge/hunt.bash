# shellcheck shell=bash
# The judge's random cases: a hunt for a mistake that the stored ones have missed. One seed is
# one legal input, and gets one run.

HUNT_SECONDS=10
SANITIZED_SEEDS=12 # the first ones

next_seed="" tried=0
unanswered=0 first_unanswered="" why_unanswered="" # inputs that were too much for every solver
outrun=""                                          # where the first solver was outrun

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

# judge_seed SEED: succeeds if the hunt may go on. An input that has outrun the solvers is still
# run, but is a case only if it gets a verdict.
judge_seed() {
    local name="random, seed $1" input=$work/generate.out random_size
    choose_size "$1"
    run_generator "$1" "$random_size"
    judge "$input"
    [[ $oracle == reference || -z $how ]] || refuse_illegal_input
    if (($1 < first_seed + SANITIZED_SEEDS)) && copy_file "$input" "$work/seed-$1"; then
        offer_to_sanitizers "$name" "$work/seed-$1" later
    fi
    outrun=${outrun:-${past_reach:+$past_reach at size $random_size, on seed $1}}
    if [[ -n $past_reach && -z $answer && $how == ok ]]; then
        ((unanswered)) || set_aside_case unanswered
        ((unanswered++)) || first_unanswered=$name why_unanswered=$reason
        return 0
    elif [ "$verdict" = accepted ]; then
        tried=$((tried + 1))
    else
        keep_failure "$name"
        mv "$input" "$work/failed-seed"
        if seed_repeats "$1" "$random_size" "$work/failed-seed"; then
            answer_remark+="; to repeat it, add SEED=$1 RUNS=1"
        fi
    fi
    record_run "$name"
    [ "$verdict" = accepted ]
}

# The case is then not judged, whatever the program has done.
refuse_illegal_input() {
    local input said
    has "$P" validate && ! find_legal_form || return 0
    forget_answer
    verdict="not judged" past_reach="" said=$(words_of validate)
    reason="the generator made an input that the validator refuses (${ending/-/ })"
    [ -z "$said" ] || note "The validator said:"$'\n'"$said"
}

# Even a hunt of one seed goes on to the smallest size, if it has had no answer.
needs_more_seeds() {
    ((tried + unanswered < least_seeds || (tried == 0 && unanswered > 0 && unanswered <= SIZES)))
}

hunt() {
    local start before was_outrun detail random_size
    wants_random_cases || return 0
    try_generator
    if ! $complete && has "$P" reference; then trust_reference; fi # so that any doubt is noted
    share_a_line "random case"
    next_seed=$first_seed start=$SECONDS
    while needs_more_seeds || ((SECONDS - start < hunt_seconds)); do
        before=$SECONDS was_outrun=$outrun
        judge_seed "$next_seed" || break
        [ "$outrun" = "$was_outrun" ] || start=$((start + SECONDS - before)) # that was no hunting
        next_seed=$((next_seed + 1))
    done
    detail="seeds $first_seed to $((next_seed - 1)); "
    ((SECONDS - start < 2 || tried < SECONDS - start)) ||
        detail+="about $((tried / (SECONDS - start))) a second; "
    end_shared_line "$detail"
    if ((tried == 0 && unanswered > 0 && accepted == cases)); then
        record_case "$first_unanswered" "not judged" "$why_unanswered"
        keep_and_show "$work/unanswered.in" ""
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
    [ -z "$outrun" ] || echo "In the hunt, $outrun."
    ((unanswered == 0)) || echo "$(counted "$unanswered" "random input") ran with no answer," \
        "so only a crash or a limit could show."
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
