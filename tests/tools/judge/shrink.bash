# shellcheck shell=bash
# The judge's search for the smallest input that fails. Its runs are no cases: they are not
# counted, and they take back no verdict.

CUTTING_SECONDS=3
LEAST_TRIES=100
LAST_CHECKS=4 # runs of the smallest input, all of which must fail

tries=0

give_up_cutting() {
    is_cut_down=false
    note "The failure is cut down no further, since $1."
}

# A disagreement with PROBLEM.c alone is too weak to take the place of any other failure.
is_less_sure() {
    [ "$verdict" = "not judged" ] ||
        [[ $verdict == disagreement && $oracle == solver && $failed_oracle != solver ]]
}

# Succeeds if what the shrinker has printed is smaller, legal, and fails alike.
try_candidate() {
    is_smaller "$work/shrink.out" && is_legal "$work/shrink.out" || return 1
    tries=$((tries + 1))
    judge "$work/shrink.out"
    if is_less_sure; then
        [ ! -f "$work/failure.answer" ] || give_up_cutting "a smaller input has no sure answer: $reason"
    elif [ "${verdict/disagreement/wrong answer}" = "${failed_verdict/disagreement/wrong answer}" ]; then
        replace_failure "${failed_name%, cut down}, cut down"
        return 0
    fi
    return 1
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
    has "$P" shrink || return 0
    while $is_cut_down && may_go_on "$deadline"; do
        if run_helper shrink "$work/failure.in" "$way"; then
            if try_candidate; then
                changed=true
            else
                way=$((way + 1))
            fi
        elif [ "$ending" != exit-1 ]; then
            [ ! -s "$work/shrink.err" ] || trouble+=" ($(last_words shrink))"
            give_up_cutting "the shrinker $trouble"
        else
            $changed || break
            way=0 changed=false
        fi
    done
}

# comes_back TIMES: does the failure, on each of that many runs?
comes_back() {
    local i expected=$work/failure.answer
    [ -f "$expected" ] || expected=""
    for ((i = 0; i < $1; i++)); do
        judge_command "$work/failure.in" "$expected" "${command[@]}"
        [[ $verdict != accepted && (-n $expected || $how != ok) ]] || return 1
    done
}

# A time limit is slow to try again, and a run that is close to it may well pass. Cutting down
# may go astray, so the failure is put aside as it was found.
shrink_failure() {
    local found=("$failed_name" "$failed_verdict" "$failed_reason" "$failed_oracle" "$failed_by")
    [ "$failed_verdict" != "not judged" ] || return 0
    if has "$P" shrink || $all_inputs_stored; then is_cut_down=true; fi
    if [ "$failed_verdict" = "time limit" ]; then
        cut_down
        return
    fi
    mkdir "$work/found" && cp "$work"/failure.* "$work/found"
    if comes_back 1; then
        cut_down
        if comes_back "$LAST_CHECKS"; then return; fi
    fi
    rm -f "$work"/failure.* && cp "$work/found"/failure.* "$work"
    failed_name=${found[0]} failed_verdict=${found[1]} failed_reason=${found[2]}
    failed_oracle=${found[3]} failed_by=${found[4]} is_cut_down=false
    note "This failure comes and goes: your program failed on an input, and later passed it.
The verdict stands. Look for memory that is read before it is set, a bad index, or a random
seed."
}
