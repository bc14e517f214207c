# shellcheck shell=bash
# The judge's search for the smallest input that fails.
# Needs: `P`, `work`, and what failure.bash and hunt.bash set.

tries=0

# try_candidate NAME: succeeds if $work/candidate is smaller, legal, and fails alike.
try_candidate() {
    is_smaller "$work/candidate" && is_legal "$work/candidate" || return 1
    tries=$((tries + 1))
    ! judge_against_reference "$work/candidate" && [ "$verdict" = "$failed_verdict" ] &&
        note_failure "$work/candidate" "$work/answer" "$1"
}

# may_go_on DEADLINE: a language that is slow to start gets up to a minute more for its
# first 100 tries, unless each of them runs into a limit.
may_go_on() {
    ((SECONDS < $1)) || { [[ $failed_verdict != *limit ]] && ((tries < 100 && SECONDS < $1 + 60)); }
}

# Goes round the problem's ways to cut an input down, until none of them keeps the failure.
cut_down() {
    local way=0 changed=false deadline=$((SECONDS + $1))
    has "$P" shrink.c || return 0
    while may_go_on "$deadline"; do
        if "$BUILD/$P/shrink" "$way" <"$work/failure.in" >"$work/candidate"; then
            if try_candidate "${failed_name%, cut down}, cut down"; then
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

# Cuts the failure down, and then looks for a smaller one among small random inputs.
shrink_failure() {
    local i seed deadline
    has "$P" reference.c || return 0
    cut_down 3
    deadline=$((SECONDS + 2))
    [[ $failed_verdict != time* ]] || return 0
    for ((i = 0; i < 3 * least_seeds && SECONDS < deadline; i++)); do
        seed=$((SIZES * i + (i % 4 ? 1 : 2))) # one of size 1, or now and then of size 2
        generate_seeds "$seed" 1 >"$work/candidate" || die "the generator failed"
        if try_candidate "random, seed $seed"; then cut_down 2; fi
    done
}
