# shellcheck shell=bash
# What `make steps` and `make picture` share: the input that a lesson's steps run on.

given=$(from_home "${IN:-}")
[ -z "$given" ] || [ -n "${P:-}" ] || die "IN needs P, the problem that it belongs to"

# choose_input PROBLEM SETTING: sets `named` to IN, or else to the stored case that the
# setting names. The steps read only the judge's own form, so `input` is a copy in that.
choose_input() {
    named=${given:-data/$1/${!2}.in} input=$work/lesson.in
    [[ -n $given || -f $named ]] || die "$1's $2 is '${!2}', but there is no file $named"
    need_file "$named"
    as_plain_text <"$named" | in_judge_form >"$input"
}

# solve_input PROBLEM SECONDS: runs our solution on the input as it was given, into
# $work/answer, and sets `how` that ended. Bad input stops here, since a step's own message
# would not name the cause.
solve_input() {
    "$BUILD/run" "$2" 256 "$named" "$work/answer" "$BIN/$1" >"$work/result" 2>"$work/errors"
    read -r how _ <"$work/result"
    case $how in
    ok | time | asleep | output) ;;
    *) die "$(cat "$work/errors")" ;;
    esac
}
