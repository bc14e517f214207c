# shellcheck shell=bash
# The judge's job when a case fails: to keep the most telling failure, and to show it.
# Sets: `failed_name` and `failed_verdict`, for $work/failure.in; `crashed`, for crash.in.

CRASH_LINES=16       # of standard error: a message with its frames
DEBUGGING_LINES=5    # of standard error, where there was no crash
LONGEST_MESSAGE=2000 # characters

failed_verdict="" failure_is_large=false crashed=""

has_failed() {
    [ -n "$failed_verdict" ]
}

# A failure past the judge's limits, or past the reference solver's reach, has no answers to be cut
# down by. Any other will take its place.
call_failure_large() {
    failure_is_large=true
}

has_small_failure() {
    has_failed && ! $failure_is_large
}

# Is this input shorter than the failure, or as long and earlier in the alphabet?
is_smaller() {
    local new old new_size old_size
    if read_short_text new "$1"; then new_size=${#new}; else new_size=$(wc -c <"$1"); fi
    if read_short_text old "$work/failure.in"; then
        old_size=${#old}
    else
        old_size=$(wc -c <"$work/failure.in")
    fi
    ((new_size < old_size)) || { ((new_size == old_size)) && [[ $new < $old ]]; }
}

# is_more_telling INPUT: than the failure that is kept? A wrong answer or a crash goes before
# a time limit, which says less and is slow to try again. What is undecided comes last. Otherwise
# the smaller input does.
is_more_telling() {
    has_small_failure || return 0
    case $verdict/$failed_verdict in
    "$verdict/$verdict") is_smaller "$1" ;;
    disagreement/* | "not judged/"*) return 1 ;;
    */disagreement | *"/not judged") return 0 ;;
    "time limit/"*) return 1 ;;
    *"/time limit") return 0 ;;
    *) is_smaller "$1" ;;
    esac
}

# set_aside_case NAME: as $work/NAME.in and NAME.answer. If that came from a file, it is NAME.ans too,
# to be kept. A solver's answer is not, since it would pass for a second opinion. Nor is one that is
# beside the kept input already.
set_aside_case() {
    rm -f "$work/$1".{answer,ans}
    cp "$work/case.in" "$work/$1.in"
    [ -z "$answer" ] || cp "$answer" "$work/$1.answer"
    [[ $oracle == stored || $oracle == file ]] || return 0
    is_kept_input "${answer_file%.*}.in" || cp "$answer" "$work/$1.ans"
}

# keep_failure NAME: the last run, which was not accepted. A file that only lacks an answer is no
# failure, but a random input would be lost.
keep_failure() {
    local written
    if [[ -z $how || ($verdict == "not judged" && -z $answer$random_size) ]]; then
        return 0
    elif [[ $verdict == "runtime error" && -z $crashed ]]; then
        crashed="$1: $reason"
        cp "$work/case.in" "$work/crash.in"
        cp "$work/run.err" "$work/crash.err"
    fi
    is_more_telling "$work/case.in" || return 0
    failed_name=$1 failed_verdict=$verdict failed_reason=$reason
    failure_is_large=false
    [ -z "$past_reach" ] || call_failure_large
    set_aside_case failure
    mv "$work/run.out" "$work/failure.out"
    mv "$work/run.err" "$work/failure.err"
    printf %s "${checker_said:+$checker_said$'\n'}" >"$work/failure.said"
    find_written run
    printf %s "$written" >"$work/failure.wrote"
    name_outputs >"$work/failure.titles"
}

# Prints a title for the last run's answer, and one for its output.
name_outputs() {
    if [[ $verdict == disagreement && ($oracle == solver || $oracle == reference) ]]; then
        printf '%s prints\n' "$oracle_name" "your program"
    else
        printf '%s\n' "expected${oracle_name:+, from $oracle_name}" actual
    fi
}

# Cutting down may go astray, so the failure as it was found can be put aside and taken back.
put_failure_aside() {
    aside_name=$failed_name aside_reason=$failed_reason
    mkdir "$work/aside"
    cp "$work"/failure.* "$work/aside"
}

