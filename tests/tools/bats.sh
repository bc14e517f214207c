#!/usr/bin/env bash
# Runs bats files side by side, with the installed bats or else a pinned one, which npm
# puts under .build/. It passes only if every test of every file has run.
set -u
. tests/tools/project.bash
pinned=bats@1.13.0
advice="Install bats-core 1.2 or later (apt install bats, or brew install bats-core)."

[ $# -gt 0 ] || die "There is no such bats file."
bats=$(command -v bats) || bats=$BUILD/$pinned/node_modules/bats/bin/bats
[ -x "$bats" ] ||
    npm install --silent --no-audit --no-fund --prefix "$BUILD/$pinned" "$pinned" ||
    die "There is no bats here, and npm could not get it. $advice"
version=$("$bats" --version) || die "$bats does not run. $advice"
case $version in
*\ 0.* | *\ 1.[01].*) die "$version is too old. $advice" ;;
esac

make_work_folder
mkdir "$work/tmp"
pids=() status=0
set -m # a process group a file, so that an interrupt can stop all that it started
for file in "$@"; do
    TMPDIR=$work/tmp "$bats" --tap "$file" </dev/null >"$work/${#pids[@]}.log" 2>&1 &
    pids+=($!)
done
set +m
for i in "${!pids[@]}"; do
    echo "# $1"
    wait "${pids[i]}" || status=1
    ran=$(grep -Ec '^(not )?ok ' "$work/$i.log") written=$(grep -c '^ *@test ' "$1")
    if ((ran == 0 || ran < written)); then
        echo "not ok $1: $ran of its $written tests ran" >>"$work/$i.log"
        status=1
    fi
    cat "$work/$i.log"
    shift
done

count() {
    cat "$work"/*.log | grep -c "$1"
}
skipped=$(count '^ok .* # skip')
echo "# passed: $(($(count '^ok ') - skipped)), failed: $(count '^not ok '), skipped: $skipped"
exit $status
