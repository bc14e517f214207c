# shellcheck shell=bash
# How the reference solver and PROBLEM.c are run. One that ends badly has given no answer, whatever
# the cause. Only running out of time or memory bears on other inputs.
# Sets: whether a solver `is_outrun` in that way by the case at hand.

# How long a solver may take. A user's may be a brute force, so it gets only a helper's time,
# and less if an answer file can do without it.
REFERENCE_SECONDS=60
SOLUTION_SECONDS=600
SECOND_OPINION_SECONDS=2

# An input may be quick though it looks as large as one that has outrun the solver. So it gets a
# moment, until that has been too little several times in a row.
BRIEF_SECONDS=0.1
MOST_MISSES=10

SIZES=3 # the generator's, up to the judge's limits

is_outrun=false
random_size="" # the generator's, for an input that it has made

# find_solver: sets `solver` to the build of PROBLEM.c that the tools run, or fails with `no_answer`.
# A user's is built as a judge would, since without ONLINE_JUDGE it may use files of its own.
find_solver() {
    solver=$BIN/$AS_JUDGED/$P
    ! $complete || solver=$BIN/$P
    [[ $solver == /* ]] || solver=$PWD/$solver
    [ -x "$solver" ] || { no_answer="$P.c does not compile" && false; }
}

# The same, for a tool that cannot go on without it.
need_solver() {
    find_solver || need_built "$solver"
}

# solve reference|solver INPUT SECONDS [OPTION]: runs the reference solver into
# $work/reference.out, or PROBLEM.c into solver.out, or fails with `no_answer`.
solve() {
    local patience=$3 name="the reference solver" solver=$BUILD/$P/reference written
    if [ "$1" = reference ]; then
        need_built "$solver"
    else
        name=$P.c
        find_solver || return
    fi
    if ! $complete; then
        patience=$HELPER_SECONDS
        [ -z "$answer_file" ] || patience=$SECOND_OPINION_SECONDS
    fi
    if run_solver "$1" "$2" "$patience" "$solver" "${@:4}"; then
        [ ! -s "$work/$1.out" ] && find_written "$1" || return 0
        no_answer="$name prints nothing, but writes the file $written"
    elif has_run_out; then
        no_answer="$name $trouble" is_outrun=true
    elif [[ $1 == reference && $ending == signal-[45] ]] && ! $complete; then
        # compile.bash sets the trap. It is SIGILL on x86, and SIGTRAP on ARM.
        no_answer="$name hit the trap for a shift that is too wide, such as 1 << 40" ending=trap
    else
        no_answer="$name $trouble"
        [ ! -s "$work/$1.err" ] || no_answer+=" ($(last_words "$1"))"
    fi
    return 1
}

# run_solver reference|solver INPUT SECONDS COMMAND...: as run_aside, less the time that it spares.
# Random inputs are told apart by their size, and those that have an `answer_file` by their bytes.
run_solver() {
    local least=$work/$P.$1.least-${random_size:+size} tally=$work/$P.$1.misses-$random_size
    local misses=0
    if [[ ! -f $least || -z $random_size$answer_file ]] || (($(size_of "$2") < $(<"$least"))); then
        run_aside "$@" && return
        if has_run_out; then size_of "$2" >"$least"; fi
        return 1
    fi
    [ ! -f "$tally" ] || read -r misses <"$tally"
    if ((misses == MOST_MISSES)); then
        ending=time trouble="has been given up on at this size"
        return 1
    fi
    run_aside "$1" "$2" "$BRIEF_SECONDS" "${@:4}"
    if has_run_out; then echo $((misses + 1)); else echo 0; fi >"$tally"
    [ "$ending" = ok ]
}

size_of() {
    echo "${random_size:-$(wc -c <"$1")}"
}

# may_be_too_large: a random input that has got no answer. But a crash on a tiny one is at a corner,
# which the program may have missed too. A complete problem's reference takes every size.
may_be_too_large() {
    $is_outrun && return
    ! $complete || return
    ((random_size > 1)) && return
    if has "$P" reference; then
        note "The reference solver must answer an input of size 1, since that should be tiny.
If this one is too large for it, have the generator heed SIZE, its second argument."
    else
        note "Random inputs need a reference solver, as tests/$P/reference.c, .cpp or .py.
If your checker reads no answer, one that prints nothing serves."
    fi
    return 1
}

# count_input SEED: a random one, with whatever has kept the reference solver from answering it.
count_input() {
    local has_answer=1 why=${answer_remark#; }
    [ -z "$no_answer" ] || has_answer=0 why=$no_answer
    printf '%s\n' "$random_size $has_answer${why:+ On seed $1, $why.}" >>"$work/$P.sizes"
}

# If anything has, this says for each size how many inputs had an answer, and gives the first cause.
report_sizes() {
    grep -qs "On seed" "$work/$P.sizes" || return 0
    awk '
        { inputs[$1]++; answers[$1] += $2 }
        NF > 2 && !why[$1] { why[$1] = substr($0, index($0, " On seed")) }
        END {
            for (size in inputs)
                printf "At size %d, %d of %d inputs had an answer.%s\n",
                       size, answers[size], inputs[size], why[size]
        }' "$work/$P.sizes" | sort
}
