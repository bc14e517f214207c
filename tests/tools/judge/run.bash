# shellcheck shell=bash
# The judge's one way to run a program.
# Sets: the limits `limit`, `memory_limit` and `stack`. Of the last run: `how` it ended, its
#       `clock`, `cpu` and `kilobytes`, and $work/run.*.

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
    echo "$written" >"$work/$1.instead"
    run_once "$@"
}

# note_empty_folder NAME WHO: for a failure, if the program that runs under that name has shown it.
note_empty_folder() {
    [ -f "$work/$1.instead" ] || return 0
    note "$2 was judged in an empty folder. Where it found $P.in, it printed nothing, but
wrote the file $(<"$work/$1.instead"). The judge reads only standard output."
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
    # Python exits with 1 on an exception, which from a checker would mean a wrong answer.
    if [[ $how == exit-1 ]] && grep -aq 'Traceback (most recent call last):$' "$work/$1.err"; then
        ending=exception
    fi
    case $ending in
    ok) return 0 ;;
    time | asleep) ending=time trouble="hangs, or takes over $3 s" ;;
    memory) trouble="runs out of memory" ;;
    no-room) trouble="could not be run: $NO_ROOM" ;;
    output) trouble="prints over $HELPER_OUTPUT MB" ;;
    exception) trouble="crashed: an exception was not caught" ;;
    signal-*) trouble="crashed: ${how/-/ }: $signal" ;;
    *) trouble="failed: ${how/-/ }" ;;
    esac
    return 1
}

# has_run_out: of time or memory, on the last run aside.
has_run_out() {
    [[ $ending == time || $ending == memory ]]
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
# fails if there is no report. AddressSanitizer names the fault best in its summary, if it gets that far.
read_sanitizer_report() {
    local report heading=':[0-9]+:[0-9]+: runtime error: |(ERROR|SUMMARY): AddressSanitizer: '
    report=$(grep -a -m 1 -A 60 -E "$heading" "$1") || return
    what=$(grep -aE "$heading" "$1" | tail -n 1 | sed -E -e 's/.*runtime error: //' \
        -e 's/.*(AddressSanitizer: [^ ]*).*/\1/' \
        -e 's/SEGV$/&, a bad pointer/')
    line=$(grep -aoE -m 1 "(^|[ /])${2##*/}:[0-9]+" <<<"$report")
    line=${line##*:}
}

# The sanitizers make frames and blocks larger, so such a report may show no mistake.
is_for_want_of_room() {
    [[ $what == *stack-overflow || $what == *out-of-memory ]]
}

# Prints the number that starts the last run's last line of standard error, if one does.
reported_positions() {
    local number='^[0-9]+(,[0-9]{3})*'
    [[ $(last_words run) =~ $number ]] || return 0
    sed 's/,//g; s/^0*\(.\)/\1/' <<<"${BASH_REMATCH[0]}"
}
