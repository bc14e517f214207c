# shellcheck shell=bash disable=SC2034
complete=true
seconds=2
random_cases=45
method=getMines
judge_line="g++ -std=c++17 -W -Wall -Wno-sign-compare -O2 -s -pipe"
lesson_case=large/six-by-six picture_case=picture
variants="transposed mirrored raised"
# The statement writes a board as {"3.4", "..1"}. Whatever follows that is no part of it.
in_judge_form() {
    LC_ALL=C sed '/}/{ s/}.*//; q; }' | LC_ALL=C tr -cs '.0-9' '\n' | sed '/^$/d'
}
workloads() {
    workload slowest-22-cells reference
    workload all-blank-2x11 reference
    for name in expert-16x30 lattice-22x22 tiles-20x20; do
        workload "large/$name" -
    done
    for name in tight loose-bound diagonals lattice-of-twos lattice-of-threes twos-and-threes; do
        workload "large/$name-100x22" -
    done
}
