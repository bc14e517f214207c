# shellcheck shell=bash
# The environment of the scripts, and of every compiler and program that they start. A judge
# has none of the user's settings, so none of them may decide a verdict here. What says where
# a tool is, such as PATH, is left alone, and so are a program's own variables.

# Messages are in English, and text is bytes. Only Java needs more, for a name that is not ASCII.
export LC_ALL=C
unset LANGUAGE
# shellcheck disable=SC2034
IN_UTF8=(env LC_ALL=C.UTF-8)

# The shell and its tools.
unset CDPATH GREP_OPTIONS POSIXLY_CORRECT QUOTING_STYLE TMOUT

# Colours.
unset FORCE_COLOR CLICOLOR CLICOLOR_FORCE GCC_COLORS

# C and C++.
unset CCC_OVERRIDE_OPTIONS DEPENDENCIES_OUTPUT GCC_COMPARE_DEBUG GLIBC_TUNABLES
unset LSAN_OPTIONS UBSAN_OPTIONS
export ASAN_OPTIONS=detect_leaks=0 # no judge minds memory that is never freed

# Whole families: the allocator's, on Linux and on macOS, and Python's. PYTHON itself is ours.
for variable in ${!MALLOC_*} ${!Malloc*} ${!PYTHON*}; do
    [ "$variable" = PYTHON ] || unset "$variable"
done

# The other languages.
unset CLASSPATH JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS _JAVA_OPTIONS
unset NODE_DEBUG NODE_OPTIONS NODE_PATH NODE_V8_COVERAGE
unset GO111MODULE GOARCH GODEBUG GOFLAGS GOGC GOMAXPROCS GOMEMLIMIT GOOS GOTRACEBACK
unset RUST_BACKTRACE RUST_MIN_STACK

# As judges of programs do. It is taken away only for a class, and for the build of ./NAME.
export ONLINE_JUDGE=true

# A program runs in another folder.
[[ ${TMPDIR:-/} == /* ]] || TMPDIR=$PWD/$TMPDIR
