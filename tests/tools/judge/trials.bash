# shellcheck shell=bash
# Rule 1 for the helpers. A user's checker, reference and generator are as likely to be wrong as
# the program, so each is tried before it is believed. A trial says only what it has seen.

TRIAL_SECONDS=0.5     # for one run
WHOLE_TRIAL_SECONDS=3 # by the clock
MOST_CASES=50
FEW_CASES=6
MOST_PAST_REACH=2 # cases; the larger ones are then likely to be past it too
SEEDS_COMPARED=8  # of each size

HOW_TO_SEED="It must seed its random numbers with its first argument, and with nothing else:
srand(atoi(argv[1])) in C, or random.seed(int(sys.argv[1])) in Python."

# Each problem starts with none of its helpers tried.
forget_trials() {
    checker_is_tried=false checker_fault=""
    reference_is_tried=false reference_doubt=""
    generator_fault=""
}
forget_trials

# in_trial COMMAND...: in a subshell with a folder of its own, so that the case at hand stays as it is.
in_trial() {
    local work=$work/trial HELPER_SECONDS=$TRIAL_SECONDS random_size="" option=""
    [ -d "$work" ] || mkdir "$work" || return
    ("$@")
}

# for_stored_cases COMMAND: takes ordinary cases that have an answer, evenly from the smallest to the
# largest. It reads each `stored` one and runs the command, until that succeeds or the time is up.
for_stored_cases() {
    local inputs stored answer_files no_file count turn deadline=$((SECONDS + WHOLE_TRIAL_SECONDS))
    list_cases "data/$P"
    ((${#inputs[@]})) || return 0
    IFS=$'\n' read -r -d '' -a inputs < <(printf '%s\0' "${inputs[@]}" | xargs -0 ls -LSr 2>/dev/null)
    count=$((${#inputs[@]} < MOST_CASES ? ${#inputs[@]} : MOST_CASES))
    for ((turn = 0; turn < count && SECONDS < deadline; turn++)); do
        stored=${inputs[turn * (${#inputs[@]} - 1) / (count > 1 ? count - 1 : 1)]}
        if read_case "$stored" && choose_answer_file "$stored" && [ -n "$answer_file" ] && "$1"; then
            return
        fi
    done
}

# ---- The checker. It is believed once it has been seen to say no. ----

# trust_checker INPUT ANSWER: the case that it is about to be asked about.
trust_checker() {
    if ! $checker_is_tried; then
        checker_is_tried=true checker_fault=$(in_trial find_checker_fault "$@")
        [ -z "$checker_fault" ] || note "The checker decides nothing, since it $checker_fault.
It is called as check INPUT OUTPUT ANSWER. What it prints does not count, and nor does a failed
assert. It must exit with 0 if the output is right, and 1 if it is wrong, too short or too long.
The recipe in tests/README.md has an example."
    fi
    [ -z "$checker_fault" ]
}

# find_checker_fault INPUT ANSWER: prints it, if there is one.
find_checker_fault() {
    local minds_silence=false has_said_no=false junk="" offered=0
    offer_junk "$@" || for_stored_cases offer_junk
    if ! $minds_silence; then
        echo "accepts an empty output on every case tried"
    elif [ -n "$junk" ] && ! $has_said_no; then
        echo "accepts $junk, and was never seen to exit with 1"
    fi
}

# offer_junk [INPUT ANSWER]: succeeds once enough has been seen.
offer_junk() {
    local input=${1:-$work/case.in} answer=${2:-$answer}
    offer true || minds_silence=true
    $has_said_no || ! offer echo nonsense || junk="the word nonsense"
    $has_said_no || ! offer like_the_answer 987654321 || junk="987654321 for each number"
    $has_said_no || draw_a_no
    $minds_silence && { $has_said_no || ((++offered == FEW_CASES)); }
}

# For a checker that allows nearly anything. These outputs may well be right, so they are no junk.
draw_a_no() {
    local word last_of_input
    last_of_input=$(tail -c 100 "$input" | grep -Eo '[-.0-9A-Za-z]+' | tail -n 1)
    for word in -1 0 "$last_of_input"; do
        $has_said_no || offer like_the_answer "$word"
    done
}

# offer COMMAND...: does the checker accept what that prints?
offer() {
    "$@" >"$work/offer"
    accepts "$input" "$work/offer" "$answer" && return
    [[ $ending != exit-[12] ]] || has_said_no=true
    return 1
}

# like_the_answer WORD: the answer with that in place of each number, or else the word alone.
like_the_answer() {
    local number='-?[0-9]+(\.[0-9]+)?'
    if grep -q '[0-9]' "$answer"; then sed -E "s/$number/$1/g" "$answer"; else echo "$1"; fi
}

# ---- The reference. If it differs from a stored answer, nobody knows which is right. ----

# It fails if there is a `reference_doubt`. The reference then still answers, but convicts nobody.
trust_reference() {
    local found too_large=0
    if ! $reference_is_tried && [ -z "$reference_doubt" ]; then
        need_built "$BUILD/$P/reference"
        reference_is_tried=true found=$(in_trial for_stored_cases show_difference)
        [ -z "$found" ] || doubt_reference "$found"
    fi
    [ -z "$reference_doubt" ]
}

# doubt_reference WHY: its first line must stand alone.
doubt_reference() {
    reference_doubt=${1%%$'\n'*}
    note "No program is convicted by the reference solver, since
$1"
}

# For the trial, which it ends by succeeding.
show_difference() {
    local input
    if find_legal_form && answer_file="" differs_from_stored "$input"; then
        echo "the reference solver differs from the stored answer to $stored"
        echo "Either may be wrong: $reason"
        show "the stored answer" "$answer" "$OUTPUT_LINES"
        show "the reference solver prints" "$work/reference.out" "$OUTPUT_LINES"
    else
        [ -n "$past_reach" ] && ((++too_large == MOST_PAST_REACH))
    fi
}

# differs_from_stored INPUT: the reference does, from the `answer`, on a case within its reach.
differs_from_stored() {
    solve reference "$1" "$TRIAL_SECONDS" && ! agrees_with_reference "$1" "$answer" &&
        ! overreaches "$1"
}

# sides_with_the_program INPUT OUTPUT: the reference differs from the stored answer, and would
# have passed the program's output. That says nothing if the program is the reference.
sides_with_the_program() {
    local helper_source SECOND_OPINION_SECONDS=$TRIAL_SECONDS
    find_helper "$P" reference && ! cmp -s -- "$source" "$helper_source" &&
        differs_from_stored "$1" && compare "$1" "$2" "$work/reference.out"
}

# ---- The generator. ----

# It must make other inputs from other seeds, at one size at least. Sets the `generator_fault`.
try_generator() {
    local size
    for ((size = 1; size <= SIZES; size++)); do
        if varies_at "$size"; then return; fi
    done
    generator_fault="repeats its inputs"
    note "The generator gave the same input for every seed that was tried, at each size.
$HOW_TO_SEED"
}

# varies_at SIZE: on the seeds that the hunt has for it.
varies_at() {
    local seed first=$work/first-of-size
    run_generator "$1" "$1"
    copy_file "$work/generate.out" "$first"
    for ((seed = $1 + SIZES; seed <= SEEDS_COMPARED * SIZES; seed += SIZES)); do
        run_generator "$seed" "$1"
        cmp -s "$work/generate.out" "$first" && continue
        seed_repeats "$1" "$1" "$first"
        return 0
    done
    return 1
}

# seed_repeats SEED SIZE INPUT: the generator makes that input again.
seed_repeats() {
    [ -z "$generator_fault" ] || return
    run_generator "$1" "$2"
    cmp -s "$work/generate.out" "$3" && return
    generator_fault="does not follow its seed"
    note "The generator gave two different inputs for seed $1, so SEED= repeats nothing.
$HOW_TO_SEED"
    return 1
}
