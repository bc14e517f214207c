# shellcheck shell=bash
# The judge's one way to run a program, and its one way from an input to a verdict.
# Sets: the limits `limit`, `memory_limit` and `stack`. Of the last run: `how` it ended, its
#       `clock`, `cpu` and `kilobytes`, its `verdict` with its `reason`, and $work/run.*.

MEGABYTE=1048576
USUAL_OUTPUT=16 # megabytes

HELPER_SECONDS=10
HELPER_MEMORY=4096 # megabytes
HELPER_OUTPUT=256  # megabytes

NO_ROOM="the disk under ${TMPDIR:-/tmp} may be full"

cpu=0
without_file="" with_file="" # the programs that are known to be run best that way, each as <PATH>

# set_limits SECONDS: those and the problem's megabytes, unless TL and ML say otherwise. The stack,
# in kilobytes, gets as much of the memory as the system allows.
set_limits() {
    limit=${TL:-$1} memory_limit=${ML:-$megabytes} stack=$(ulimit -H -s)
    need_seconds TL "$limit"
    need_megabytes ML "$memory_limit"
    [ "$stack" != unlimited ] && ((stack < memory_limit * 1024)) || stack=$((memory_limit * 1024))
}

# find_written NAME: sets `written` to a file that the last run has left in its folder, or fails.
find_written() {
    local path paths
    shopt -s dotglob
    paths=("$work/$1"/*)
    shopt -u dotglob
    for path in "${paths[@]}"; do
        written=${path##*/}
        if [[ -L $path || (-e $path && $written != "$P.in") ]]; then return; fi
    done
    written=""
    return 1
}

# prepare_folder NAME INPUT: $work/NAME then holds just the input, as PROBLEM.in, since a program
# may open it by that name.
prepare_folder() {
    local run=$work/$1 written
    if find_written "$1" || [[ ! -f $run/$P.in || ! -w $run/$P.in ]]; then
        rm -rf "$run" && mkdir "$run" || return
    fi
    copy_file "$2" "$run/$P.in"
}

# run_limited NAME INPUT SECONDS MEGABYTES OUTPUT-MEGABYTES COMMAND...: in that folder, and into
# $work/NAME.out and NAME.err. Many a program writes to PROBLEM.out if it finds PROBLEM.in, and only
# otherwise to standard output. Once one has shown that, it is offered no file.
run_limited() {
    local written
    run_once "$@"
    [[ $how == ok && ! -s $work/$1.out && $with_file$without_file != *"<$6>"* ]] || return 0
    find_written "$1" && prints_without_file "$@" || return 0
    without_file+="<$6>"
    run_once "$@"
}

# The same arguments. A program that ends well and is still silent may just have nothing to say.
prints_without_file() {
    local how clock kilobytes cpu signal without_file="<$6>"
    run_once probe "${@:2}"
    [ "$how" = ok ] || with_file+="<$6>"
    [[ $how == ok && -s $work/probe.out ]]
}

# The same arguments. The shell acts on a signal only while it waits, so the program is a job. Its
# result is written last, so a disk that has cut its output short has no room for that.
run_once() {
    local run=$work/$1 given=$work/$1/$P.in
    if prepare_folder "$1" "$2" && : >"$run.err"; then
        if [[ $without_file == *"<$6>"* ]]; then mv "$given" "$run.in" && given=$run.in; fi
        (
            cd "$run" && ulimit -S -s "$stack" &&
                exec "$BUILD/run" -m "$4" "$3" "$5" "$given" "$run.out" "${@:6}"
        ) >"$run.result" 2>>"$run.err" &
        wait $! || die "$6 could not be run: $(cat "$run.err")"
        read -r how clock kilobytes cpu signal <"$run.result" && return
    fi
    how=no-room
    rm -rf "$run" "$run.out"
}

# run_helper HELPER INPUT [ARGUMENT...]: one of the problem's, into $work/HELPER.out and .err.
run_helper() {
    need_built "$BUILD/$P/$1"
    run_aside "$1" "$2" "$HELPER_SECONDS" "$BUILD/$P/$1" "${@:3}"
}

# run_generator ARGUMENT...: the input is then $work/generate.out.
run_generator() {
    run_helper generate /dev/null "$@" ||
        die "the generator, given $*, $trouble"$'\n'"$(last_words generate)"
}

# run_aside NAME INPUT SECONDS COMMAND...: a program that is not being judged. It sets its `ending` as
# run.c words it. If that is not ok, it fails with the `trouble` in plain words.
run_aside() {
    # shellcheck disable=SC2034
    local how clock kilobytes cpu signal # so that the judged run's stay as they are
    run_limited "$1" "$2" "$3" "$HELPER_MEMORY" "$HELPER_OUTPUT" "${@:4}"
    ending=$how
    if [[ $how == exit-1 || $how == signal-* ]]; then look_for_exception "$work/$1.err"; fi
    case $ending in
    ok) return 0 ;;
    time | asleep) ending=time trouble="hangs, or takes over $3 s" ;;
    memory) trouble="runs out of memory" ;;
    recursion) trouble="recurses too deeply" ;;
    no-room) trouble="could not be run: $NO_ROOM" ;;
    output) trouble="prints over $HELPER_OUTPUT MB" ;;
    exception) trouble="crashed: an exception was not caught" ;;
    signal-*) trouble="crashed: ${how/-/ }: $signal" ;;
    *) trouble="failed: ${how/-/ }" ;;
    esac
    return 1
}

