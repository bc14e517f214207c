#!/usr/bin/env bats
# `make check-suite`: how a user's outputs are compared, and the settings of their problem.
. tests/tools/own-problem.bash

# prints STATUS ANSWER OUTPUT
prints() {
    put data/sum/1.ans "$2\n"
    script_of mine "echo '$3'"
    try_sum "$1" mine
}

@test "with a tolerance, numbers match within it, and all else must be the same" {
    start_sum
    put tests/sum/settings.bash 'tolerance=1e-6\r\n'
    prints 0 'x 2.5000000000 0.2 0 1000000' 'x 2.500000000 2E-1 -9e-7 1000000.9'
    prints 0 'inf -INF NaN' 'Inf -inf nan'
    prints 1 '1 2.5' '1 2.500003'
    says out '"2.500003" should be "2.5"'
    for pair in 0:2e-6 1000000:1000001.1 1:nan NaN:1 1:inf inf:1e308 inf:-inf 16:0x10 1:1x \
        yes:YES '1 2:1' '1:1 2' ' 1:1' '1\n2:1 2'; do
        prints 1 "${pair%:*}" "${pair#*:}"
    done
    put data/sum/1.ans '5.0000001\n'
    c_program sum.c "$RIGHT"
    check_sum 0
    put tests/sum/settings.bash 'tolerance=1,5\n'
    try_sum 2 right
    says err "tolerance must be a number"
}

@test "blank lines at the end are forgiven, but nothing that comes after them" {
    start_sum
    prints 0 5 $'5\n\n'
    prints 1 5 $'5\n\n6'
    says out 'line 3: expected "", found "6"'
    prints 1 '5\n\n6' 5
}

# hints ANSWER OUTPUT SETTINGS: the failure offers those, and they pass it.
hints() {
    rm -rf tests/sum
    prints 1 "$1" "$2"
    says out "put $3 in tests/sum/settings.bash"
    put tests/sum/settings.bash "${3/ and / }\n"
    try_sum 0 mine
}

@test "with none, a failure names a tolerance that would have passed, if it is for a fraction" {
    start_sum
    hints 2.5000000000 2.500000000 tolerance=1e-6
    hints '0 0.5\n0.33333' $'0.0 0.5000001\n0.3333' tolerance=1e-4
    hints 'YES 1e-07' 'Yes 0' "tolerance=1e-6 and ignore=case"
    rm -r tests/sum
    for pair in 2.5:2.6 1000000:1000001 inf:nan 1000000000000000007:1e+18 5:5.0 \
        '0.5 1000000000000000007:0.50 1e+18' '0.5 1000001:0.50 1e+06' '0.5 yes:0.50 no'; do
        prints 1 "${pair%:*}" "${pair#*:}"
        never_says out tolerance
    done
}

@test "the hint is worked out once, for the failure that is shown" {
    start_sum
    add_case 1 '20 30\n' 'NO\n'
    add_case 2 '2 3\n' 'YES\n'
    script_of mine "echo Yes"
    exits 0 as_user "make helpers P=sum"
    mv .build/check "$tmp/check"
    script_of spy "echo \"\$*\" >>'$tmp/calls'" "exec '$tmp/check' \"\$@\""
    cp "$tmp/spy" .build/check
    try_sum 1 mine
    says_times 1 "put ignore=case in"
    [ "$(grep -c 'hint$' "$tmp/calls")" -eq 1 ]
    c_program sum.c 'puts("No");'
    check_sum 2
    says out "put ignore=case in"
}

@test "no setting is offered for a complete problem, or for standard error" {
    start_sum
    script_of shouts "sed s/Game/GAME/ '$PWD/data/poetry/sample.out'"
    exits 2 as_user "make -s try P=poetry SRC='$tmp/shouts' IN=data/poetry/sample.in"
    says out "wrong answer"
    never_says out ignore=
    c_program sum.c "fputs(\"note\", stderr); $RIGHT"
    put data/sum/1.err 'NOTE\n'
    check_sum 2
    says out 'on standard error, line 1: expected "NOTE", found "note"'
    never_says out ignore=
}

@test "a slip in the settings is named" {
    start_sum
    for slip in 'tolerance = 1e-6' seconds=2s random_cases=ten; do
        put tests/sum/settings.bash "$slip\n"
        try_sum 2 right
        says err tests/sum/settings.bash
    done
    says err "random_cases must be a whole number"
    # shellcheck disable=SC2016
    put tests/sum/settings.bash 'tolerence=1e-6\nmine=2\nseconds=$mine\n'
    try_sum 0 right
    says out "sets tolerence, which is no setting"
    says_times 1 "no setting"
}

