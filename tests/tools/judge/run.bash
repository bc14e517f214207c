# shellcheck shell=bash
# The judge's one way to run a program, and its one way from an input to a verdict.
# Sets: the limits `limit`, `memory_limit` and `stack`. Of the last run: `how` it ended, its
#       `clock`, `cpu` and `kilobytes`, its `verdict` with its `reason`, and $work/run.*.

MEGABYTE=1048576
USUAL_OUTPUT=16 # megabytes

HELPER_SECONDS=10
HELPER_MEMORY=4096 # megabytes
HELPER_OUTPUT=256  # megabytes

# set_limits SECONDS: those and the problem's megabytes, unless TL and ML say otherwise. The stack,
# in kilobytes, gets as much of the memory as the system allows.
set_limits() {
    limit=${TL:-$1} memory_limit=${ML:-$megabytes} stack=$(ulimit -H -s)
    need_seconds TL "$limit"
    need_megabytes ML "$memory_limit"
    [ "$stack" != unlimited ] && ((stack < memory_limit * 1024)) || stack=$((memory_limit * 1024))
}

# written_by NAME: prints a file that the last run has left in its folder, or fails.
written_by() {
    local path
    for path in "$work/$1"/{*,.[!.]*,..?*}; do
        if [[ -L $path || (-e $path && ${path##*/} != "$P.in") ]]; then
            printf '%s\n' "${path##*/}"
            return
        fi
    done
    return 1
}

# prepare_folder NAME INPUT: $work/NAME then holds just the input, as PROBLEM.in, since a program
# may open it by that name.
prepare_folder() {
    local run=$work/$1
    if written_by "$1" >/dev/null || [[ ! -f $run/$P.in || ! -w $run/$P.in ]]; then
        rm -rf "$run" && mkdir "$run" || exit 2
    fi
    copy_file "$2" "$run/$P.in"
}

# run_limited NAME INPUT SECONDS MEGABYTES OUTPUT-MEGABYTES COMMAND...: in that folder, and into
# $work/NAME.out and NAME.err. The shell acts on a signal only while it waits, so the program is
# a job.
run_limited() {
    local run=$work/$1
    prepare_folder "$1" "$2"
    : >"$run.err"
    (
        cd "$run" && ulimit -S -s "$stack" &&
            exec "$BUILD/run" -m "$4" "$3" "$5" "./$P.in" "$run.out" "${@:6}"
    ) >"$run.result" 2>>"$run.err" &
    wait $! || die "$6 could not be run: $(cat "$run.err")"
    read -r how clock kilobytes cpu signal <"$run.result"
}

# run_helper HELPER INPUT [ARGUMENT...]: one of the problem's, into $work/HELPER.out and .err.
run_helper() {
    run_aside "$1" "$2" "$HELPER_SECONDS" "$BUILD/$P/$1" "${@:3}"
}

# generate_into FILE ARGUMENT...: an input from the problem's generator.
generate_into() {
    run_helper generate /dev/null "${@:2}" ||
        die "the generator, given ${*:2}, $trouble"$'\n'"$(last_words generate)"
    copy_file "$work/generate.out" "$1"
}

# run_aside NAME INPUT SECONDS COMMAND...: a program that is not being judged. It sets its
# `ending`, as run.c words it, and if that is not ok, it fails with the `trouble` in plain words.
run_aside() {
    # shellcheck disable=SC2034
    local how clock kilobytes cpu signal # so that the judged run's stay as they are
    run_limited "$1" "$2" "$3" "$HELPER_MEMORY" "$HELPER_OUTPUT" "${@:4}"
    ending=$how
    if [ "$how" = exit-1 ] && python_has_crashed "$work/$1.err"; then ending=exception; fi
    case $ending in
    ok) return 0 ;;
    time | asleep) ending=time trouble="hangs, or takes over $3 s" ;;
    memory) trouble="takes over $HELPER_MEMORY MB" ;;
    output) trouble="prints over $HELPER_OUTPUT MB" ;;
    exception) trouble="crashed: an exception was not caught" ;;
    signal-*) trouble="crashed: ${how/-/ }: $signal" ;;
    *) trouble="failed: ${how/-/ }" ;;
    esac
    return 1
}

# Python then exits with 1, which from a checker would mean a wrong answer.
python_has_crashed() {
    [ -s "$1" ] && grep -aq 'Traceback (most recent call last):$' "$1"
}

# last_words NAME: the last line of that run's standard error.
last_words() {
    tail -n 1 "$work/$1.err" | visible 200
}

# judge INPUT: reads it, finds its answer, and runs the user's `command` once. Succeeds if it is
# accepted.
judge() {
    how="" verdict="not judged" reason="the checker has hung on an earlier case"
    ! $checker_has_hung || return
    if find_answer "$1"; then
        judge_command "$work/case.in" "$answer" "${command[@]}"
    else
        how="" verdict="not judged" reason=$no_answer
    fi
    [ "$verdict" = accepted ]
}

# judge_command INPUT ANSWER COMMAND...: both files are plain text, and have whole paths.
judge_command() {
    local text most_output=$USUAL_OUTPUT
    read_short_text text "$2" || most_output=$((USUAL_OUTPUT + 2 * $(wc -c <"$2") / MEGABYTE))
    run_limited run "$1" "$limit" "$memory_limit" "$most_output" "${@:3}"
    if [ "$how" != ok ] && java_is_out_of_memory; then how=memory; fi
    checker_said=""
    case $how in
    ok) check_output "$1" "$2" ;;
    time) verdict="time limit" reason="over $limit s" ;;
    asleep) verdict="time limit" reason="it sleeps, or waits for something" ;;
    memory) verdict="memory limit" reason="over $memory_limit MB" ;;
    output) verdict="wrong answer" reason="over $most_output MB of output" ;;
    *) verdict="runtime error" reason=${how/-/ }${signal:+: $signal} ;;
    esac
}

# Java's heap is full before its process reaches the limit.
java_is_out_of_memory() {
    [ "$kind" = java ] && grep -aq '^Exception in thread.*OutOfMemoryError' "$work/run.err"
}

# check_output INPUT ANSWER
check_output() {
    if compare "$1" "$work/run.out" "$2" && $needs_final_newline; then note_output_end "$2"; fi
}

# Prints the number that starts the last run's last line of standard error, if one does.
reported_positions() {
    local number='^[0-9]+(,[0-9]{3})*'
    [[ $(last_words run) =~ $number ]] || return 0
    sed 's/,//g; s/^0*\(.\)/\1/' <<<"${BASH_REMATCH[0]}"
}
