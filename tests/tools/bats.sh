#!/usr/bin/env bash
# Runs bats files, as many at once as there are processors, and prints their results in order
# as they come. It passes only if every test of every file has run. It uses the installed bats
# or else a pinned one, which npm puts under .build/.
set -u
. tests/tools/project.bash
pinned=bats@1.13.0
advice="Install bats-core 1.2 or later (apt install bats, or brew install bats-core)."

# bats takes settings from the environment, the user's or those of a bats that has started this.
PATH=${PATH#"${BATS_LIBEXEC:-}:"}
for variable in ${!BATS_*}; do
    [ "$variable" = BATS_LIB_PATH ] || unset "$variable"
done

[ $# -gt 0 ] || die "There is no such bats file."
bats=$(command -v bats) || bats=$BUILD/$pinned/node_modules/bats/bin/bats
[ -x "$bats" ] ||
    npm install --silent --no-audit --no-fund --prefix "$BUILD/$pinned" "$pinned" ||
    die "There is no bats here, and npm could not get it. $advice"
version=$("$bats" --version) || die "$bats does not run. $advice"
case $version in
*\ 0.* | *\ 1.[01].*) die "$version is too old. $advice" ;;
esac

files=("$@") passed=0 failed=0 skipped=0

# Most tests need parts that a user's own problem lacks, so its skips are only counted.
shows_skips=false
for problem in $CHOSEN; do
    if is_complete "$problem"; then shows_skips=true; fi
done

# run_file I
run_file() {
    TMPDIR=$work/$1 "$bats" --tap "${files[$1]}" </dev/null >>"$work/$1.log" 2>&1
    echo $? >"$work/$1.status"
}

# report LINE: counts and prints it, after its file's `heading` if that is still to come.
report() {
    case $1 in
    "ok "*" # skip"*) skipped=$((skipped + 1)) && { $shows_skips || return 0; } ;;
    "ok "*) passed=$((passed + 1)) ;;
    "not ok "*) failed=$((failed + 1)) ;;
    1..*) $shows_skips || return 0 ;;
    esac
    printf '%s%s\n' "$heading" "$1"
    heading=""
}

is_at_work() {
    jobs -rp >"$work/running" && [ -s "$work/running" ]
}

# follow I: reports that file's lines until it has ended. On a full disk it may leave no status.
follow() {
    local part line="" has_ended=false
    until $has_ended; do
        if [ -s "$work/$1.status" ] || ! is_at_work; then has_ended=true; else sleep 0.1; fi
        while IFS= read -r part; do
            report "$line$part"
            line=""
        done
        line+=$part
    done <"$work/$1.log"
}

# report_file I
report_file() {
    local file=${files[$1]} before=$((passed + failed + skipped)) failed_before=$failed ran written
    heading="# $file"$'\n'
    follow "$1"
    ran=$((passed + failed + skipped - before)) written=$(grep -c '^ *@test ' "$file")
    if ((ran == 0 || ran < written)); then
        report "not ok $file: $ran of its $written tests ran"
    elif [[ $(<"$work/$1.status") != 0 && $failed == "$failed_before" ]]; then
        report "not ok $file: bats failed"
    fi
}

make_work_folder
for i in "${!files[@]}"; do : >"$work/$i.log"; done
start_workers run_file ${#files[@]}
for i in "${!files[@]}"; do report_file "$i"; done
echo "# passed: $passed, failed: $failed, skipped: $skipped"
((failed == 0))
