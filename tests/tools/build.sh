#!/usr/bin/env bash
# build.sh [--anew] TARGET: brings up to date the programs that a make target needs, or with --anew
# builds them all. Every solution, step and helper of every problem is built here, under .build/.
# `build.sh clean` removes them.
#
# A program that does not compile is left out, and its messages are kept. That stops only a tool
# that comes to run it, which calls need_built. So a half-written file holds up nothing else.
#
# Another make may be at work here too. So a program is built beside its place, and then renamed.
set -u
. tests/tools/project.bash
. tests/tools/judge/core.bash
. tests/tools/build/compile.bash
. tests/tools/build/freshness.bash
. tests/tools/build/top-level.bash

anew=false
if [ "$1" = --anew ]; then anew=true && shift; fi

target=$1 problems=$CHOSEN
sources=() programs=() ways=() # those that are to be built anew
required=()                    # the programs without which the target stops here

# want SOURCE PROGRAM WAY: compile.bash has the ways.
want() {
    if $is_required; then required+=("$2"); fi
    if ! $anew && is_fresh "$@"; then return; fi
    need_writable "${2%/*}"
    sources+=("$1") programs+=("$2") ways+=("$3")
}

need_writable() {
    [ -d "$1" ] || mkdir -p "$1" 2>/dev/null
    [ -w "$1" ] || die "Cannot write to $1: this checkout is read-only." \
        "Copy it to a folder of your own, and run make there."
}

# copy_at_once PROGRAM PLACE: what was there is replaced, and never written through.
copy_at_once() {
    cp "$1" "$1.$$.copy" && mv -f "$1.$$.copy" "$2"
}

# ---- The parts. All but the tools belong to the problem P, and are built in its `way`. ----

# They need POSIX. The solutions do not.
want_tools() {
    local is_required=true name
    if [[ ${OS:-} == Windows_NT || $OSTYPE == msys* ]]; then
        die "The judge and the tests run on Linux and macOS, so on Windows use WSL"
    fi
    for name in run check empty; do want "tests/tools/$name.c" ".build/$name" strict; done
    want tests/tools/visible.c .build/tools/visible strict
}

# want_solution FOLDER: a user's has two builds. One is for them to run, and the tools run the one
# that a judge would make.
want_solution() {
    [ -f "$P.c" ] || return 0
    if $complete; then
        want "$P.c" "$1/$P" strict
    else
        want "$P.c" "$1/$P" by-hand
        [ "$target" = all ] || want "$P.c" "$1/$AS_JUDGED/$P" as-judged
    fi
}

want_steps() {
    local step name
    for step in "tests/$P"/steps/*.c; do
        [ -f "$step" ] || continue
        name=${step##*/}
        want "$step" ".build/$P/steps/${name%.c}" "$way"
    done
}

# want_helpers NAME...: the build of one whose source has gone goes too.
want_helpers() {
    local name helper_source
    for name; do
        if find_helper "$P" "$name"; then
            want "$helper_source" ".build/$P/$name" "$way"
        elif [ "$name" = check ]; then
            without_a_checker+=" $P"
        elif [ -e ".build/$P/$name" ]; then
            forget ".build/$P/$name"
            rm -f "$(messages_of ".build/$P/$name")"
        fi
    done
}

# shellcheck disable=SC2086
want_what_the_target_runs() {
    want_solution "$BIN"
    case $target in
    demo) $complete || needs_tools=true ;;
    picture) want_steps ;;
    steps) want_steps && want_helpers check reference validate ;;
    try) want_helpers $HELPERS ;;
    bench | stress) want_helpers check reference generate validate replay lp ;;
    helpers | check* | sanitize) want_steps && want_helpers $HELPERS replay lp ;;
    esac
    [ "$target" != sanitize ] || want_solution "$SANITIZED"
}

# ---- From the plan to the programs. ----

plan() {
    local P way is_required needs_tools=true
    if matches "$target" "all demo fuzz"; then needs_tools=false; fi
    for P in $problems; do
        complete=false way=as-judged is_required=false
        if is_complete "$P" 2>/dev/null; then complete=true way=strict; fi
        case $target in
        all | helpers) is_required=true ;;
        check* | sanitize) is_required=$complete ;; # or else most tests would fail for it
        esac
        want_what_the_target_runs
    done
    if $needs_tools; then want_tools; fi
}

# build_one INDEX: in a worker, with a work folder of its own.
build_one() (
    local source=${sources[$1]} program=${programs[$1]} way=${ways[$1]} work=$work/$1
    local draft=$program.$$
    trap 'rm -f "$draft".*' EXIT
    watch_for_saves "$source" "$draft.start"
    if (compile "$draft.new") >"$draft.log" 2>&1 </dev/null; then
        mv -f "$draft.log" "$(messages_of "$program")"
        install_build "$draft.new" "$source" "$program" "$way"
    else
        echo "$source does not build" >>"$draft.log"
        mv -f "$draft.log" "$(messages_of "$program")"
        forget "$program"
    fi
)

build_all() {
    local i
    ((${#programs[@]})) || return 0
    [[ $target != check* ]] || echo "# Building the solutions and the test helpers"
    make_work_folder
    start_workers build_one ${#programs[@]}
    wait
    for i in "${!programs[@]}"; do
        [[ -x ${programs[i]} && ($target == all || ${ways[i]} == strict) ]] || continue
        cat "$(messages_of "${programs[i]}")" >&2 # its warnings
    done
}

# A problem with no checker of its own gets the one that compares lines.
hand_out_the_checker() {
    local problem
    [ -x .build/check ] || return 0
    for problem in $without_a_checker; do
        cmp -s .build/check ".build/$problem/check" && continue
        need_writable ".build/$problem"
        distrust ".build/$problem/check"
        copy_at_once .build/check ".build/$problem/check"
    done
}

say_what_is_passed_over() {
    local problem
    for problem in ${P:-$PROBLEMS}; do
        [ -f "$problem.c" ] || echo "# $problem is passed over, since there is no $problem.c." \
            "make try judges a program for it."
    done
}

case $target in
clean)
    remove_from_top_level
    exec rm -rf .build
    ;;
sanitized-reference) # no make target: the tools ask for it when they come to need it
    is_required=false
    find_helper "$P" reference && want "$helper_source" "$SANITIZED_REFERENCES/$P" as-judged
    build_all
    exit
    ;;
try) problems=${P:-} ;;
helpers) problems=${P:-$PROBLEMS} ;;
all | demo | steps | picture) [ -z "${P:-}" ] || say_what_is_passed_over ;;
portability | fuzz) problems="" && say_what_is_passed_over ;; # they build for themselves
*) say_what_is_passed_over ;;
esac
without_a_checker="" status=0
plan
build_all
hand_out_the_checker
copy_to_top_level || status=1
need_built ${required[@]+"${required[@]}"}
((status == 0)) || exit 2
