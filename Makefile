PROBLEMS = maze poetry queens mineput
CFLAGS ?= -O2 -std=c99 -Wall -Wextra -pedantic
SANITIZE = -O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all

CHOSEN = $(or $(P),$(PROBLEMS))
$(if $(filter-out $(PROBLEMS),$(P))$(word 2,$(P)),$(error P must be one of: $(PROBLEMS)))

# tools,NAMES: those test helpers of the chosen problems, as built under .build/.
tools = $(patsubst tests/%.c,.build/%,$(wildcard $(foreach p,$(CHOSEN),$(1:%=tests/$p/%.c))))
JUDGE = .build/run $(CHOSEN:%=.build/%/check) $(call tools,reference generate validate shrink)
STEPS = $(call tools,steps/*)
HELPERS = $(JUDGE) $(STEPS) .build/check .build/empty $(call tools,replay lp)
HEADERS = $(wildcard tests/*/*.h)
SOURCES = $(wildcard *.c tests/*/*.c tests/*/*/*.c tests/*/*.cpp tests/*/*/*.h) $(HEADERS)
COMPILE = $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)

# Every bats file is quick unless it is in a slow/ folder. P drops other problems' own.
SUITES = $(filter-out $(patsubst %,tests/%/%,$(filter-out $(CHOSEN),$(PROBLEMS))),\
    $(sort $(shell find tests -name '*.bats')))
QUICK = $(foreach s,$(SUITES),$(if $(findstring /slow/,$s),,$s))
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

# A BIN in the environment that holds none of our programs is someone else's.
ifeq ($(origin BIN)$(wildcard $(CHOSEN:%=$(value BIN)/%)),environment)
unexport BIN
endif

unexport INPUT LIMIT EXTENSION FAILURE RANDOM_RUNS FIRST_SEED # the tests' own
export PROBLEMS P CC CXX SRC IN OTHER
export CALLED_FROM := $(value PWD)
.PHONY: all demo check steps picture try stress bench portability sanitize fuzz lint clean help
.PHONY: helpers FORCE

all: $(CHOSEN) ## build ./maze, ./poetry, ./queens and ./mineput

demo: all ## show each sample with its answer
	@for p in $(CHOSEN); do for input in data/$$p/sample*.in; do \
	    echo "== $$input"; cat $$input; echo "-- ./$$p prints"; ./$$p <$$input || exit; echo; \
	done; done

check: all helpers ## run the tests
	@$(BATS) $(QUICK)

## check-large: run the cases past the judges' limits (over a minute)
## check-cbc: hold large MinePut boards to the solver CBC
## check-mistakes: see the judge reject each mistake in tests/PROBLEM/mistakes.txt
## check-exercises: see each exercise pass with its idea, and fail without
## check-try: test the judge's languages, limits and reports
## check-suite: test the tests: a new problem, a missing bats, an interrupt
check-%: all helpers
	@$(BATS) $(filter %/slow/$*.bats $(wildcard tests/*/slow/$*-*.bats),$(SUITES))

steps: all .build/run $(STEPS) $(if $(SRC),$(JUDGE)) ## compare a lesson's steps: [P=maze [IN=file] [SRC=mine.cpp]] [TL=seconds]
	@tests/tools/steps.sh

picture: all .build/run $(STEPS) ## draw the steps' search trees: [P=queens [IN=file]]
	@tests/tools/picture.sh

try: $(if $(P),$(JUDGE) $(P)) ## judge your solution: P=maze SRC=mine.cpp [IN=file or folder] [TL=seconds] [ML=megabytes] [HUNT=seconds]
	@tests/tools/judge.sh
## try: mark a lesson's exercise: P=maze SRC=mine.cpp EXERCISE=2

stress: all helpers ## compare with the reference solvers on random input: [SEED=] [RUNS=]
	@tests/tools/stress.sh

bench: all helpers ## time ours beside the references: [RUNS=] [P=maze OTHER=executable]
	@tests/tools/bench.sh

portability: ## build and run under the judges' lines and other compilers
	@$(BATS) tests/slow/portability.bats

sanitize: $(CHOSEN:%=.build/sanitize/%) helpers ## run all data under ASan and UBSan
	@BIN=.build/sanitize ALTERED_FLAGS='$(SANITIZE)' $(BATS) tests/answers.bats \
	    tests/command-line.bats tests/slow/large.bats $(filter %/solution.bats,$(QUICK))

fuzz: ## fuzz each program with AFL++: [MINUTES=5]
	@tests/tools/fuzz.sh

lint: ## run clang-format, cppcheck and shellcheck
	@clang-format --dry-run --Werror $(SOURCES)
	@cppcheck --quiet --error-exitcode=1 --enable=warning,performance,portability \
	    $(filter-out %.h,$(SOURCES))
	@shellcheck --external-sources --check-sourced .ci/run \
	    $(filter-out tests/tools/judge/% %/lesson.bash,$(shell find tests -name '*sh' -o -name '*.bats'))

clean: ## remove all that is built
	rm -rf $(PROBLEMS) .build

help: ## list the targets
	@sed -n 's/^## //p; s/^\([a-z]*\):.* ## /\1: /p' Makefile | \
	    awk '{ sub(/:/, ""); printf "make %-16s%s\n", $$1, substr($$0, length($$1) + 1) }'
	@echo 'P=maze keeps a target to one problem. CC, CXX, CFLAGS and PYTHON are honoured.'

# There are many and each is small, so they are built side by side.
helpers: .build/flags ## build the checkers, .build/PROBLEM/check, and the other helpers
	@$(MAKE) -s $(if $(findstring -j,$(MAKEFLAGS)),,-j4) $(HELPERS)

$(PROBLEMS): %: %.c .build/flags
	$(COMPILE) -o $@ $<

.build/%: tests/%.c $(HEADERS) .build/flags
	@$(FOLDER); $(COMPILE) -o $@ $<

.build/%: tests/tools/%.c $(HEADERS) .build/flags
	@$(FOLDER); $(COMPILE) -o $@ $<

# A reference solver or a generator may include one of the steps.
$(call tools,reference generate): $(wildcard tests/*/steps/*.c)

# A problem with no checker of its own gets the one that compares lines.
$(filter-out $(call tools,check),$(CHOSEN:%=.build/%/check)): .build/check
	@$(FOLDER); cp $< $@

.build/sanitize/%: %.c .build/flags
	@$(FOLDER); $(CC) $(SANITIZE) -o $@ $<

# This file changes, and so all is rebuilt, when the compiler, its flags or the list of
# checkers does.
SETUP = $(COMPILE) $(wildcard tests/*/check.c)
.build/flags: FORCE
	@echo '$(SETUP)' | cmp -s - $@ || { $(FOLDER); echo '$(SETUP)' >$@; }
