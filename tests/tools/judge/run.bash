# shellcheck shell=bash
# The judge's way from one input to a verdict.
# Needs: `P` and its settings, `work`, and the `command`.
# Sets:  the limits `limit`, `megabytes` and `stack`; and of the last run, `how` it ended,
#        its `cpu` and `kilobytes`, and its `verdict` and `reason`.

MEGABYTE=1048576
SHORT_TEXT=4096 # bytes
USUAL_OUTPUT=16 # megabytes
most_output=$USUAL_OUTPUT

# set_limits SECONDS MEGABYTES: the stack, in kilobytes, gets as much as the system allows.
set_limits() {
    need_seconds TL "$1"
    [[ $2 =~ ^[1-9][0-9]{0,5}$ ]] || die "ML must be a number of megabytes, not '$2'"
    limit=$1 megabytes=$2 stack=$(ulimit -H -s)
    [ "$stack" != unlimited ] && ((stack < megabytes * 1024)) || stack=$((megabytes * 1024))
}

# read_short_text VARIABLE FILE: fails if the file is long or holds a NUL. Starting cat or a
# checker takes as long as most cases do, so the shell sees to short files itself.
read_short_text() {
    ! IFS='' LC_ALL=C read -r -d '' -n "$SHORT_TEXT" "$1" <"$2"
}

# run_on INPUT SECONDS MEGABYTES COMMAND...: into $work/output and $work/errors. It runs in
# the background, since the shell acts on a signal only while it waits.
run_on() {
    local text copy=$work/$P.in # a solution may open its input by that name
    if read_short_text text "$1"; then printf %s "$text" >"$copy"; else cat <"$1" >"$copy"; fi
    : >"$work/errors"
    (
        cd "$work" && ulimit -S -s "$stack" &&
            exec "$BUILD/run" -m "$3" "$2" "$most_output" "$P.in" output "${@:4}"
    ) >"$work/result" 2>>"$work/errors" &
    wait $! || die "the solution could not be run: $(cat "$work/errors")"
    read -r how _ kilobytes cpu signal <"$work/result"
}

# Java's heap is full before its process reaches the limit.
java_is_out_of_memory() {
    [ "${command[0]}" = java ] && grep -aq '^Exception in thread.*OutOfMemoryError' "$work/errors"
}

# screen INPUT ANSWER: succeeds if it is accepted. The verdict may be "not judged".
screen() {
    run_on "$1" "$limit" "$megabytes" "${command[@]}"
    if java_is_out_of_memory; then how=memory; fi
    case $how in
    ok) check_output "$@" ;;
    time) verdict="time limit" reason="over $limit s" ;;
    asleep) verdict="time limit" reason="it sleeps, or waits for something" ;;
    memory) verdict="memory limit" reason="over $megabytes MB" ;;
    output) verdict="wrong answer" reason="over $most_output MB of output" ;;
    *) verdict="runtime error" reason=${how/-/ }${signal:+: $signal} ;;
    esac
    [ "$verdict" = accepted ]
}

check_output() {
    local output answer
    verdict=accepted reason=""
    read_short_text output "$work/output" && read_short_text answer "$2" &&
        [ "$output" = "$answer" ] && return
    "$BUILD/$P/check" "$1" "$work/output" "$2" 2>"$work/reason"
    case $? in
    0) verdict=accepted ;;
    1 | 2) verdict="wrong answer" ;;
    *) verdict="not judged" ;;
    esac
    IFS= read -r reason <"$work/reason"
}

# judge INPUT ANSWER: the same for an answer that can be relied on, and with remarks.
judge() {
    screen "$@"
    [ "$verdict" != "not judged" ] || die "cannot judge $1, since it or its answer is at fault: $reason"
    if $needs_final_newline && [[ $how == ok && -n $(tail -c 1 "$work/output" | tr -d '\0') ]]; then
        note "Your output has no newline at its end. That is let pass here, but $judge_name rejects it."
    fi
    [ "$verdict" = accepted ]
}

judge_against_reference() {
    "$BUILD/$P/reference" <"$1" >"$work/answer" || die "the reference solver failed"
    judge "$1" "$work/answer"
}

# is_legal INPUT: could the real judge give it?
is_legal() {
    ! has "$P" validate.c || "$BUILD/$P/validate" <"$1" 2>/dev/null
}

# Prints the number that starts the last run's last line of standard error, if one does.
reported_positions() {
    local last number='^[0-9]+(,[0-9]{3})*'
    last=$(tail -n 1 "$work/errors" | LC_ALL=C cat -v)
    [[ $last =~ $number ]] || return 0
    sed 's/,//g; s/^0*\(.\)/\1/' <<<"${BASH_REMATCH[0]}"
}
