# shellcheck shell=bash
# What `make steps` and `make picture` share: the input that a lesson's steps run on.

given=$(from_home "${IN:-}")
[ -z "$given" ] || [ -n "${P:-}" ] || die "IN needs P, the problem that it belongs to"
[[ -z $given${SRC:-} || -z ${P:-} ]] || { [ -n "$CHOSEN" ] && has "$P" steps; } ||
    die "$P has no lesson to run that with. make try judges a program for it."

has_steps() {
    has "$P" steps || { echo "$P has no steps" && false; }
}

# choose_input SETTING SECONDS: sets `named` to IN, or else to the stored case that the
# setting names. The steps read only the judge's own form, so `input` is a copy in that.
choose_input() {
    named=${given:-$(input_named "data/$P/${!1}")} input=$work/lesson.in
    [[ -n $given || -f $named ]] || die "$P's $1 is '${!1}', but there is no file $named"
    need_file "$named"
    named=$(as_stored "$P" "$named")
    as_plain_text "$named" | in_judge_form >"$input"
    [ -z "$given" ] || stop_if_refused "$2"
}

# stop_if_refused SECONDS: bad input gets the solution's message, since a step's own would not name
# the cause.
stop_if_refused() {
    local ending solver
    need_solver
    as_plain_text "$named" >"$work/given.in"
    ending=$(cd "$work" && "$BUILD/run" "$1" 0 given.in /dev/null "$solver" 2>errors)
    [[ $ending != exit-* ]] || die "$(cat "$work/errors")"
}
