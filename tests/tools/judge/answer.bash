# shellcheck shell=bash
# Rule 1: no program vouches for itself. find_answer decides the answer to every input.
# Sets: $work/case.in, the input as plain text. The path of its `answer`, the `oracle` that gave it,
#       and an `answer_remark` for the case's line; or else why there is `no_answer`. The
#       `outrun_solver`, if one has run out of time or memory on it.
#
# The oracle is one of: stored, reference, file, solver.

# How long a solver may take. A user's may be a brute force, so it gets only a helper's time,
# and less if an answer file can do without it.
REFERENCE_SECONDS=60
SOLUTION_SECONDS=600
SECOND_OPINION_SECONDS=2

SIZES=3 # the generator's, up to the judge's limits

answer="" oracle="" answer_remark="" no_answer="" answer_file="" outrun_solver=""
random_size="" # the generator's, for an input that it has made

# read_case INPUT: forgets the last one's answer, and fails if this one cannot be read.
read_case() {
    answer="" oracle="" answer_remark="" no_answer="" outrun_solver=""
    read_or_explain "$1" "$work/case.in"
}

# find_answer INPUT [SECONDS]: for the case that has just been read. If there is none, it fails and
# `answer` is empty. SECONDS is how long the solution may take.
find_answer() {
    local answer_files answer_file no_file no_reference=""
    answer=$work/answer
    if choose_answer_file "$1"; then
        if [ -n "$answer_file" ] && is_stored "$1"; then oracle=stored && return; fi
        if ask_reference || ask_solution_and_file "${2:-$SOLUTION_SECONDS}"; then return; fi
    fi
    answer="" oracle="" answer_remark=""
    return 1
}

# read_or_explain FILE COPY
read_or_explain() {
    read_text "$1" "$2" 2>/dev/null && return
    if [ ! -e "$1" ]; then
        no_answer="$1 is a link to nothing"
    elif as_plain_text "$1" >/dev/null 2>&1; then
        no_answer="$1 cannot be copied: $NO_ROOM"
    else
        no_answer="$1 cannot be read as text"
    fi
    return 1
}

# ---- The solvers. ----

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
    if is_given_up_on "$1" "$2"; then
        ending=time no_answer="$name has been given up on at this size"
    elif ! run_aside "$1" "$2" "$patience" "$solver" "${@:4}"; then
        no_answer="$name $trouble"
        if has_run_out; then
            give_up_on "$1" "$2"
        elif [ -s "$work/$1.err" ]; then
            no_answer+=" ($(last_words "$1"))"
        fi
    elif [ ! -s "$work/$1.out" ] && find_written "$1"; then
        no_answer="$name prints nothing, but writes the file $written"
    else
        return 0
    fi
    if has_run_out; then outrun_solver=${outrun_solver:-$name}; fi
    return 1
}

# A solver that has run out of time or memory is spared the inputs that are as large: the random
# ones by their size, and those that have an `answer_file` by their bytes.

# give_up_on reference|solver INPUT: Python's limit on recursion says little of the size, and costs
# no time. The smallest size gets a second chance, since no answers are left without it.
give_up_on() {
    local record=$work/$P.$1
    if [ "$ending" = recursion ]; then
        return
    elif [ -z "$random_size" ]; then
        $complete || wc -c <"$2" >"$record.bytes"
    elif ((random_size > 1)) || [ -f "$record.size" ]; then
        echo "$random_size" >"$record.size"
    else
        : >"$record.size"
    fi
}

# is_given_up_on reference|solver INPUT
is_given_up_on() {
    local record=$work/$P.$1 least
    if [ -n "$random_size" ]; then
        [ -s "$record.size" ] && read -r least <"$record.size" && ((random_size >= least))
    else
        [[ -n $answer_file && -s $record.bytes ]] && (($(wc -c <"$2") >= $(<"$record.bytes")))
    fi
}

