# shellcheck shell=bash disable=SC2034,SC2154
# The judge's second job: from one input to a verdict.

# Sets `stack`, in kilobytes: as large as the memory limit, or as the system allows.
choose_stack() {
    local most
    stack=$((megabytes * 1024)) most=$(ulimit -H -s)
    if [ "$most" != unlimited ] && ((most < stack)); then
        stack=$most
        notes+=("This system allows a stack of only $((most / 1024)) MB, less than the memory limit.")
    fi
}

# run_on INPUT SECONDS MEGABYTES COMMAND...: sets `how`, `cpu`, `kilobytes` and `signal`.
# It runs in the background, since the shell acts on a signal only while it waits.
run_on() {
    cp -f "$1" "$work/$P.in" # a solution may open its input by that name
    : >"$work/errors"
    (
        cd "$work" && ulimit -S -s "$stack" &&
            exec "$BUILD/run" -m "$3" "$2" 16 "$P.in" output "${@:4}"
    ) >"$work/result" 2>>"$work/errors" &
    wait $! || die "the solution could not be run: $(cat "$work/errors")"
    read -r how _ kilobytes cpu signal <"$work/result"
}

# judge INPUT ANSWER: sets `verdict` and `detail`, and succeeds if it is accepted.
judge() {
    run_on "$1" "$limit" "$megabytes" "${command[@]}"
    case $how in
    ok) check_output "$@" ;;
    time) verdict="time limit" reason="over $limit s" ;;
    asleep) verdict="time limit" reason="it sleeps, or waits for something" ;;
    memory) verdict="memory limit" reason="over $megabytes MB" ;;
    output) verdict="wrong answer" reason="over 16 MB of output" ;;
    *) verdict="runtime error" reason=${how/-/ }${signal:+: $signal} ;;
    esac
    describe_cost "$cpu" "$kilobytes"
    detail="$reason ($cost)"
    [ "$verdict" = accepted ] && detail=$cost
}

check_output() {
    "$BUILD/$P/check" "$1" "$work/output" "$2" 2>"$work/reason"
    case $? in
    0) verdict=accepted ;;
    1 | 2) verdict="wrong answer" ;;
    *) die "the checker failed on $1: $(cat "$work/reason")" ;;
    esac
    IFS= read -r reason <"$work/reason"
}

judge_against_reference() {
    "$BUILD/$P/reference" <"$1" >"$work/answer" || die "the reference solver failed"
    judge "$1" "$work/answer"
}
