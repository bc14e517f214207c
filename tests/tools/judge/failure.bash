# shellcheck shell=bash
# The judge's job when a case fails: to keep the most telling failure, and to show it.
# Sets: `failed_name`, `failed_verdict` and the `failed_oracle` that it rests on, for $work/failure.in;
#       whether that `is_cut_down`; and `crashed`, for crash.in.

CRASH_LINES=16       # of standard error: a message with its frames
DEBUGGING_LINES=5    # of standard error, where there was no crash
LONGEST_MESSAGE=2000 # characters

failed_verdict="" failed_oracle="" failure_is_large=false is_cut_down=false crashed=""

has_failed() {
    [ -n "$failed_verdict" ]
}

# A large failure is past the judge's limits, or has outrun a solver. It has no answers to be cut down
# by, so any other will take its place.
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

# is_more_telling INPUT: than the failure that is kept? A wrong answer or a crash is sure, so it goes
# before a disagreement. Then comes a time limit, which says less and is slow to try again, and last
# what is not judged. Otherwise the smaller input does.
is_more_telling() {
    has_small_failure || return 0
    case $verdict/$failed_verdict in
    "$verdict/$verdict") is_smaller "$1" ;;
    "not judged/"*) return 1 ;;
    *"/not judged" | *"/time limit") return 0 ;;
    "time limit/"* | disagreement/*) return 1 ;;
    */disagreement) return 0 ;;
    *) is_smaller "$1" ;;
    esac
}

# set_aside_case NAME: as $work/NAME.in and NAME.answer. An answer file is NAME.ans too, to be kept,
# unless it is beside the kept input already. A solver's answer would pass for a second opinion.
set_aside_case() {
    rm -f "$work/$1".{answer,ans}
    cp "$work/case.in" "$work/$1.in"
    [ -z "$answer" ] || cp "$answer" "$work/$1.answer"
    [[ -n $oracle && -n $answer_file ]] || return 0
    is_kept_input "${answer_file%.*}.in" || cp "$work/answer" "$work/$1.ans"
}

# keep_failure NAME: the last run, which was not accepted. A file that only lacks an answer is no
# failure, but a random input would be lost.
keep_failure() {
    if [[ -z $how || ($verdict == "not judged" && -z $oracle$random_size) ]]; then
        return 0
    elif [[ $verdict == "runtime error" && -z $crashed ]]; then
        crashed="$1: $reason"
        cp "$work/case.in" "$work/crash.in"
        cp "$work/run.err" "$work/crash.err"
    fi
    if is_more_telling "$work/case.in"; then replace_failure "$1"; fi
}

# replace_failure NAME: with the last run.
replace_failure() {
    local written
    failed_name=$1 failed_verdict=$verdict failed_reason=$reason
    failed_oracle="" failed_by=$oracle_name failure_is_large=$is_outrun
    [[ $verdict == *limit || $verdict == "runtime error" ]] || failed_oracle=$oracle
    set_aside_case failure
    note_empty_folder run "Your program"
    mv "$work/run.out" "$work/failure.out"
    mv "$work/run.err" "$work/failure.err"
    if [ "$failed_oracle" = reference ]; then
        cp "$work/reference.out" "$work/failure.reference.out"
        cp "$work/reference.err" "$work/failure.reference.err"
    fi
    printf %s "${checker_said:+$checker_said$'\n'}" >"$work/failure.said"
    if [[ $how == ok && ! -s $work/failure.out && -z $harness ]] && find_written run; then
        failed_reason+="
Your program printed nothing, but wrote the file $written. The judge reads only standard output."
    fi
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
    if [ "$failed_verdict" = "wrong answer" ] && $is_kept && offers "$P" --explain; then
        is_the_solution || note "To see a right answer worked out, run $solution --explain $FAILED/$P.in"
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
    titles=("expected${failed_by:+, from $failed_by}" actual)
    [ "$failed_verdict" != disagreement ] || titles=("$failed_by prints" "your program prints")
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
