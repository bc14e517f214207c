# shellcheck shell=bash
# The parts of the judge that the other tools use too: to build a program, to find an input's
# answer, to run it, and to compare. They need `P` and a work folder.
. tests/tools/judge/unread.bash
. tests/tools/judge/build.bash
. tests/tools/judge/answer-files.bash
. tests/tools/judge/answer.bash
. tests/tools/judge/solvers.bash
. tests/tools/judge/run.bash
. tests/tools/judge/verdict.bash
. tests/tools/judge/compare.bash
. tests/tools/judge/trials.bash
. tests/tools/judge/failure.bash
. tests/tools/judge/doubts.bash
. tests/tools/judge/report.bash
. tests/tools/judge/show.bash
. tests/tools/judge/keep.bash
