# shellcheck shell=bash disable=SC2034
# A problem's settings.bash, which tests/README.md and LESSONS.md describe. It is a user's own bash,
# and may use any name. So it runs only in a subshell, which hands back the settings and no more.

DEFAULT_SECONDS=1
DEFAULT_MEGABYTES=256

SETTINGS="seconds megabytes tolerance ignore random_cases complete judge_line judge_name method
    needs_final_newline crafted at_the_limits all_inputs_stored lesson_case picture_case
    out_of_reach special_inputs variants fuzz_edit"
FILTERS="invariant in_judge_form tidy_answer" # the settings that are functions, but for workloads

default_settings() {
    seconds=$DEFAULT_SECONDS megabytes=$DEFAULT_MEGABYTES tolerance="" ignore="" complete=false
    judge_line="" variants="" special_inputs=""
    lesson_case=sample picture_case=sample out_of_reach="" judge_name="The judge" method=""
    crafted="" at_the_limits="" all_inputs_stored=false random_cases=90
    needs_final_newline=false fuzz_edit=""
}

# with_settings PROBLEM CODE [ARGUMENT...]: runs that code where the file's variables and functions
# are. The code is text, since the file may have taken the name of any function of ours.
with_settings() {
    (read_settings_and_run "$@")
}

# The same, for a caller that is a subshell. The file may name its limits as make does, TL and ML.
read_settings_and_run() {
    trap - DEBUG ERR # bats would trace each line
    set +e
    TL="" ML=""
    default_settings
    # shellcheck disable=SC2086
    unset -f $FILTERS
    if is_plain "tests/$1/settings.bash"; then
        # shellcheck source=/dev/null
        . "tests/$1/settings.bash"
    elif [ -f "tests/$1/settings.bash" ]; then
        eval "$(as_plain_text "tests/$1/settings.bash")"
    fi </dev/null >/dev/null
    seconds=${TL:-$seconds} megabytes=${ML:-$megabytes}
    eval "shift 2; $2"
}

# Code that prints the variables that its arguments name, as lines of bash.
# shellcheck disable=SC2016
HAND_BACK='while (($#)); do builtin printf "%s=%q\n" "$1" "${!1-}"; shift; done'

# load_settings PROBLEM: the defaults, then the problem's own. A filter of its own goes back to the
# subshell each time, so that it can use the file's variables.
# shellcheck disable=SC2086
load_settings() {
    local values name code="$HAND_BACK; builtin echo; declare -F $FILTERS"
    values=$(read_settings_and_run "$1" "$code" $SETTINGS) || true
    [ -n "$values" ] || die "tests/$1/settings.bash stops before its end"
    eval "${values%$'\n\n'*}"
    for name in complete all_inputs_stored needs_final_newline; do # these are run, as commands
        [[ ${!name} == true || ${!name} == false ]] ||
            die "tests/$1/settings.bash: $name must be true or false, not '${!name}'"
    done
    settings_of=$1
    for name in $FILTERS; do
        if [[ $values == *$'\n'$name* ]]; then
            eval "$name() { call_setting $name \"\$@\"; }"
        else
            eval "$name() { cat; }"
        fi
    done
}

# call_setting COMMAND...: one that the last settings to be loaded define.
call_setting() {
    # shellcheck disable=SC2016
    with_settings "$settings_of" '"$@"' "$@"
}

is_complete() {
    # shellcheck disable=SC2016
    with_settings "$1" '[ "$complete" = true ]'
}

# read_settings_text PROBLEM: sets the caller's `text`.
read_settings_text() {
    local file=tests/$1/settings.bash
    if is_plain "$file"; then text=$(<"$file"); else text=$(as_plain_text "$file"); fi
}
