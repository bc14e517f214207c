#!/usr/bin/env bash
# `make demo [P=PROBLEM]`: shows each sample, and what the solution prints for it.
set -u
. tests/tools/project.bash
. tests/tools/judge/core.bash

# A user's solution runs as the judge runs it. The four need no helper, so they run on Windows too.
run_solution() {
    if $complete; then
        "$solver" <"$work/sample"
    else
        solve solver "$work/sample" "$HELPER_SECONDS" || die "$no_answer"
        cat "$work/solver.out"
    fi
}

# In a subshell, so that one problem's trouble keeps no other from being shown.
show_samples() (
    load_settings "$P"
    set_limits "$HELPER_SECONDS"
    need_solver
    list_samples "$P"
    for input in "${inputs[@]}"; do
        echo "== $input"
        as_plain_text "$input" | tee "$work/sample"
        echo "-- $P.c prints"
        run_solution || exit
        echo
    done
)

status=0
make_work_folder
for P in $CHOSEN; do show_samples || status=$?; done
exit $status
