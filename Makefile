PROBLEMS = maze poetry queens mineput
CFLAGS ?= -O2 -std=c99 -Wall -Wextra -pedantic
SANITIZE = -O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all

TARGETS = all demo check steps picture try stress bench portability sanitize fuzz lint clean \
    help helpers passed-over

# Any folder of cases in data/ is a problem too. It is SOLVED if NAME.c is here.
FOLDERS := $(sort $(patsubst data/%/,%,$(filter data/%/,$(dir $(wildcard data/*/*.in)))))
PROBLEMS := $(PROBLEMS) $(filter-out $(PROBLEMS),$(FOLDERS))
CHOSEN = $(or $(P),$(PROBLEMS))
solved = $(basename $(wildcard $(1:%=%.c)))
SOLVED = $(call solved,$(CHOSEN))

$(if $(filter-out $(PROBLEMS),$(P))$(word 2,$(P)),$(error P must be one of: $(PROBLEMS).\
    A problem of your own needs cases, as data/NAME/*.in and .out))
$(foreach p,$(filter $(TARGETS) data tests tools slow run empty flags failed,$(PROBLEMS)),\
    $(error The name $p is taken, so give the folder data/$p another))

# tools,NAMES: those test helpers of the chosen problems, as built under .build/.
tools = $(patsubst tests/%.c,.build/%,$(wildcard $(foreach p,$(CHOSEN),$(1:%=tests/$p/%.c))))
CHECKERS = $(CHOSEN:%=.build/%/check)
JUDGE = .build/run $(CHECKERS) $(call tools,reference generate validate shrink)
STEPS = $(call tools,steps/*)
HELPERS = $(JUDGE) $(STEPS) .build/check .build/empty $(call tools,replay lp)
HEADERS = $(wildcard tests/*/*.h)
SOURCES = $(wildcard *.c tests/*/*.c tests/*/*/*.c tests/*/*.cpp tests/*/*/*.h) $(HEADERS)
COMPILE = $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)

# Every bats file is quick unless it is in a slow/ folder. P drops other problems' own.
# The solutions' answers come first, and then the steps', which take longest.
SUITES = $(filter-out $(patsubst %,tests/%/%,$(filter-out $(CHOSEN),$(PROBLEMS))),\
    $(sort $(shell find tests -name '*.bats')))
FIRST = tests/answers.bats tests/steps.bats
QUICK = $(FIRST) $(foreach s,$(filter-out $(FIRST),$(SUITES)),$(if $(findstring /slow/,$s),,$s))
BATS = tests/tools/bats.sh

# A path may hold a $, so one that exists as it was typed is not expanded.
as_typed = $(if $(shell [ -e '$(subst ','\'',$(value $1))' ] && echo yes),$(value $1),$($1))
$(foreach v,SRC IN OTHER,$(if $(value $v),$(eval override $v := $$(call as_typed,$v))))

FOLDER = { mkdir -p $(@D) && [ -w $(@D) ]; } 2>/dev/null || { echo "Cannot write to $(@D):\
 this checkout is read-only. Copy it to a folder of your own, and run make there." >&2; exit 2; }

# The helpers need POSIX. The four files, and so these few goals, do not.
ifneq ($(filter-out all demo clean help $(PROBLEMS),$(MAKECMDGOALS)),)
ifneq ($(filter Windows_NT MINGW% MSYS% %-mingw32,$(OS) $(shell uname -s; $(CC) -dumpmachine 2>&1)),)
$(error The judge and the tests run on Linux and macOS, so on Windows use WSL)
endif
endif

# bash reads these before any line of a script. tests/tools/environment.bash sees to the rest.
unexport BASH_ENV BASHOPTS SHELLOPTS

# A BIN in the environment that holds none of our programs is someone else's.
ifeq ($(origin BIN)$(wildcard $(CHOSEN:%=$(value BIN)/%)),environment)
unexport BIN
endif

unexport INPUT LIMIT EXTENSION FAILURE RANDOM_RUNS FIRST_SEED LEAVE_OUT # the tests' own
export PROBLEMS P CC CXX SRC IN OTHER
export CALLED_FROM := $(value PWD)
.PHONY: $(TARGETS) FORCE

all: $(SOLVED) $(if $(P),passed-over)

passed-over:
	@for p in $(filter-out $(SOLVED),$(CHOSEN)); do \
	    echo "# $$p is passed over, since there is no $$p.c. make try judges a program for it."; \
	done

## To learn:
## make demo              build the solutions, and show each sample with its answer
## make steps             compare a lesson's steps: [P=maze [IN=file] [SRC=mine.cpp]] [TL=seconds]
## make picture           draw the steps' search trees: [P=queens [IN=file]]
## make try               judge your program: P=maze SRC=mine.cpp [EXERCISE=2 | IN=file or folder]
##                        [TL=seconds] [ML=megabytes] [HUNT=seconds]
## make check             run the tests
##

demo: all
	@for p in $(SOLVED); do \
	    set -- data/$$p/sample*.in; [ -f "$$1" ] || { set -- data/$$p/*.in; set -- "$$1"; }; \
	    for input; do \
	        echo "== $$input"; cat "$$input"; echo "-- ./$$p prints"; ./$$p <"$$input" || exit; echo; \
	    done; \
	done

steps: all .build/run $(CHECKERS) $(STEPS) $(if $(IN)$(SRC),$(JUDGE))
	@tests/tools/steps.sh

picture: all .build/run $(STEPS)
	@tests/tools/picture.sh

try: $(if $(P),$(JUDGE) $(SOLVED))
	@tests/tools/judge.sh

check: passed-over helpers
	@$(if $(SOLVED),$(BATS) $(QUICK))

## To maintain:
## make all               build ./maze, ./poetry, ./queens and ./mineput
## make helpers           also build the checkers, .build/PROBLEM/check, and the other helpers
## make check-large       run the cases past the judges' limits (over a minute)
## make check-cbc         hold large MinePut boards to the solver CBC
## make check-mistakes    see the judge reject each mistake in tests/PROBLEM/mistakes.txt
## make check-exercises   see each exercise pass with its idea, and fail without
## make check-try         test the judge's rules, languages, limits and reports
## make check-tools       test the corners of the solutions, the steps and the other tools
## make check-suite       test the tests: a new problem, a missing bats, an interrupt
## make stress            compare with the reference solvers on random input: [SEED=] [RUNS=]
## make bench             time ours beside the references: [RUNS=] [P=maze OTHER=executable]
## make portability       build and run under the judges' lines and other compilers
## make sanitize          run all data under ASan and UBSan
## make fuzz              fuzz each program with AFL++: [MINUTES=5]
## make lint              run clang-format, cppcheck and shellcheck
## make clean             remove all that is built
## make help              print this list
##
## P=maze keeps a target to one problem. CC, CXX, CFLAGS and PYTHON are honoured.

check-%: passed-over helpers
	@$(if $(SOLVED),$(BATS) $(filter %/slow/$*.bats $(wildcard tests/slow/$*-*.bats \
	    tests/*/slow/$*-*.bats),$(SUITES)))

stress: passed-over helpers
	@tests/tools/stress.sh

bench: passed-over helpers
	@tests/tools/bench.sh

portability:
	@$(BATS) tests/slow/portability.bats

sanitize: $(SOLVED:%=.build/sanitize/%) helpers
	@BIN=.build/sanitize ALTERED_FLAGS='$(SANITIZE)' $(BATS) tests/answers.bats \
	    tests/command-line.bats tests/slow/large.bats tests/slow/tools-answers.bats \
	    $(filter %solution.bats,$(SUITES))

fuzz:
	@tests/tools/fuzz.sh

lint:
	@clang-format --dry-run --Werror $(SOURCES)
	@cppcheck --quiet --error-exitcode=1 --enable=warning,performance,portability \
	    $(filter-out %.h,$(SOURCES))
	@shellcheck --external-sources --check-sourced .ci/run $(filter-out tests/tools/judge/% \
	    %/lesson.bash,$(shell find tests -name '*sh' -o -name '*.bats'))

clean:
	rm -rf $(call solved,$(PROBLEMS)) .build

help:
	@sed -n 's/^## \{0,1\}//p' Makefile

# There are many and each is small, so they are built side by side.
helpers: .build/flags
	@[ -f .build/empty ] || echo "# Building the solutions and the test helpers"
	@$(MAKE) -s $(if $(findstring -j,$(MAKEFLAGS)),,-j4) $(SOLVED) $(HELPERS)

$(call solved,$(PROBLEMS)): %: %.c .build/flags
	$(COMPILE) -o $@ $< -lm

.build/%: tests/%.c $(HEADERS) .build/flags
	@$(FOLDER); $(COMPILE) -o $@ $< -lm

.build/%: tests/tools/%.c $(HEADERS) .build/flags
	@$(FOLDER); $(COMPILE) -o $@ $<

# A reference solver may include one of the steps.
$(call tools,reference): $(wildcard tests/*/steps/*.c)

# A problem with no checker of its own gets the one that compares lines.
$(filter-out $(call tools,check),$(CHECKERS)): .build/check
	@$(FOLDER); cp $< $@

.build/sanitize/%: %.c .build/flags
	@$(FOLDER); $(CC) $(SANITIZE) -o $@ $< -lm

# This file changes, and so all is rebuilt, when the compiler, its flags or the list of
# checkers does.
SETUP = $(COMPILE) $(wildcard tests/*/check.c)
.build/flags: FORCE
	@echo '$(SETUP)' | cmp -s - $@ || { $(FOLDER); echo '$(SETUP)' >$@; }
