# shellcheck shell=bash
# What `make steps` and `make picture` share: the input that a lesson's steps run on.

given=$(from_home "${IN:-}")
[ -z "$given" ] || [ -n "${P:-}" ] || die "IN needs P, the problem that it belongs to"

# choose_input PROBLEM SETTING SECONDS: sets `named` to IN, or else to the stored case that the
# setting names. The steps read only the judge's own form, so `input` is a copy in that.
choose_input() {
    named=${given:-$(input_named "data/$1/${!2}")} input=$work/lesson.in
    [[ -n $given || -f $named ]] || die "$1's $2 is '${!2}', but there is no file $named"
    need_file "$named"
    named=$(as_stored "$1" "$named")
    as_plain_text "$named" | in_judge_form >"$input"
    [ -z "$given" ] || stop_if_refused "$1" "$3"
}

# stop_if_refused PROBLEM SECONDS: bad input gets the solution's message, since a step's own
# would not name the cause.
stop_if_refused() {
    local ending
    as_plain_text "$named" >"$work/given.in"
    ending=$(program=$(full_path "$BIN/$1") && cd "$work" &&
        "$BUILD/run" "$2" 0 given.in /dev/null "$program" 2>errors)
    [[ $ending != exit-* ]] || die "$(cat "$work/errors")"
}