take_failure_back() {
    failed_name=$aside_name failed_reason=$aside_reason
    rm -f "$work"/failure.*
    cp "$work/aside"/failure.* "$work"
}

# show_errors FILE LINES: its end.
show_errors() {
    [ -s "$1" ] || return 0
    echo "--- standard error, at its end"
    tail -c 1000000 "$1" | visible | awk -f tests/tools/judge/frames.awk |
        tail -n "$2" | as_source | visible "$LONGEST_MESSAGE"
}

show_warnings() {
    grep -a 'warning:' "$work/build.log" | head -n 10 | as_source >"$work/shown"
    [ -s "$work/shown" ] || return 0
    echo "--- compiler warnings"
    cat "$work/shown"
}

# The program may have put its answer in a file.
note_silence() {
    [ -s "$work/failure.wrote" ] || return 0
    note "Your program printed nothing, but wrote the file $(<"$work/failure.wrote").
The judge reads the answer from standard output, and from no file."
}

# note_default_limit WHAT SETTING VARIABLE DEFAULT VALUE: if nobody has chosen that limit.
note_default_limit() {
    local text
    [[ $5 == "$4" && -z ${!3:-} && -z $exercise ]] && ! $complete || return 0
    read_settings_text "$P"
    if grep -Eq "^([^#]*[[:space:];])?($2|$3)=" <<<"$text"; then return; fi
    note "That $1 limit is only the default. To use the problem's own, put $2= with its
number in tests/$P/settings.bash, or add $3= to this command."
}

# What may help to find the cause.
note_leads() {
    local solution=./$P
    cmp -s "$solution" "$BIN/$P" || solution=$BIN/$P
    if [[ $failed_verdict == "wrong answer" ]]; then
        if [[ ! -s $work/failure.out && -z $harness ]]; then note_silence; fi
        if $is_kept && offers "$P" --explain && ! is_the_solution; then
            note "To see a right answer worked out, run $solution --explain $FAILED/$P.in"
        fi
    elif [ "$failed_verdict" = "memory limit" ]; then
        note "The stack counts as memory, so endless recursion may be the cause."
    fi
    case $failed_verdict in
    "time limit") note_default_limit time seconds TL "$DEFAULT_SECONDS" "$limit" ;;
    "memory limit") note_default_limit memory megabytes ML "$DEFAULT_MEGABYTES" "$memory_limit" ;;
    esac
    if [ -n "$crashed" ] && ((stack < memory_limit * 1024)); then
        note "This system allows a stack of only $((stack / 1024)) MB, less than the memory limit."
    fi
}

report_failure() {
    local title="Failure as found" error_lines=$DEBUGGING_LINES files titles
    has_failed || return 0
    IFS=$'\n' read -r -d '' -a titles <"$work/failure.titles"
    files=("$work"/failure.{in,ans,answer,out} "${titles[@]}")
    if $is_cut_down; then title="Smallest failure found"; fi
    case $failed_verdict in
    *limit) files=("${files[@]:0:2}") ;;
    "wrong answer" | disagreement) failed_reason+=$(hint "$work"/failure.{out,answer}) ;;
    "runtime error") error_lines=$CRASH_LINES ;;
    esac
    printf '\n%s (%s): %s\n%s\n' "$title" "$failed_name" "$failed_verdict" "$failed_reason"
    [ ! -s "$work/failure.said" ] ||
        show "the checker says" "$work/failure.said" "$ONE_WHOLE" "$LONGEST_MESSAGE"
    keep_and_show "${files[@]}"
    [ ! -s "$work/failure.err" ] || keep_beside stderr "$work/failure.err"
    show_errors "$work/failure.err" "$error_lines"
    if [[ -n $crashed && $failed_verdict != "runtime error" ]]; then
        printf '\nIt also crashed, on %s\n' "$crashed"
        show_errors "$work/crash.err" "$CRASH_LINES"
    fi
    show_warnings
    note_leads
}
