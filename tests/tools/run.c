/* run SECONDS MEGABYTES INPUT OUTPUT PROGRAM [ARGUMENT...]
 *
 * Runs a program from INPUT to OUTPUT, and stops it after SECONDS on the clock or
 * MEGABYTES in any one file. Prints "HOW MICROSECONDS KILOBYTES": the time, the peak
 * memory, and first one of: ok, time, output, exit-STATUS, signal-NUMBER. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static pid_t child;
static volatile sig_atomic_t stopped_by;

static void stop_child(int signal_number) {
    stopped_by = signal_number;
    kill(-child, SIGKILL);
}

static long long microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

static void become(char **command, rlim_t bytes) {
    struct rlimit file_size = {bytes, bytes}, no_core = {0, 0};
    setpgid(0, 0);
    setrlimit(RLIMIT_FSIZE, &file_size);
    setrlimit(RLIMIT_CORE, &no_core);
    signal(SIGXFSZ, SIG_DFL);
    execvp(command[0], command);
    perror(command[0]);
    _exit(127);
}

static int wait_for_child(double seconds) {
    long long limit = (long long)(seconds * 1e6) + 1;
    struct itimerval timer = {
        {0, 0}, {(time_t)(limit / 1000000), (suseconds_t)(limit % 1000000)}};
    int status;
    setpgid(child, child);
    signal(SIGALRM, stop_child);
    signal(SIGINT, stop_child);
    signal(SIGTERM, stop_child);
    setitimer(ITIMER_REAL, &timer, NULL);
    while (waitpid(child, &status, 0) < 0) {
    }
    kill(-child, SIGKILL); /* whatever it has left running */
    return status;
}

static void describe(FILE *report, int status, long long time) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024; /* it counts in bytes there */
#endif
    if (stopped_by == SIGALRM)
        fputs("time", report);
    else if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ)
        fputs("output", report);
    else if (WIFSIGNALED(status))
        fprintf(report, "signal-%d", WTERMSIG(status));
    else if (WEXITSTATUS(status) != 0)
        fprintf(report, "exit-%d", WEXITSTATUS(status));
    else
        fputs("ok", report);
    fprintf(report, " %lld %ld\n", time, (long)usage.ru_maxrss);
}

int main(int argc, char **argv) {
    FILE *report = fdopen(dup(STDOUT_FILENO), "w");
    if (argc < 6 || !report || !freopen(argv[3], "r", stdin) ||
        !freopen(argv[4], "w", stdout)) {
        fputs("usage: run SECONDS MEGABYTES INPUT OUTPUT PROGRAM...\n", stderr);
        exit(2);
    }
    long long start = microseconds();
    child = fork();
    if (child < 0)
        exit(2);
    if (child == 0) {
        close(fileno(report));
        become(argv + 5, (rlim_t)atol(argv[2]) << 20);
    }
    int status = wait_for_child(atof(argv[1]));
    describe(report, status, microseconds() - start);
    fclose(report);
    return stopped_by && stopped_by != SIGALRM ? 128 + stopped_by : 0;
}
