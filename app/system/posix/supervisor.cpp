#include "system/posix/supervisor.h"

#include "system/platform.h"
#include "system/posix/descendants.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

namespace boomoo::system {
namespace {

constexpr int lifeline = 3;

/// `renumber` gives the descriptors the numbers 0 to 3.
void renumber(std::array<int, 4> descriptors) {
    for (int& descriptor : descriptors) {
        descriptor = fcntl(descriptor, F_DUPFD, lifeline + 1);
    }
    for (int number = 0; number <= lifeline; ++number) {
        dup2(descriptors[number], number);
    }
    fcntl(lifeline, F_SETFD, FD_CLOEXEC);
}

void limit(int resource, rlim_t value) {
    rlimit limits{};
    getrlimit(resource, &limits);
    limits.rlim_cur = std::min(value, limits.rlim_max);
    setrlimit(resource, &limits);
}

/// `spawn` returns an `errno`. The program leads a process group, and none of BooMoo's signal settings.
int spawn(const SupervisorTask& task, pid_t& program) {
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_FSIZE, largestWrittenFile);
    limit(RLIMIT_CPU, task.seconds);
    limit(RLIMIT_STACK, task.stackBytes);
    if (chdir(task.folder) != 0) {
        return errno;
    }
    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    return posix_spawn(&program, task.arguments[0], nullptr, &attributes, task.arguments, task.environment);
}

/// `awaitEnd` returns when the program has ended, with its status, or when the line has closed.
int awaitEnd(pid_t program) {
    sigset_t allButChild;
    sigfillset(&allButChild);
    sigdelset(&allButChild, SIGCHLD);
    fd_set line;
    do {
        int status = 0;
        for (pid_t ended = 1; ended > 0;) {
            ended = waitpid(-1, &status, WNOHANG);
            if (ended == program) {
                return status;
            }
        }
        FD_ZERO(&line);
        FD_SET(lifeline, &line);
    } while (pselect(lifeline + 1, &line, nullptr, nullptr, nullptr, &allButChild) < 0 && errno == EINTR);
    return SIGKILL;
}

/// macOS gives the peak in bytes, and the other systems in KiB.
std::uint64_t peakOf(const rusage& usage) {
    return static_cast<std::uint64_t>(usage.ru_maxrss) << (host == OperatingSystem::MacOS ? 0 : 10);
}

double secondsOf(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

} // namespace

void supervise(const SupervisorTask& task) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    std::signal(SIGCHLD, [](int) {}); // Only a signal with a handler ends `pselect`.
    setsid();
    renumber(task.descriptors);
    becomeSupervisor(lifeline + 1);

    SupervisorReport report;
    pid_t program = 0;
    report.startError = spawn(task, program);
    if (report.startError == 0) {
        report.status = awaitEnd(program);
        kill(-program, SIGKILL);
        do {
            killStrays(); // The supervisor then inherits their children.
        } while (wait(nullptr) > 0);
    }

    // A program's peak starts from that of the process that it has replaced, a copy of this one.
    constexpr std::uint64_t slackBytes = 1 << 20;
    rusage own{};
    rusage children{};
    getrusage(RUSAGE_SELF, &own);
    getrusage(RUSAGE_CHILDREN, &children);
    report.seconds = secondsOf(children.ru_utime) + secondsOf(children.ru_stime);
    report.peakBytes = peakOf(children) > peakOf(own) + slackBytes ? peakOf(children) : 0;
    [[maybe_unused]] const ssize_t sent = write(lifeline, &report, sizeof report);
    _exit(0);
}

} // namespace boomoo::system
