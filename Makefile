# Each target is two steps. build.sh brings up to date the programs that it needs, and then a
# script of its own does the work. `make help` prints the lines here that start with ##.

PROBLEMS = maze poetry queens mineput

TARGETS = all demo steps picture try check helpers stress bench portability sanitize fuzz lint \
    clean help

# slow/try.bats and slow/try-hunt.bats are both in check-try. The second is check-try-hunt too.
SLOW_FILES := $(basename $(notdir $(wildcard tests/slow/*.bats tests/*/slow/*.bats)))
CHECKS := $(sort $(foreach f,$(SLOW_FILES),check-$f check-$(firstword $(subst -, ,$f))))

# ---- What the environment must not pass on. Since make 4.4, even $(shell) would get it. ----

# bash reads these before any line of a script. tests/tools/environment.bash sees to the rest.
unexport BASH_ENV BASHOPTS SHELLOPTS

# If the environment had one of these names, make would call the function to pass its value on.
unexport exists is_given is_taken refuse as_typed

# These are for the tests to set.
unexport BIN INPUT LIMIT EXTENSION FAILURE RANDOM_RUNS FIRST_SEED LEAVE_OUT CPU_SECONDS ALTERED_FLAGS

# ---- The problems. ----

# Any folder in data/ is one too, if its name is plain enough for a target, and is not taken by a
# target or by a file at the top level, in tests/ or in .build/.
PLAIN_NAME = ([^[:punct:][:space:]]|_)([^[:punct:][:space:]]|[-_+.,@])*
TAKEN = $(TARGETS) $(CHECKS) Makefile data tests tools slow run empty failed
NAME_RULE = make cannot take that name. Use letters, digits and - _ + . and no name that make uses
LIST_FOLDERS = export LC_ALL=C; ls -d data/*/ | cut -d / -f 2
FOLDERS := $(filter-out $(TAKEN),$(shell $(LIST_FOLDERS) | grep -Ex '$(PLAIN_NAME)'))
PROBLEMS := $(PROBLEMS) $(filter-out $(PROBLEMS),$(FOLDERS))
SOLVED := $(basename $(wildcard $(PROBLEMS:%=%.c)))

# exists,PATH: is not empty if it does. The path may hold any character.
exists = $(shell [ -e '$(subst ','\'',$1)' ] && echo yes)

ifeq ($(P),)
$(shell $(LIST_FOLDERS) | grep -Fvx $(PROBLEMS:%=-e %) | \
    sed 's|.*|data/& is passed over: $(NAME_RULE).|' >&2)
else ifneq ($(filter-out $(PROBLEMS),$(P))$(word 2,$(P)),)
NO_SUCH_PROBLEM = P must be one of: $(PROBLEMS). A problem of your own needs a folder of cases in data/
$(error $(if $(call exists,data/$(P)),data/$(P): $(NAME_RULE),$(NO_SUCH_PROBLEM)))
endif

# ---- What the scripts are told. ----

# A target that passed over SRC or IN would seem to have accepted it.
TAKES_SRC = try steps
TAKES_IN = try steps picture
is_given = $(if $(value $1),$(filter command,$(origin $1)))
is_taken = $(filter $(TAKES_$1),$(MAKECMDGOALS))
refuse = $(error make $(or $(MAKECMDGOALS),all) does not use $1=. These do: $(TAKES_$1))
$(foreach v,SRC IN,$(if $(call is_given,$v),$(if $(call is_taken,$v),,$(call refuse,$v))))

# A path may hold a $, so one that exists as it was typed is not expanded.
as_typed = $(if $(call exists,$(value $1)),$(value $1),$($1))
$(foreach v,SRC IN OTHER,$(if $(value $v),$(eval override $v := $$(call as_typed,$v))))

export PROBLEMS P SRC IN OTHER CC CXX CFLAGS CPPFLAGS LDFLAGS
export CALLED_FROM := $(value PWD)

# ---- The targets. ----

## To learn:
## make demo              build the solutions, and show each sample with its answer
## make steps             compare a lesson's steps: [P=maze [IN=file] [SRC=mine.cpp]] [TL=seconds]
## make picture           draw the steps' search trees: [P=queens [IN=file]]
## make try               judge your program: P=maze SRC=mine.cpp [EXERCISE=2 | IN=file or folder]
##                        [TL=seconds] [ML=megabytes] [HUNT=seconds]
## make check             run the tests
##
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
## make clean             remove .build, and the programs that make has put at the top level
## make help              print this list
##
## P=maze keeps a target to one problem. CC, CXX, CFLAGS and PYTHON are honoured. make -B builds anew.

.PHONY: $(TARGETS) $(CHECKS) $(SOLVED)

# All targets share .build/, and build.sh compiles side by side anyway.
.NOTPARALLEL:

BUILD_SH := tests/tools/build.sh

all helpers clean: $(BUILD_SH)
	$(BUILD_SH) $@

$(SOLVED): $(BUILD_SH)
	P=$@ $(BUILD_SH) all

demo steps picture stress bench fuzz: $(BUILD_SH)
	@$(BUILD_SH) $@
	@tests/tools/$@.sh

try: $(BUILD_SH)
	@$(BUILD_SH) $@
	@tests/tools/judge.sh

check $(CHECKS) sanitize portability: $(BUILD_SH)
	@$(BUILD_SH) $@
	@tests/tools/suite.sh $@

# Only make -B remakes a file that is there and has no prerequisite.
$(BUILD_SH):
	@$(eval BUILD_SH += --anew)

C_FILES = $(wildcard *.c tests/*/*.c tests/*/*/*.c tests/*/*.cpp)
HEADERS = $(wildcard *.h tests/*/*.h tests/*/*/*.h tests/*/*.hpp)
SCRIPTS = .ci/run $(shell find tests -name '*sh' -o -name '*.bats')
SOURCED_ONLY = tests/tools/judge/% tests/tools/build/% tests/tools/lesson.bash

lint:
	@clang-format --dry-run --Werror $(C_FILES) $(HEADERS)
	@cppcheck --quiet --error-exitcode=1 --enable=warning,performance,portability $(C_FILES)
	@shellcheck --external-sources --check-sourced $(filter-out $(SOURCED_ONLY),$(SCRIPTS))

help:
	@sed -n 's/^## \{0,1\}//p' Makefile
