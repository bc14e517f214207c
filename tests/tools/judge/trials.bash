# shellcheck shell=bash
# Rule 1 for the helpers. A user's checker and generator are as likely to be wrong as the
# program, so each is tried before it is believed. A trial says only what it has seen.

TRIAL_SECONDS=0.5     # for one run
WHOLE_TRIAL_SECONDS=3 # by the clock
MOST_CASES=50
FEW_CASES=6
SEEDS_COMPARED=8 # of each size

HOW_TO_SEED="It must seed its random numbers with its first argument, and with nothing else:
srand(atoi(argv[1])) in C, or random.seed(int(sys.argv[1])) in Python."

# Each problem starts with none of its helpers tried.
forget_trials() {
    checker_is_tried=false checker_fault="" generator_fault=""
}
forget_trials

# in_trial COMMAND...: in a subshell with a folder of its own, so that the case at hand stays as it is.
in_trial() {
    local work=$work/trial random_size="" option="" answer_file=""
    local HELPER_SECONDS=$TRIAL_SECONDS SECOND_OPINION_SECONDS=$TRIAL_SECONDS
    [ -d "$work" ] || mkdir "$work" || return
    ("$@")
}

# for_stored_cases COMMAND: takes ordinary cases that have an answer, evenly from the smallest to the
# largest. It reads each `stored` one and runs the command, until that succeeds. It fails otherwise.
for_stored_cases() {
    local inputs stored answer_files no_file count turn deadline=$((SECONDS + WHOLE_TRIAL_SECONDS))
    list_cases "data/$P"
    ((${#inputs[@]})) || return
    IFS=$'\n' read -r -d '' -a inputs < <(printf '%s\0' "${inputs[@]}" | xargs -0 ls -LSr 2>/dev/null)
    count=$((${#inputs[@]} < MOST_CASES ? ${#inputs[@]} : MOST_CASES))
    for ((turn = 0; turn < count && SECONDS < deadline; turn++)); do
        stored=${inputs[turn * (${#inputs[@]} - 1) / (count > 1 ? count - 1 : 1)]}
        if read_case "$stored" && choose_answer_file "$stored" && [ -n "$answer_file" ] && "$1"; then
            return
        fi
    done
    return 1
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
    local minds_silence=false has_said_no=false minds_values=false junk="" other_words="" offered=0
    offer_junk "$@" || for_stored_cases offer_junk
    if ! $minds_silence; then
        echo "accepts an empty output on every case tried"
    elif [ -n "$junk" ] && ! $has_said_no; then
        echo "accepts $junk, and was never seen to exit with 1"
    elif [ -n "$other_words" ] && ! $minds_values; then
        echo "says $other_words for an altered answer, but still exits with 0"
    fi
}

# offer_junk [INPUT ANSWER]: succeeds once enough has been seen.
offer_junk() {
    local input=${1:-$work/case.in} answer=${2:-$answer}
    offer true || minds_silence=true
    $has_said_no || ! offer echo nonsense || junk="the word nonsense"
    $minds_values || offer_altered_answers
    $minds_silence && { $minds_values || ((++offered == FEW_CASES)); }
}

# Only the first of these is junk. The others may well be right, and are there to draw a no from a
# checker that allows nearly anything. If the answer has no number, that no may be for their form.
offer_altered_answers() {
    local word last_of_input usual="" words is_usual=false
    last_of_input=$(tail -c 100 "$input" | grep -Eo '[-.0-9A-Za-z]+' | tail -n 1)
    if offer cat "$answer"; then is_usual=true usual=$(words_of check); fi
    for word in 987654321 -1 0 1 2 "$last_of_input"; do
        if offer like_the_answer "$word"; then
            [ "$word" != 987654321 ] || junk="$word for each number"
            words=$(words_of check)
            # To quote the number that it has read is no change.
            [[ $words == *"$word"* && ${words//[-.0-9]/} == "${usual//[-.0-9]/}" ]] && continue
            ! $is_usual || [ "$words" = "$usual" ] || other_words=\"${words%%$'\n'*}\"
        elif $says_no; then
            ! grep -q '[0-9]' "$answer" || minds_values=true
            return
        fi
    done
}

# offer COMMAND...: does the checker accept what that prints? If not, it `says_no`, or else it fails.
offer() {
    "$@" >"$work/offer"
    accepts "$input" "$work/offer" "$answer" && return
    if [[ $ending == exit-[12] ]]; then says_no=true has_said_no=true; else says_no=false; fi
    return 1
}

# like_the_answer WORD: the answer with that in place of each number, or else the word alone.
like_the_answer() {
    local number='-?[0-9]+(\.[0-9]+)?'
    if grep -q '[0-9]' "$answer"; then sed -E "s/$number/$1/g" "$answer"; else echo "$1"; fi
}

# ---- The generator. ----

# try_generator STEP: it must make other inputs from other seeds, at one size at least. The seeds that
# the caller has for one size are STEP apart. Sets the `generator_fault`.
try_generator() {
    local size turn written first=$work/first-of-size
    for ((size = 1; size <= SIZES; size++)); do
        run_generator "$size" "$size"
        copy_file "$work/generate.out" "$first"
        for ((turn = 1; turn < SEEDS_COMPARED; turn++)); do
            run_generator $((size + turn * $1)) "$size"
            cmp -s "$work/generate.out" "$first" && continue
            seed_repeats "$size" "$size" "$first"
            return 0
        done
    done
    find_written generate || [ ! -s "$work/generate/$P.in" ] || written=$P.in
    [ -z "$written" ] || die "the generator writes the file $written. It must print its input instead"
    ! is_blank "$first" || die "the generator prints nothing. It must print its input"
    generator_fault="repeats its inputs"
    note "The generator gave the same input for every seed that was tried, at each size.
$HOW_TO_SEED"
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
