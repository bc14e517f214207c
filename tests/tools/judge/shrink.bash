# shellcheck shell=bash disable=SC2034,SC2154
# The judge's third job: to find the smallest input that fails. The smallest so far is
# kept as $work/failure.in, beside its .answer, .output and .errors.

failed_verdict=""

has_failed() {
    [ -n "$failed_verdict" ]
}

# Is this input shorter than the failure, or as long and earlier in the alphabet?
is_smaller() {
    local LC_ALL=C new old
    new=$(<"$1") old=$(<"$work/failure.in")
    ((${#new} < ${#old})) || [[ ${#new} -eq ${#old} && $new < $old ]]
}

# note_failure INPUT ANSWER NAME: the case that has just failed. A wrong answer or a crash
# goes before a time limit, which says less and is slow to try again.
note_failure() {
    if has_failed; then
        [[ $verdict != time* || $failed_verdict == time* ]] || return 0
        [[ $verdict != time* && $failed_verdict == time* ]] || is_smaller "$1" || return 0
    fi
    failed_verdict=$verdict failed_reason=$reason failed_name=$3
    cat "$1" >"$work/failure.in"
    cat "$2" >"$work/failure.answer"
    mv "$work/output" "$work/failure.output"
    mv "$work/errors" "$work/failure.errors"
}

# try_candidate NAME: succeeds if $work/candidate is smaller, legal, and fails alike.
try_candidate() {
    is_smaller "$work/candidate" || return 1
    ! has "$P" validate.c || "$BUILD/$P/validate" <"$work/candidate" 2>/dev/null || return 1
    ! judge_against_reference "$work/candidate" && [ "$verdict" = "$failed_verdict" ] &&
        note_failure "$work/candidate" "$work/answer" "$1"
}

# Goes round the problem's ways to cut an input down, until none of them keeps the failure.
cut_down() {
    local way=0 changed=false deadline=$((SECONDS + $1))
    has "$P" shrink.c || return 0
    while ((SECONDS < deadline)); do
        if "$BUILD/$P/shrink" "$way" <"$work/failure.in" >"$work/candidate"; then
            if try_candidate "${failed_name%, cut down}, cut down"; then changed=true; else way=$((way + 1)); fi
        else
            $changed || break
            way=0 changed=false
        fi
    done
}

shrink_failure() {
    local i deadline
    has "$P" reference.c || return 0
    cut_down 3
    deadline=$((SECONDS + 2))
    [[ $failed_verdict != time* ]] || return 0
    for ((i = 0; i < runs && SECONDS < deadline; i++)); do
        "$BUILD/$P/generate" $((seed + i)) $((1 + i % 2)) >"$work/candidate" || die "the generator failed"
        if try_candidate "random, seed $((seed + i))"; then cut_down 2; fi
    done
}
