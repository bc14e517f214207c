#!/usr/bin/env bash
# `make fuzz [P=PROBLEM] [MINUTES=5]`: AFL++ feeds each program mutated input under
# AddressSanitizer and UBSan. A crash or a run of over 20 s is a finding.
set -u
. tests/tools/project.bash

minutes=${MINUTES:-5} status=0
need_whole_number MINUTES "$minutes"
command -v afl-fuzz >/dev/null || die "make fuzz needs AFL++ (on Debian: apt install afl++)"
unset ASAN_OPTIONS # AFL++ sets its own
export AFL_USE_ASAN=1 AFL_USE_UBSAN=1 AFL_QUIET=1 AFL_NO_UI=1 AFL_NO_AFFINITY=1
export AFL_SKIP_CPUFREQ=1 AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1 AFL_HANG_TMOUT=20000

# gather_seeds FOLDER: the samples, and the untidy and invalid cases. They are numbered, since names
# may repeat.
gather_seeds() {
    local seeds kind i
    list_samples "$problem"
    seeds=("${inputs[@]}")
    for kind in untidy invalid; do
        list_cases "data/$problem/$kind"
        seeds+=(${inputs[@]+"${inputs[@]}"})
    done
    for i in "${!seeds[@]}"; do cp "${seeds[i]}" "$1/$i"; done
}

for problem in $CHOSEN; do
    folder=.build/fuzz/$problem option=--explain
    offers "$problem" --explain || option=
    load_settings "$problem"
    rm -rf "$folder"
    mkdir -p "$folder/seeds"
    gather_seeds "$folder/seeds"
    sed "$fuzz_edit" "$problem.c" >"$folder/source.c"
    afl-clang-fast -O1 -g -o "$folder/program" "$folder/source.c" || exit 2
    echo "$problem: fuzzing for $minutes min"
    afl-fuzz -i "$folder/seeds" -o "$folder" -V $((60 * minutes)) -t 1000 \
        -- "$folder/program" ${option:+"$option"} >"$folder/log" 2>&1 ||
        die "AFL++ stopped; see $folder/log"
    grep -E '^(execs_done|saved_crashes|saved_hangs)' "$folder/default/fuzzer_stats"
    for finding in "$folder"/default/{crashes,hangs}/id*; do
        [ ! -f "$finding" ] || { echo "finding: $finding" && status=1; }
    done
done
exit $status
