# shellcheck shell=bash
# The judge's one way from an input to a verdict.
# Sets: the limits `limit`, `megabytes` and `stack`. Of the last run: `how` it ended, its
#       `clock`, `cpu` and `kilobytes`, its `verdict` with its `reason`, and $work/run.*.

MEGABYTE=1048576
USUAL_MEMORY=256 # megabytes
USUAL_OUTPUT=16  # megabytes

# set_limits SECONDS: unless TL says otherwise. The stack, in kilobytes, gets as much of the
# memory as the system allows.
set_limits() {
    limit=${TL:-$1} megabytes=${ML:-$USUAL_MEMORY} stack=$(ulimit -H -s)
    need_seconds TL "$limit"
    [[ $megabytes =~ ^[1-9][0-9]{0,5}$ ]] ||
        die "ML must be a number of megabytes, not '$megabytes'"
    [ "$stack" != unlimited ] && ((stack < megabytes * 1024)) || stack=$((megabytes * 1024))
}

# run_limited NAME INPUT SECONDS MEGABYTES OUTPUT-MEGABYTES COMMAND...: into $work/NAME.out and
# NAME.err. It runs in the folder $work/NAME, which holds just the input, as PROBLEM.in, since
# a program may open it by that name. The shell acts on a signal only while it waits, so the
# program is a job.
run_limited() {
    local text run=$work/$1
    [ -d "$run" ] || mkdir "$run"
    if read_short_text text "$2"; then
        printf %s "$text" >"$run/$P.in"
    else
        without_utf16 <"$2" >"$run/$P.in"
    fi
    : >"$run.err"
    (
        cd "$run" && ulimit -S -s "$stack" &&
            exec "$BUILD/run" -m "$4" "$3" "$5" "$P.in" "$run.out" "${@:6}"
    ) >"$run.result" 2>>"$run.err" &
    wait $! || die "$6 could not be run: $(cat "$run.err")"
    read -r how clock kilobytes cpu signal <"$run.result"
}

# judge INPUT: finds its answer, and runs the user's `command` once. Succeeds if it is accepted.
judge() {
    if find_answer "$1"; then
        judge_command "$1" "$answer" "${command[@]}"
    else
        how="" verdict="not judged" reason=$no_answer
    fi
    [ "$verdict" = accepted ]
}

# judge_command INPUT ANSWER COMMAND...
judge_command() {
    local text most_output=$USUAL_OUTPUT
    read_short_text text "$2" || most_output=$((USUAL_OUTPUT + 2 * $(wc -c <"$2") / MEGABYTE))
    run_limited run "$1" "$limit" "$megabytes" "$most_output" "${@:3}"
    if [ "$how" != ok ] && java_is_out_of_memory; then how=memory; fi
    case $how in
    ok) check_output "$2" ;;
    time) verdict="time limit" reason="over $limit s" ;;
    asleep) verdict="time limit" reason="it sleeps, or waits for something" ;;
    memory) verdict="memory limit" reason="over $megabytes MB" ;;
    output) verdict="wrong answer" reason="over $most_output MB of output" ;;
    *) verdict="runtime error" reason=${how/-/ }${signal:+: $signal} ;;
    esac
}

# Java's heap is full before its process reaches the limit.
java_is_out_of_memory() {
    [ "$kind" = java ] && grep -aq '^Exception in thread.*OutOfMemoryError' "$work/run.err"
}

# check_output ANSWER
check_output() {
    local printed expected
    verdict=accepted reason=""
    read_short_text printed "$work/run.out" && read_short_text expected "$1" &&
        [ "$printed" = "$expected" ] && return
    "$BUILD/$P/check" "$work/run/$P.in" "$work/run.out" "$1" 2>"$work/reason"
    case $? in
    0) verdict=accepted ;;
    1 | 2) verdict="wrong answer" ;;
    *) verdict="not judged" ;;
    esac
    IFS= read -r reason <"$work/reason"
    if $needs_final_newline && [ -n "$(tail -c 1 "$work/run.out" | tr -d '\0')" ]; then
        note "Your output has no final newline. That is let pass here, but $judge_name rejects it."
    fi
}

# how_illegal INPUT: says so if the real judge would never give it, line ends apart.
how_illegal() {
    has "$P" validate.c || return 0
    without_utf16 <"$1" | with_plain_line_ends | "$BUILD/$P/validate" 2>&1 |
        sed "s/^broken rule/not in the judge's exact form/; s/^/; /"
}

# Prints the number that starts the last run's last line of standard error, if one does.
reported_positions() {
    local last number='^[0-9]+(,[0-9]{3})*'
    last=$(tail -n 1 "$work/run.err" | cat -v)
    [[ $last =~ $number ]] || return 0
    sed 's/,//g; s/^0*\(.\)/\1/' <<<"${BASH_REMATCH[0]}"
}
