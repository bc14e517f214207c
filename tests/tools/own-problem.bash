# shellcheck shell=bash disable=SC2034
# For tests of a user's own problem, which go through make as a user would. The problem is
# "sum": print the sum of two numbers.
CPU_SECONDS=900
. tests/tools/assertions.bash

# put FILE TEXT: the text may hold \n and the like.
put() {
    mkdir -p "$(dirname "$1")"
    printf '%b' "$2" >"$1"
}

# add_case NAME INPUT ANSWER: under data/sum/.
add_case() {
    put "data/sum/$1.in" "$2"
    put "data/sum/$1.ans" "$3"
}

# c_program FILE STATEMENTS [FIRST-LINES]: it reads a and b, and then does that.
c_program() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${3:-}" '#include <stdio.h>' '#include <stdlib.h>' 'int main(void) {' \
        '    long a, b;' '    if (scanf("%ld %ld", &a, &b) != 2)' \
        '        return fputs("two numbers, please\n", stderr) < 0 ? 2 : 1;' \
        "    $2" '    return 0;' '}' >"$1"
}

RIGHT='printf("%ld\n", a + b);'

# C for a recursion that returns 0, and whose frames are far larger under the sanitizers.
DIVES='char *volatile seen; int dive(long n) {
    char p, q, r, s, t, u, v, w, x, y, z;
    seen = &p, seen = &q, seen = &r, seen = &s, seen = &t, seen = &u;
    seen = &v, seen = &w, seen = &x, seen = &y, seen = &z;
    return n && dive(n - 1) && seen; }'

# Writes $tmp/plain-cc, a compiler that has no sanitizers.
write_plain_cc() {
    script_of plain-cc 'case $* in *-fsanitize*) exit 1 ;; esac' "exec $CC \"\$@\""
}

# Goes to a copy that has the case 1, and the programs `right` and `wrong` in $tmp. The second
# is right only if the first number is under 5.
start_sum() {
    go_to_copy
    add_case 1 '2 3\n' '5\n'
    # shellcheck disable=SC2016
    script_of right 'read -r a b || exit' 'echo $((a + b))'
    # shellcheck disable=SC2016
    script_of wrong 'read -r a b' 'echo $((a % 5 + b))'
}

# start_hunt: with a right reference, and a generator that prints its seed and size.
start_hunt() {
    need python3
    start_sum
    put tests/sum/generate.py 'import sys\nprint(sys.argv[1], sys.argv[2])\n'
    put tests/sum/reference.py 'print(sum(map(int, input().split())))\n'
}

# checker LINE: in Python, which has the three files' words as `given`, `found` and `best`.
checker() {
    put tests/sum/check.py "import sys
given, found, best = (open(path).read().split() for path in sys.argv[1:])\n$1\n"
}

# make_sum STATUS WORDS: the status is the tool's, which make reports.
make_sum() {
    exits $(($1 ? 2 : 0)) as_user "make -s P=sum $2"
    (($1 == 0)) || says err "Error $1" || { tail -n 40 "$tmp/out" && false; }
}

# try_sum STATUS PROGRAM [WORDS]: the program is in $tmp.
try_sum() {
    make_sum "$1" "try SRC='$tmp/$2' ${3:-}"
}

# check_sum STATUS: make's own.
check_sum() {
    exits "$1" as_user "make check P=sum"
}

# says_times COUNT TEXT: in all that the last command printed.
says_times() {
    [ "$(cat "$tmp/out" "$tmp/err" | grep -cF -- "$2")" -eq "$1" ] && return
    echo "'$2' should come $1 times in:"
    cat "$tmp/out" "$tmp/err"
    return 1
}

# shows TITLE LINE...: the last command printed just those lines under a title that starts so.
shows() {
    awk -v title="--- $1" '/^(---|To see|$)/ { inside = index($0, title) == 1; next } inside' \
        "$tmp/out" >"$tmp/shown"
    printf '%s\n' "${@:2}" | same - "$tmp/shown"
}
