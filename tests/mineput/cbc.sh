#!/usr/bin/env bash
# cbc.sh [SECONDS=30] < BOARD   Prints the answer if the solver CBC proves it in that time.
program=$(mktemp -d)/board.lp
trap 'rm -r "${program%/*}"' EXIT
"${0%/*}/../../.build/mineput/lp" >"$program" &&
    cbc "$program" seconds "${1:-30}" solve |
    awk '
        /^Result - Optimal solution found/ { proved = 1 }
        proved && /^Objective value/ { print int($3 + 0.5) }
        END { exit !proved }'