# look_for_exception ERRORS: Python then exits with 1, which from a checker would mean a wrong
# answer. A table or a recursion that is far too large is refused before it reaches any limit.
look_for_exception() {
    [ -s "$1" ] || return 0
    if grep -aEq '^[a-z._]*[A-Za-z]*MemoryError|std::bad_alloc' "$1"; then
        ending=memory
    elif grep -aq '^RecursionError' "$1"; then
        ending=recursion
    elif grep -aq 'Traceback (most recent call last):$' "$1"; then
        ending=exception
    fi
}

# has_run_out: of time or memory, on the last run aside.
has_run_out() {
    [[ $ending == time || $ending == memory || $ending == recursion ]]
}

# last_words NAME: the last line of that run's standard error.
last_words() {
    tail -n 1 "$work/$1.err" | visible 200
}

# words_of NAME: all that it has printed, up to a screenful.
words_of() {
    cat "$work/$1.out" "$work/$1.err" | visible 2000 | head -n 40
}

# read_sanitizer_report ERRORS SOURCE: sets the caller's `what`, and its `line` in that source. It
# fails if there is no report.
read_sanitizer_report() {
    local report start=':[0-9]+:[0-9]+: runtime error: |ERROR: AddressSanitizer: '
    report=$(grep -a -m 1 -A 60 -E "$start" "$1") || return
    what=$(sed -E -e 's/.*runtime error: //' \
        -e 's/.*ERROR: (AddressSanitizer: [^ ]*).*/\1/' \
        -e 's/SEGV$/&, a bad pointer/' -e q <<<"$report")
    line=$(grep -aoE -m 1 "(^|[ /])${2##*/}:[0-9]+" <<<"$report")
    line=${line##*:}
}

# judge INPUT: reads it, finds its answer, and runs the user's `command` once. Succeeds if it is
# accepted.
judge() {
    how="" verdict="not judged" reason="the checker has hung on an earlier case"
    ! $checker_has_hung || return
    read_case "$1" || { reason=$no_answer && return 1; }
    find_answer "$1"
    judge_command "$work/case.in" "$answer" "${command[@]}"
    weigh_verdict "$1" "$work/case.in"
    [ "$verdict" = accepted ]
}

# weigh_verdict CASE INPUT: a wrong answer is only as sure as its oracle. Where nobody knows which
# side is right, the verdict is a disagreement.
weigh_verdict() {
    if [[ $how == ok && $verdict != accepted && $oracle == reference ]] && ! reference_stands; then
        find_answer "$1"
        check_output "$2" "$answer"
    fi
    if [[ $how == ok && $verdict == "wrong answer" ]] && ! $complete; then
        if [[ $oracle == solver || ($oracle == reference && -n $reference_doubt) ]]; then
            disagree "your program and $oracle_name disagree"
        elif [[ $oracle == stored ]] && may_be_mistyped "$2"; then
            disagree "your program agrees with the reference solver, but the stored answer differs"
        fi
    fi
    if [[ $verdict == "wrong answer" && -n $oracle_name && $answer_remark != *"judged by"* ]]; then
        answer_remark="; judged by $oracle_name$answer_remark"
    fi
    [ -n "$answer" ] || excuse_bad_input
}

# disagree WHAT-WAS-SEEN
disagree() {
    verdict=disagreement reason="$1, and either may be wrong${reason:+: $reason}"
}

# may_be_mistyped INPUT: its stored answer. That is not asked for a program that has failed several.
may_be_mistyped() {
    ((rejected < FEW_CASES)) && in_trial sides_with_the_program "$1" "$work/run.out"
}

is_undecided() {
    [[ $verdict == "not judged" || $verdict == disagreement ]]
}

# An input that is not legal, and that nothing can answer, may be no input for this problem at all.
excuse_bad_input() {
    local input
    [ "$verdict" = "not judged" ] || find_legal_form ||
        reason="$no_answer; your program's $verdict ($reason) does not count" verdict="not judged"
}

# judge_command INPUT ANSWER COMMAND...: both files are plain text, and have whole paths. With ""
# for the answer, a crash or a limit is still a verdict. `how` is empty if nothing could be run.
judge_command() {
    local text most_output=$USUAL_OUTPUT
    if [ -z "$2" ]; then
        most_output=$HELPER_OUTPUT
    elif ! read_short_text text "$2"; then
        most_output=$((USUAL_OUTPUT + 2 * $(wc -c <"$2") / MEGABYTE))
    fi
    run_limited run "$1" "$limit" "$memory_limit" "$most_output" "${@:3}"
    if [[ $how != ok && $how != no-room ]] && java_is_out_of_memory; then how=memory; fi
    checker_said=""
    case $how in
    ok) check_output "$1" "$2" ;;
    no-room) how="" verdict="not judged" reason="it could not be run: $NO_ROOM" ;;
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
    if [ -z "$2" ]; then
        verdict="not judged" reason=$no_answer
    elif compare "$1" "$work/run.out" "$2" && $needs_final_newline; then
        note_output_end "$2"
    fi
}

# Prints the number that starts the last run's last line of standard error, if one does.
reported_positions() {
    local number='^[0-9]+(,[0-9]{3})*'
    [[ $(last_words run) =~ $number ]] || return 0
    sed 's/,//g; s/^0*\(.\)/\1/' <<<"${BASH_REMATCH[0]}"
}
