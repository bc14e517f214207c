# shellcheck shell=bash
# The judge's random cases: a hunt for a mistake that the stored ones have missed. One seed is
# one legal input, and gets one run.

SIZES=3
HUNT_SECONDS=10
SANITIZED_SEEDS=12 # the first ones

next_seed="" tried=0
largest_size=$SIZES outrun="" # it shrinks where the reference solver is outrun, and that says why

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

# judge_seed SEED SIZE: succeeds if the hunt may go on. A case that is too large for the reference
# solver ends its size, and is counted only if it still gets a verdict, or nothing is smaller.
judge_seed() {
    local name="random, seed $1" input=$work/generate.out
    run_generator "$1" "$2"
    judge "$input" || keep_failure "$name"
    if (($1 < first_seed + SANITIZED_SEEDS)) && copy_file "$input" "$work/seed-$1"; then
        offer_to_sanitizers "$name" "$work/seed-$1" later
    fi
    if $reference_is_outrun; then
        largest_size=$(($2 - 1)) outrun="at size $2, on seed $1"
        if [ "$verdict" = "not judged" ] && ((largest_size > 0)); then return; fi
    fi
    record_run "$name" "; to repeat it, add SEED=$1 RUNS=1"
    [ "$verdict" = accepted ] && tried=$((tried + 1))
}

hunt() {
    local start=$SECONDS before size detail
    wants_random_cases || return 0
    share_a_line "random cases"
    next_seed=$first_seed
    while ((largest_size > 0 && (tried < least_seeds || SECONDS - start < hunt_seconds))); do
        size=$(((next_seed + SIZES - 1) % SIZES + 1)) # they take turns, starting with 1 for seed 1
        if ((size <= largest_size)); then
            before=$SECONDS
            judge_seed "$next_seed" "$size" || break
            ! $reference_is_outrun || start=$((start + SECONDS - before)) # that was no hunting
        fi
        next_seed=$((next_seed + 1))
    done
    detail="seeds $first_seed to $((next_seed - 1)); "
    ((SECONDS - start < 2)) || detail+="about $((tried / (SECONDS - start))) a second; "
    end_shared_line "$detail"
}

why_no_hunt() {
    if $all_inputs_stored; then
        echo ", and they are all the inputs that there are"
    elif ! has "$P" generate; then
        echo ". A generator and a reference solver in tests/$P/ would add random ones"
    fi
}

report_hunt() {
    if [ -n "$outrun" ]; then
        echo "The reference solver ran out of time or memory $outrun."
        echo "From there on, the hunt left out that size and any larger one."
    fi
    ((accepted == cases)) || return 0
    if [ -z "$next_seed" ]; then
        echo "Only stored cases ran$(why_no_hunt)."
        return
    fi
    echo "No mistake showed in $tried random cases. That is evidence, and no proof."
    echo "To try more of them for a minute, add SEED=$next_seed HUNT=60."
}