@test "text in any language is shown as it is, and what would not show is spelt out" {
    start_sum
    local hello=$'\xE4\xBD\xA0\xE5\xA5\xBD'
    prints 1 "$hello" $'\xEF\xBB\xBF\xC2\xA0\xE4\033'
    says out "expected \"$hello\""
    says_line "^$hello\$"
    says_times 3 '\xEF\xBB\xBF\xC2\xA0\xE4'
    says out '^['
    prints 1 "x$(printf "$hello%.0s" {1..60})" no
    says_times 2 "(121 characters)"
    says out "^ character 1 of 121"
    never_says out '\x'
    add_case 1 "x$(printf "$hello%.0s" {1..60})\n" '5\n'
    try_sum 1 mine
    says_times 1 "(121 characters)"
    never_says out '\x'
}

@test "an error equal to the tolerance passes, and the next larger one does not" {
    start_sum
    put tests/sum/settings.bash 'tolerance=1e-6\n'
    prints 0 "$(seq -f '0.%06g' 123400 123499)" "$(seq -f '0.%06g' 123401 123500)"
    prints 0 '-3000000 3000000' '-3000003 2999997'
    prints 1 0.123456 0.123457001
    prints 1 -3000000 -3000003.001
    put tests/sum/settings.bash 'tolerance=0\n'
    prints 1 1000000000000000 1000000000000001
}

@test "a tolerance of 1 or more is refused" {
    start_sum
    for slip in 1e6 1 0.1e1; do
        put tests/sum/settings.bash "tolerance=$slip\n"
        try_sum 2 right
        says err "tolerance must be a number below 1"
        exits 3 .build/sum/check data/sum/1.{in,ans,ans} $slip
    done
    put tests/sum/settings.bash 'tolerance=0.99\n'
    try_sum 0 right
}

@test "ignore forgives letter case, spacing or both, and nothing else" {
    start_sum
    put tests/sum/settings.bash 'ignore=case\n'
    prints 0 'YES a' 'Yes A'
    prints 1 '2 1' '2  1'
    put tests/sum/settings.bash 'ignore=spacing\n'
    prints 0 '2 1\n\n3 4' $'\n 2\n1\t3\r\f4 '
    prints 1 YES Yes
    put tests/sum/settings.bash 'ignore="case spacing" tolerance=1e-6\n'
    prints 0 'YES 0.5' $'yes\n0.5000001'
    for pair in '2 1:21' '2 1:1 2' '2 1:2' '2:2 1' 'YES:YESS' '0.5:0.500002' '1:'; do
        prints 1 "${pair%:*}" "${pair#*:}"
        never_says out ignore=
    done
    prints 1 'a b c' $'a\nb\nd'
    says out 'line 3: expected "c", found "d"'
    put tests/sum/settings.bash 'ignore=whitespace\n'
    try_sum 2 right
    says err "ignore must be case, spacing or"
}

@test "a failure names the least value of ignore that passes the whole output" {
    start_sum
    prints 1 YES Yes
    says out "put ignore=case in"
    prints 1 '2 1' $'2\n1'
    says out "put ignore=spacing in"
    prints 1 'YES\n2 1' $'Yes\n2\n1'
    says out 'put ignore="case spacing" in'
    prints 1 'YES\n2' $'Yes\n3'
    never_says out ignore=
    put tests/sum/settings.bash 'ignore=case\n'
    prints 1 'YES 2' $'YES\n2'
    says out 'put ignore="case spacing" in'
}

@test "every tool heeds ignore, but not on standard error" {
    start_sum
    add_case 1 '2 3\n' 'SUM 5\n'
    c_program sum.c 'printf("sum\n%ld\n", a + b);'
    c_program tests/sum/reference.c 'printf("Sum  %ld\n", a + b);'
    put tests/sum/generate.c '#include <stdio.h>\nint main(void) { puts("4 4"); }\n'
    for goal in check stress bench "try SRC=sum.c"; do
        put tests/sum/settings.bash 'ignore=case\n'
        exits 2 as_user "make $goal P=sum RUNS=2"
        put tests/sum/settings.bash 'ignore="spacing case"\n'
        exits 0 as_user "make $goal P=sum RUNS=2"
    done
    put data/sum/invalid/word.in 'two\n'
    put data/sum/invalid/word.err 'two numbers, please\n'
    check_sum 0
    put data/sum/invalid/word.err 'TWO numbers, please\n'
    check_sum 2
    says out 'on standard error, line 1: expected "TWO'
}

@test "a problem keeps its limits by either name, and those given to make go first" {
    start_sum
    c_program "$tmp/large.c" "for (int i = 0; i < 300 << 20; i += 4096) table[i] = 1; $RIGHT" \
        'volatile char table[300 << 20];'
    for limits in 'megabytes=512\nseconds=9\n' 'ML=512\nTL=9\n'; do
        put tests/sum/settings.bash "$limits"
        try_sum 0 large.c
        never_says out "no setting"
        try_sum 1 large.c ML=100
        says out "over 100 MB"
        try_sum 1 large.c TL=0.001
    done
    for slip in megabytes=1G complete=yes; do
        put tests/sum/settings.bash "$slip\n"
        try_sum 2 right
        says err "tests/sum/settings.bash: "
    done
}
