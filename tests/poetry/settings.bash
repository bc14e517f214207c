# shellcheck shell=bash disable=SC2034
complete=true
seconds=1
random_cases=60
judge_line="gcc -std=c11 -O2 -static -fno-asm -DONLINE_JUDGE"
crafted="slow*"
at_the_limits="limit-* 10000-letters ten-games slow-9"
lesson_case=no-trap picture_case=picture
out_of_reach="1:slow-for-minimax*"
variants="renamed shuffled"
# Only a string's ends matter, so one that is too long for the steps loses its middle.
in_judge_form() {
    without_padding | awk '
        length($0) > 10000 { $0 = substr($0, 1, 1) substr($0, length($0)) }
        NF { print tolower($0) }'
}
tidy_answer() { without_padding | without_blank_lines; }
workloads() {
    workload slowest-9 reference
    workload slow-9 reference
    workload "longest strings" reference generate longest
    workload "20,000 small" reference generate many
    workload large/slow-16 reference
    workload large/slow-32 -
    workload large/balanced-32 -
    workload large/cyclic-32 -
    workload large/slowest-32 -
}
