#include "system/posix/supervisor.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace boomoo::system {
namespace {

constexpr int lifeline = 3;
constexpr rlim_t largestFile = 64 << 20;

/// `keepOnly` gives the descriptors the numbers 0 to 3, and closes all others.
void keepOnly(std::array<int, 4> descriptors) {
    for (int& descriptor : descriptors) {
        descriptor = fcntl(descriptor, F_DUPFD, lifeline + 1);
    }
    for (int number = 0; number <= lifeline; ++number) {
        dup2(descriptors[number], number);
    }
    closefrom(lifeline + 1);
    fcntl(lifeline, F_SETFD, FD_CLOEXEC);
}

void limit(int resource, rlim_t value) {
    rlimit limits{};
    getrlimit(resource, &limits);
    limits.rlim_cur = std::min(value, limits.rlim_max);
    setrlimit(resource, &limits);
}

/// `spawn` returns an `errno`. The program gets a session of its own, and none of BooMoo's signal settings.
int spawn(const SupervisorTask& task, pid_t& program) {
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_FSIZE, largestFile);
    limit(RLIMIT_CPU, task.seconds);
    limit(RLIMIT_STACK, task.stackBytes);
    if (chdir(task.folder) != 0) {
        return errno;
    }
    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    return posix_spawn(&program, task.arguments[0], nullptr, &attributes, task.arguments, task.environment);
}

/// `awaitEnd` returns when the program has ended, with its status, or when the line has closed.
int awaitEnd(pid_t program) {
    sigset_t childEnded;
    sigemptyset(&childEnded);
    sigaddset(&childEnded, SIGCHLD);
    std::array<pollfd, 2> events{
        {{lifeline, POLLIN, 0}, {signalfd(-1, &childEnded, SFD_NONBLOCK), POLLIN, 0}}};
    for (; events[0].revents == 0; poll(events.data(), events.size(), -1)) {
        signalfd_siginfo news;
        [[maybe_unused]] const ssize_t taken = read(events[1].fd, &news, sizeof news);
        int status = 0;
        for (pid_t ended = 1; ended > 0;) {
            ended = waitpid(-1, &status, WNOHANG);
            if (ended == program) {
                return status;
            }
        }
    }
    return SIGKILL;
}

void killChildren() {
    std::array<char, 4096> text;
    const int list = open("/proc/thread-self/children", O_RDONLY);
    const ssize_t length = read(list, text.data(), text.size());
    close(list);
    pid_t child = 0;
    for (ssize_t index = 0; index < length; ++index) { // Each number is followed by a space.
        if (text[index] == ' ' && child > 0) {
            kill(child, SIGKILL);
        }
        child = text[index] == ' ' ? 0 : 10 * child + (text[index] - '0');
    }
}

double secondsOf(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

} // namespace

void supervise(const SupervisorTask& task) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    std::signal(SIGCHLD, SIG_DFL);
    setsid();
    prctl(PR_SET_NAME, supervisorName);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    keepOnly(task.descriptors);

    SupervisorReport report;
    pid_t program = 0;
    report.startError = spawn(task, program);
    if (report.startError == 0) {
        report.status = awaitEnd(program);
        kill(-program, SIGKILL);
        do {
            killChildren(); // The supervisor then inherits their children.
        } while (wait(nullptr) > 0);
    }

    // A program's peak starts from that of the process that it has replaced, a copy of this one.
    constexpr long slackKibibytes = 1024;
    rusage own{};
    rusage children{};
    getrusage(RUSAGE_SELF, &own);
    getrusage(RUSAGE_CHILDREN, &children);
    report.seconds = secondsOf(children.ru_utime) + secondsOf(children.ru_stime);
    report.peakBytes = children.ru_maxrss > own.ru_maxrss + slackKibibytes ? children.ru_maxrss * 1024 : 0;
    send(lifeline, &report, sizeof report, MSG_NOSIGNAL);
    _exit(0);
}

} // namespace boomoo::system
