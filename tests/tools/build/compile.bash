# shellcheck shell=bash
# For build.sh: from one `source` to its `program`, in one of three ways.
#
#   strict      A complete problem's C, and the tools': as strict C99, with no ONLINE_JUDGE.
#   as-judged   A user's code: just as the judge builds SRC, with ONLINE_JUDGE.
#   by-hand     The same without ONLINE_JUDGE, for the copy of NAME.c that its author runs.
#
# CFLAGS takes the place of the usual options for C. C++ and Python are always as-judged.

STRICT_OPTIONS="-O2 -Wall -std=c99 -Wextra -pedantic"

# For a user's reference, whose 1 << n would give rubbish for n = 40. This needs no runtime library.
# All of -fsanitize=shift would stop harmless C, such as -3 << 1.
TRAP=(-fsanitize=shift-exponent -fsanitize-undefined-trap-on-error)

# choose_options SOURCE PROGRAM WAY: sets `options`, a line of shell as it would be in a Makefile.
choose_options() {
    options=$USUAL_OPTIONS
    if [[ $1 == *.c ]]; then
        [ "$3" != strict ] || options=$STRICT_OPTIONS
        options="${CPPFLAGS:-} ${CFLAGS:-$options} ${LDFLAGS:-}"
    fi
    [[ $2 != "$SANITIZED"/* ]] || options+=" $SANITIZE"
}

# list_option_files: sets `option_files` to those that the `options` name, as LDFLAGS=util.o does.
list_option_files() {
    local word words
    eval "words=($options)"
    option_files=()
    for word in ${words[@]+"${words[@]}"}; do
        if [ -f "$word" ]; then option_files+=("$word"); fi
    done
}

# compile EXECUTABLE: it leaves in $work/uses the files that the compiler has read, as a rule for make.
compile() {
    local options option_files
    executable=$1
    choose_options "$source" "$program" "$way"
    list_option_files
    ((${#option_files[@]} == 0)) || options="-x none $options" # they need not be in C
    eval "c_options=($options)"
    c_options+=(-MD -MF "$work/uses")
    if [[ $source == *.c && $way == strict ]]; then
        # shellcheck disable=SC2086
        $CC -o "$executable" "$source" "${c_options[@]}" -lm
    else
        compile_as_the_judge_does
    fi
}

# C and C++ are compiled where they are, so that a debugger finds their source.
compile_as_the_judge_does() {
    local folder compiler file=$source harness="" judge_line="" status=0
    folder=$(dirname "$source")
    [ "$way" != by-hand ] || unset ONLINE_JUDGE
    choose_language
    if [ "$kind" = py ]; then
        file=$work/solution.py && cp "$source" "$file"
    elif [[ $source == tests/*/reference.* && $program != "$SANITIZED"/* ]]; then
        if [ "$kind" = c ]; then compiler=$CC; else compiler=$CXX; fi
        ! takes "$compiler" "${kind/cpp/c++}" "${TRAP[@]}" || c_options+=("${TRAP[@]}")
    fi
    "$builder" >"$work/build.log" 2>&1 || status=1
    show_compiler_messages
    if ((status == 0)) && [ "$kind" = py ]; then write_python_starter; fi
    return $status
}

# The program is a script that starts the source where it is, beside its modules. With a fixed
# PYTHONHASHSEED, a set of strings has one order, so that one seed gives one input.
write_python_starter() {
    local word
    {
        printf '#!/bin/sh\nexport ONLINE_JUDGE=true PYTHONHASHSEED=0\nexec'
        for word in "${python[@]}" -B; do printf ' %s' "$(as_shell_word "$word")"; done
        # shellcheck disable=SC2016
        printf ' "${0%%/*}"/../../%s "$@"\n' "$(as_shell_word "$source")"
    } >"$executable"
    chmod +x "$executable"
}
