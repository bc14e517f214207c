#!/usr/bin/env bats
# `make check-exercises`: each of the maze's passes with its idea, and not without.
CPU_SECONDS=900
. tests/tools/assertions.bash

STEPS=tests/maze/steps
LARGE_TABLE='s/SLOTS = 262139/SLOTS = 4000037/'
CUTS_NOT_COUNTED='s/^    visited++;/visited += !stop;/'

@test "maze 1: one mend is enough" {
    edited tests/maze/wrong/exercise.c "$tmp/mended.c" \
        's/^static int plan.100./&, tried_with[1 << 18]/' \
        's/tried.slot. == set/(& \&\& tried_with[slot] >= left)/' \
        's/tried.slot. = set;/& tried_with[slot] = left;/'
    passes maze 1 "$tmp/mended.c"
}

@test "maze 2: step 4 passes, and step 3 does not, however large its table or low its count" {
    passes maze 2 "$STEPS"/4-*.c
    falls_short maze 2 "$STEPS"/3-*.c "1,827,753 positions"
    edited "$STEPS"/3-*.c "$tmp/tuned.c" "$LARGE_TABLE" "$CUTS_NOT_COUNTED"
    falls_short maze 2 "$tmp/tuned.c" positions
}

@test "maze 3: step 5 passes every case, also if it blames other squares or keeps fewer cores" {
    cases_in data/maze
    RANDOM_RUNS=5 passes maze 3 "$STEPS"/5-*.c
    says out "maze: $((${#inputs[@]} + 2 + 5)) of $((${#inputs[@]} + 2 + 5)) cases accepted"
    edited "$STEPS"/5-*.c "$tmp/other.c" 's/CORES = 1024/CORES = 256/' \
        's/return set & -set/return (Squares)1 << (63 - __builtin_clzll(set))/' \
        's/shifted(late & ~stayed, move ^ 1)/(set \& shifted(late, move ^ 1))/'
    passes maze 3 "$tmp/other.c"
}

@test "maze 3: step 4 does not pass, however tuned, nor does blaming the whole set" {
    falls_short maze 3 "$STEPS"/4-*.c "49,605 positions"
    says_line '^slow-8 +not run' # a wrong count ends the run at once
    edited "$STEPS"/4-*.c "$tmp/tuned.c" "$LARGE_TABLE" "$CUTS_NOT_COUNTED"
    falls_short maze 3 "$tmp/tuned.c" positions
    edited "$STEPS"/5-*.c "$tmp/whole.c" 's/core |= blame(set, move, late)/core = set/'
    falls_short maze 3 "$tmp/whole.c" positions
}

@test "maze 3: triples with no cores do not pass" {
    edited maze.c "$tmp/triples.c" \
        's/^static Squares recall.*/static long count; static Squares failed[201][4099]; &/' \
        's/^    Squares .list = cores.left.;/& count++; return set \&\& failed[left][set % 4099] == set ? set : 0;/' \
        's/^    remember(core, left);/core = failed[left][set % 4099] = set;/' \
        's/^    list_members();/& memset(failed, 0, sizeof failed);/' \
        's/^    finish();/& fprintf(stderr, "%ld positions", count);/'
    falls_short maze 3 "$tmp/triples.c" "triples-fall-short.in, 1[0-9],[0-9]* positions"
}

@test "maze 2 and 3: plain Python passes with the idea" {
    need python3
    passes maze 3 tests/maze/python/cores.py
    edited tests/maze/python/cores.py "$tmp/pairs.py" \
        's/cores = \[\[\]\]/cores = [set()]/' 's/cores.append(\[\])/cores.append(set())/' \
        's/for known in cores.left.:/for known in cores[left] \& {squares}:/' \
        's/cores.left..append(core)/cores[left].add(squares)/'
    passes maze 2 "$tmp/pairs.py"
}

@test "on slowest-8, the steps visit what the lesson says" {
    for step in "$BUILD"/maze/steps/[2-5]-*; do
        "$step" <data/maze/slowest-8.in 2>&1 >/dev/null
    done | cut -d ' ' -f 1 | xargs >"$tmp/counts"
    grep -Ex '17[89][0-9]{6} 10631776 723296 60956' "$tmp/counts"
}

@test "the reference solver gives the exercises' answers" {
    check_folder data/maze/exercise "$BUILD/maze/reference"
}

@test "an exercise is not passed by its own cases alone" {
    edited "$STEPS"/5-*.c "$tmp/late.c" 's/int length = 0;/& if (visited > 50000) return 0;/'
    EXERCISE=3 try 1 maze "$tmp/late.c"
    says_line '^needs-cores +accepted'
    says out "It fails the usual cases"
}