# is_legal INPUT: could the real judge give it? With no validator, any input is legal.
is_legal() {
    ! has "$P" validate || run_helper validate "$1"
}

# find_legal_form: sets the caller's `input` to the case, if need be in the judge's own form. It
# fails if that is not legal either.
find_legal_form() {
    input=$work/case.in
    if has "$P" validate && is_legal "$input"; then return; fi
    input=$work/tidy.in
    in_judge_form <"$work/case.in" >"$input"
    is_legal "$input"
}

# how_illegal INPUT: says so if the real judge would never give it.
how_illegal() {
    is_legal "$1" && return
    last_words validate | sed "s/^broken rule/not in the judge's exact form/; s/^/; /"
}

# Its answer stands, and each answer file is held to it. It may fail with `no_reference`.
ask_reference() {
    local input theirs
    has "$P" reference || return
    find_legal_form || {
        no_reference="the validator keeps it from the reference solver (${ending/-/ }), "
        return 1
    }
    trust_reference quick || { no_reference="$reference_fault, " && return 1; }
    solve reference "$input" "$REFERENCE_SECONDS" || { no_reference="$no_answer, " && return 1; }
    answer=$work/reference.out oracle=reference
    for theirs in ${answer_files[@]+"${answer_files[@]}"}; do
        read_their_answer "$theirs" "$answer"
        compare "$input" "$work/theirs" "$answer" && continue
        [ "$verdict" = "wrong answer" ] || continue
        trust_reference full || { no_reference="$reference_fault, " && return 1; }
        answer_remark+="; ${theirs##*/} is wrong"
        note "$theirs disagrees with the reference solver, whose answer was used instead:
$reason"
    done
}

# ask_solution_and_file SECONDS: neither is sure to be right, so they must not disagree.
ask_solution_and_file() {
    oracle=file answer_remark=""
    if ! ask_solution "$1"; then
        no_answer=$no_reference$no_answer
        [ -n "$answer_file" ] || { no_answer+=", and $no_file" && return 1; }
        read_their_answer "$answer_file"
        answer=$work/theirs answer_remark="; judged by ${answer_file##*/} alone, since $no_answer"
    elif [ -z "$answer_file" ]; then
        answer=$work/solver.out oracle=solver
        answer_remark="; judged by $P.c alone, since ${no_reference:+${no_reference}and }$no_file"
    else
        read_their_answer "$answer_file" "$work/solver.out"
        answer=$work/theirs answer_remark=${no_reference:+; ${no_reference%, }}
        if ! compare "$work/case.in" "$work/solver.out" "$answer"; then
            no_answer=$reason
            [ "$verdict" = "not judged" ] || no_answer="${answer_file##*/} disagrees with $P.c: $reason"
            return 1
        fi
    fi
    no_answer=""
    can_be_checked
}

ask_solution() {
    if [ ! -f "$P.c" ]; then
        no_answer="there is no $P.c"
    elif is_the_solution; then
        no_answer="$P.c cannot vouch for itself"
    else
        solve solver "$work/case.in" "$1"
        return
    fi
    return 1
}

# An answer that its own checker rejects would fail a right program. Only a complete problem's
# answers are sure to be outputs: a user's checker may want just a number there, or nothing.
can_be_checked() {
    ! $complete || compare "$work/case.in" "$answer" "$answer" && return
    no_answer="the answer cannot be checked: $reason"
    return 1
}

# Is the program being judged the solution: its source, a build of it, or a copy of either?
is_the_solution() {
    local own
    [ -n "$source" ] || return 1
    for own in {"$BIN","$SANITIZED"}/{,"$AS_JUDGED"/}"$P"; do
        if cmp -s -- "$source" "$own"; then return; fi
    done
    as_plain_text "$P.c" | tr -d '[:space:]' >"$work/solution.text"
    as_plain_text "$source" | tr -d '[:space:]' | cmp -s - "$work/solution.text"
}
