# shellcheck shell=bash
# Rule 1 for the helpers. A user's checker, reference and generator are as likely to be wrong as
# the program, so each is tried before it is believed. Only what is sure to be a fault counts: a
# helper that crashes or is slow in a trial has shown none.

TRIAL_SECONDS=0.5 # for one run
FEW_CASES=6
SEEDS_COMPARED=8 # of each size

# In microseconds of the reference's CPU time.
QUICK_TRIAL=200000
FULL_TRIAL=2000000

HOW_TO_SEED="It must seed its random numbers with its first argument, and with nothing else:
srand(atoi(argv[1])) in C, or random.seed(int(sys.argv[1])) in Python."

# Each problem starts with none of its helpers tried.
forget_trials() {
    checker_is_tried=false checker_fault=""
    reference_trial=none reference_fault=""
    generator_fault=""
}
forget_trials

# in_trial COMMAND...: in a subshell with a folder of its own, so that the case at hand stays as it is.
in_trial() {
    local work=$work/trial HELPER_SECONDS=$TRIAL_SECONDS random_size="" option=""
    [ -d "$work" ] || mkdir "$work" || return
    ("$@")
}

# Sets `inputs` to the ordinary stored cases, smallest first.
list_smallest_cases() {
    list_cases "data/$P"
    ((${#inputs[@]})) || return
    # shellcheck disable=SC2012
    IFS=$'\n' read -r -d '' -a inputs < <(ls -LSr -- "${inputs[@]}" 2>/dev/null)
    ((${#inputs[@]}))
}

# read_known_case INPUT: into $work/case.in and the `answer`. It fails if no answer is stored.
read_known_case() {
    local answer_files no_file
    read_case "$1" && answer=$work/answer && choose_answer_file "$1" && [ -n "$answer_file" ]
}

# ---- The checker. ----

# trust_checker INPUT ANSWER: the case that it is about to be asked about.
trust_checker() {
    if ! $checker_is_tried; then
        checker_is_tried=true
        if in_trial accepts_nonsense "$@"; then
            checker_fault="the checker accepts nonsense"
            note "The checker accepts nonsense, so it decides nothing. It must give its verdict by its
exit status: 0 if the output is right, and 1 if it is wrong. What it prints does not count.
It is called as: check INPUT OUTPUT ANSWER"
        fi
    fi
    [ -z "$checker_fault" ]
}

# accepts_nonsense INPUT ANSWER: one that crashes on a word may still take any number.
accepts_nonsense() {
    local number='-?[0-9]+(\.[0-9]+)?'
    echo '~?!nonsense!?~' >"$work/word"
    echo '@junk@' >"$work/other-word"
    if accepts "$1" "$work/word" "$2"; then
        takes_anything "$@" && return
        objects_only_in_words "$@" "$work/word" "$work/other-word" && return
    fi
    sed -E "s/$number/987654321/g" "$2" >"$work/high"
    accepts "$1" "$work/high" "$2" || return
    sed -E "s/$number/-87654321/g" "$2" >"$work/low"
    objects_only_in_words "$@" "$work/high" "$work/low"
}

# accepts INPUT OUTPUT ANSWER
accepts() {
    run_helper check /dev/null "$@"
}

# takes_anything INPUT ANSWER: a problem may allow any word, or no output, or the input as it is.
# One odd case may even allow all three, so some stored cases are tried too.
takes_anything() {
    local inputs input
    takes_all_three "$@" || return
    list_smallest_cases || return 0
    for input in "${inputs[@]:0:FEW_CASES}"; do
        if read_known_case "$input"; then takes_all_three "$work/case.in" "$answer" || return; fi
    done
}

takes_all_three() {
    : >"$work/nothing"
    accepts "$1" "$work/nothing" "$2" && accepts "$1" "$1" "$2" && accepts "$1" "$work/word" "$2"
}

# objects_only_in_words INPUT ANSWER OUTPUT OTHER-OUTPUT: it exits with 0 on both of those, but what
# it prints for them starts with one word, such as WA, and for the answer with another.
objects_only_in_words() {
    local on_answer on_one on_other
    on_answer=$(first_word "$1" "$2" "$2") &&
        on_one=$(first_word "$1" "$3" "$2") &&
        on_other=$(first_word "$1" "$4" "$2") &&
        [[ $on_one == "$on_other" && $on_one != "$on_answer" ]]
}

# first_word INPUT OUTPUT ANSWER: of what the checker prints, if it accepts.
first_word() {
    local word
    accepts "$@" || return
    read -r word _ < <(cat "$work/check.out" "$work/check.err")
    printf '%s\n' "$word"
}

# ---- The reference. ----

# trust_reference quick|full: the quick trial comes before its first answer, and takes a few short
# cases. The full one comes before it convicts a program. `make check` holds a complete problem's
# to them all, so that one gets just the quick trial, and only before it convicts.
trust_reference() {
    if ! $complete; then
        try_reference "$1"
    elif [ "$1" = full ]; then
        try_reference quick
    fi
    [ -z "$reference_fault" ]
}

# try_reference quick|full: once. It sets the `reference_fault`, if a stored answer is contradicted.
try_reference() {
    local found
    [[ -z $reference_fault && $reference_trial != "$1" && $reference_trial != full ]] || return 0
    need_built "$BUILD/$P/reference"
    reference_trial=$1
    found=$(in_trial find_contradiction "$1")
    [ -n "$found" ] || return 0
    reference_fault="the reference solver is wrong on ${found%%, it contradicts*}"
    note "The reference solver is wrong, so it gives no answers.
On $found"
}

# find_contradiction quick|full: prints the first one.
find_contradiction() {
    local inputs stored input text left=$FULL_TRIAL
    list_smallest_cases || return
    if [ "$1" = quick ]; then inputs=("${inputs[@]:0:FEW_CASES}") left=$QUICK_TRIAL; fi
    for stored in "${inputs[@]}"; do
        ((left > 0)) || return
        read_known_case "$stored" || continue
        find_legal_form || continue
        [ "$1" = full ] || read_short_text text "$input" || return
        if answer_file="" solve reference "$input" "$TRIAL_SECONDS"; then
            left=$((left - aside_cpu))
            compare "$input" "$work/reference.out" "$answer"
            [ "$verdict" = "wrong answer" ] || continue
            echo "$stored, it contradicts the stored answer: $reason"
            return
        elif has_run_out; then
            left=$((left - FULL_TRIAL / 4))
        fi
    done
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
