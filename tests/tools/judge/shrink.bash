# shellcheck shell=bash
# The judge's search for the smallest input that fails. Its runs are no cases: they are not
# counted, and they take back no verdict.
# Sets: whether the failure `is_cut_down`.

CUTTING_SECONDS=3
LEAST_TRIES=100
LAST_CHECKS=4 # runs of the smallest input, all of which must fail

tries=0 is_cut_down=false

# Succeeds if $work/candidate is smaller, legal, and fails alike.
try_candidate() {
    is_smaller "$work/candidate" && is_legal "$work/candidate" || return 1
    tries=$((tries + 1))
    judge "$work/candidate"
    [ "$verdict" = "$failed_verdict" ] || return 1
    keep_failure "${failed_name%, cut down}, cut down" "$work/candidate"
}

# may_go_on DEADLINE: a language that is slow to start gets up to a minute more for its
# first tries, unless each of them runs into a limit.
may_go_on() {
    ((SECONDS < $1)) && return
    [[ $failed_verdict != *limit ]] && ((tries < LEAST_TRIES && SECONDS < $1 + 60))
}

# Goes round the problem's ways to cut an input down, until none of them keeps the failure.
cut_down() {
    local way=0 changed=false deadline=$((SECONDS + CUTTING_SECONDS))
    has "$P" shrink.c || return 0
    while may_go_on "$deadline"; do
        if "$BUILD/$P/shrink" "$way" <"$work/failure.in" >"$work/candidate"; then
            if try_candidate; then
                changed=true
            else
                way=$((way + 1))
            fi
        else
            $changed || break
            way=0 changed=false
        fi
    done
}

# comes_back TIMES: does the failure, on each of that many runs?
comes_back() {
    local i
    for ((i = 0; i < $1; i++)); do
        judge_command "$work/failure.in" "$work/failure.answer" "${command[@]}"
        [ "$verdict" != accepted ] || return 1
    done
}

# A time limit is slow to try again, and a run that is close to it may well pass.
shrink_failure() {
    is_cut_down=true
    if [ "$failed_verdict" = "time limit" ]; then
        cut_down
        return
    fi
    put_failure_aside
    if comes_back 1; then
        cut_down
        if comes_back "$LAST_CHECKS"; then return; fi
    fi
    take_failure_back
    is_cut_down=false
    note "This failure comes and goes: your program failed on an input, and later passed it.
The verdict stands. Look for memory that is read before it is set, a bad index, or a random
seed."
}
