# shellcheck shell=bash disable=SC2034
complete=true
seconds=2
random_cases=45
method=getMines
judge_line="g++ -std=c++17 -W -Wall -Wno-sign-compare -O2 -s -pipe"
crafted="slow*"
at_the_limits="limit-* *22* *2x11 *3x7 *7x3"
lesson_case=large/six-by-six picture_case=picture
variants="transposed mirrored raised"
# The statement writes a board as {"3.4", "..1"}. Whatever follows that is no part of it.
in_judge_form() {
    without_padding | awk '
        NF { text = text $0 "\n" }
        END {
            gap = "[ \t\n]*"
            row = gap "\"[.0-9]+\"" gap
            if (match(text, "^[{]" row "(," row ")*,?" gap "[}]")) {
                text = substr(text, 1, RLENGTH)
                gsub(/[^.0-9]+/, "\n", text)
                text = substr(text, 2)
            }
            printf "%s", text
        }'
}
tidy_answer() { without_padding | without_blank_lines; }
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
