# shellcheck shell=bash
# Rule 1: no program vouches for itself. find_answer decides the answer to every input.
# Sets: $work/case.in, the input as plain text. The path of its `answer`, the `oracle` that gave it,
#       and an `answer_remark` for the case's line; or else why there is `no_answer`.
#
# The oracle is one of: stored, reference, file, solver. All but the first have an `oracle_name`.

answer="" oracle="" oracle_name="" answer_remark="" no_answer="" answer_file=""

# read_case INPUT: forgets the last one's answer, and fails if this one cannot be read.
read_case() {
    forget_answer
    no_answer="" is_outrun=false
    read_or_explain "$1" "$work/case.in"
}

# find_answer INPUT [SECONDS]: for the case that has just been read. If there is none, it fails and
# `answer` is empty. SECONDS is how long the solution may take.
find_answer() {
    local answer_files no_file no_reference="" input
    if ! choose_answer_file "$1"; then
        answer=""
    elif [ -n "$answer_file" ] && is_stored "$1"; then
        oracle=stored
    elif ask_reference; then
        if $complete; then note_other_answers; else hold_file_to_solver; fi
    elif ask_solution "${2:-$SOLUTION_SECONDS}"; then
        hold_file_to_solver && can_be_checked
    elif [ -n "$answer_file" ]; then
        answer_remark="; judged by ${answer_file##*/} alone, since $no_reference$no_answer"
        read_their_answer "$answer_file"
        answer=$work/theirs oracle=file oracle_name=${answer_file##*/} no_answer=""
        can_be_checked
    elif [ -n "$random_size" ]; then
        answer="" no_answer=${no_reference:+${no_reference}and }$no_answer
    else
        answer="" no_answer="$no_reference$no_answer, and $no_file"
    fi
    [ -n "$answer" ]
}

forget_answer() {
    answer="" oracle="" oracle_name="" answer_remark=""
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

# It may fail with `no_reference`.
ask_reference() {
    has "$P" reference || { no_reference=${random_size:+there is no reference solver, } && return 1; }
    find_legal_form || {
        no_reference="the validator keeps it from the reference solver (${ending/-/ }), "
        return 1
    }
    solve reference "$input" "$REFERENCE_SECONDS" || { no_reference="$no_answer, " && return 1; }
    answer=$work/reference.out oracle=reference oracle_name="the reference solver"
}

# ask_solution SECONDS
ask_solution() {
    [ -f "$P.c" ] || { no_answer="there is no $P.c" && return 1; }
    ! is_the_solution || { no_answer="$P.c cannot vouch for itself" && return 1; }
    input=$work/case.in
    solve solver "$input" "$1" || return
    answer=$work/solver.out oracle=solver oracle_name=$P.c no_answer=""
    answer_remark="; judged by $P.c alone, since ${no_reference:+${no_reference}and }$no_file"
    [ -z "$answer_file" ] || answer_remark=${no_reference:+; ${no_reference%, }}
}

# Neither is sure to be right, so any answer file must agree with the solver. If it does not, the
# `oracle` stays, since a doubt may tell why. A reference that prints only a value has not been checked
# against the file, so there too the file's answer is taken.
hold_file_to_solver() {
    [ -n "$answer_file" ] || return 0
    read_their_answer "$answer_file" "$answer"
    if ! agree "$input" "$answer" "$work/theirs"; then
        reason+=$(hint "$answer" "$work/theirs")
        answer="" no_answer="${answer_file##*/} disagrees with $oracle_name: $reason"
        return 1
    elif [ "$oracle" = solver ] || { has "$P" check && ! accepts "$input" "$answer" "$answer"; }; then
        answer=$work/theirs oracle=file oracle_name=${answer_file##*/}
    fi
}

# A complete problem's reference goes before any answer file.
note_other_answers() {
    local theirs
    for theirs in ${answer_files[@]+"${answer_files[@]}"}; do
        read_their_answer "$theirs" "$answer"
        agree "$input" "$answer" "$work/theirs" && continue
        answer_remark+="; ${theirs##*/} disagrees"
        note "$theirs disagrees with the reference solver, whose answer was used instead:
$reason"
    done
}

# An answer that its own checker rejects would fail a right program. Only a complete problem's
# answers are sure to be outputs: a user's checker may want just a number there, or nothing.
can_be_checked() {
    ! $complete || compare "$work/case.in" "$answer" "$answer" && return
    forget_answer
    no_answer="the answer cannot be checked: $reason"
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
