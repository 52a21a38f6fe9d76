#include "system/posix/descendants.h"
#include "system/posix/supervisor.h"
#include "system/process.h"

#include <algorithm>
#include <cmath>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

namespace boomoo::system {
namespace {

using Clock = std::chrono::steady_clock;
using Id = Fact::Id;
using Seconds = std::chrono::duration<double>;

constexpr std::size_t mostOutput = 1 << 20;
constexpr std::size_t errorsKept = 8 << 10;
constexpr std::chrono::milliseconds tick{10};

int checked(int result) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start a program");
    }
    return result;
}

class Descriptor {
public:
    explicit Descriptor(int number) : m_number(checked(number)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }

    int number() const { return m_number; }

    void close() {
        if (m_number >= 0) {
            ::close(std::exchange(m_number, -1));
        }
    }

private:
    int m_number;
};

struct Channel {
    Descriptor ours;
    Descriptor theirs;
};

Channel makePipe() {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC));
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Channel makeLine() {
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()));
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// `takeFrom` appends some of what waits in a pipe, and returns whether there was any.
bool takeFrom(Descriptor& pipe, std::string& text) {
    std::array<char, 65536> buffer;
    const ssize_t count = read(pipe.number(), buffer.data(), buffer.size());
    if (count == 0) {
        pipe.close();
    }
    text.append(buffer.data(), std::max<ssize_t>(count, 0));
    return count > 0;
}

/// The program gets the user's environment without its language, and keeps temporary files in the folder.
std::vector<std::string> environmentFor(const Launch& launch) {
    std::vector<std::string> variables{"LC_ALL=C.UTF-8", "TMPDIR=" + launch.folder.string()};
    variables.insert(variables.end(), launch.variables.begin(), launch.variables.end());
    for (char** variable = environ; *variable != nullptr; ++variable) {
        const std::string_view name =
            std::string_view(*variable).substr(0, std::string_view(*variable).find('='));
        const auto isSet = [name](const std::string& own) {
            return own.starts_with(std::string(name) + '=');
        };
        if (name != "LANGUAGE" && std::ranges::none_of(variables, isSet)) {
            variables.emplace_back(*variable);
        }
    }
    return variables;
}

std::vector<char*> pointersTo(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

Fact crashOf(int status) {
    if (WIFEXITED(status)) {
        return WEXITSTATUS(status) == 0 ? Fact() : Fact{Id::ProgramExitStatus, {WEXITSTATUS(status)}};
    }
    switch (WTERMSIG(status)) {
    case SIGSEGV:
    case SIGBUS: return {Id::ProgramBadMemory};
    case SIGFPE: return {Id::ProgramDivides};
    case SIGABRT: return {Id::ProgramAborts};
    case SIGXFSZ: return {Id::ProgramFloods};
    default: return {Id::ProgramSignalled, {WTERMSIG(status)}};
    }
}

class Process {
public:
    explicit Process(const Launch& launch) : m_limits(launch.limits) {
        // The input is a file, as at a judge, so that nobody waits for the program to read it.
        const std::string_view input = launch.order.input;
        checked(pwrite(m_input.number(), input.data(), input.size(), 0) == std::ssize(input) ? 0 : -1);
        std::vector<std::string> command = launch.command;
        std::vector<std::string> variables = environmentFor(launch);
        const std::vector<char*> arguments = pointersTo(command);
        const std::vector<char*> environment = pointersTo(variables);
        const SupervisorTask task{
            arguments.data(),
            environment.data(),
            launch.folder.c_str(),
            {m_input.number(), m_output.theirs.number(), m_errors.theirs.number(), m_line.theirs.number()},
            static_cast<std::uint64_t>(m_limits.seconds) + 2, // This limit matters only if BooMoo is held up.
            launch.stackBytes};
        m_supervisor = checked(fork());
        if (m_supervisor == 0) {
            supervise(task);
        }
        for (Channel* channel : {&m_output, &m_errors, &m_line}) {
            channel->theirs.close();
        }
    }

    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    ~Process() {
        shutdown(m_line.ours.number(), SHUT_WR);
        while (waitpid(m_supervisor, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    Run finish(const std::stop_token& stop, const std::string& name) {
        Fact limit;
        while (!limit && !stop.stop_requested() && !listen()) {
            limit = limitPassed();
        }
        shutdown(m_line.ours.number(), SHUT_WR);
        SupervisorReport report{.status = SIGKILL};
        while (recv(m_line.ours.number(), &report, sizeof report, MSG_WAITALL) < 0 && errno == EINTR) {
        }
        if (report.startError != 0) {
            throw std::system_error(report.startError, std::generic_category(), name);
        }
        while (takeOutput()) {
        }
        m_run.seconds = report.seconds;
        m_run.peakBytes = std::max(m_run.peakBytes, report.peakBytes);
        m_run.hasReadInput = lseek(m_input.number(), 0, SEEK_CUR) > 0;
        limit = limit ? limit : excess();
        m_run.cause = limit ? limit : crashOf(report.status);
        switch (m_run.cause.id) {
        case Id::None: break;
        case Id::ProgramTooSlow:
        case Id::ProgramWaits: m_run.ending = Verdict::TimeLimit; break;
        case Id::ProgramTooLarge: m_run.ending = Verdict::MemoryLimit; break;
        case Id::ProgramFloods: m_run.ending = Verdict::OutputLimit; break;
        default: m_run.ending = Verdict::Crash;
        }
        return std::move(m_run);
    }

private:
    /// `listen` takes output for up to a tick. It returns whether the supervisor has something to say.
    bool listen() {
        std::array<pollfd, 3> events{{{m_line.ours.number(), POLLIN, 0},
                                      {m_output.ours.number(), POLLIN, 0},
                                      {m_errors.ours.number(), POLLIN, 0}}};
        poll(events.data(), events.size(), tick.count());
        takeOutput();
        return events[0].revents != 0;
    }

    bool takeOutput() {
        const bool hasOutput = m_run.output.size() <= mostOutput && takeFrom(m_output.ours, m_run.output);
        const bool hasErrors = takeFrom(m_errors.ours, m_run.errors);
        if (m_run.errors.size() > errorsKept) {
            m_run.errors.erase(errorsKept / 2, m_run.errors.size() - errorsKept);
        }
        return hasOutput || hasErrors;
    }

    Fact limitPassed() {
        const Clock::time_point now = Clock::now();
        if (now - m_lastLook >= tick) {
            const Usage usage = usageBelow(m_supervisor);
            m_lastLook = now;
            m_lastWork = usage.seconds > m_run.seconds ? now : m_lastWork;
            m_run.seconds = std::max(m_run.seconds, usage.seconds);
            // A process that is starting another counts twice for a moment, so a size must be seen twice.
            m_run.peakBytes =
                std::max(m_run.peakBytes, std::min(usage.bytes, std::exchange(m_lastBytes, usage.bytes)));
        }
        // A busy computer slows a program down, but does not bring it to a halt.
        const bool waits = now - m_lastWork > Seconds(m_limits.seconds + 1) ||
                           now - m_start > Seconds(10 * m_limits.seconds + 5);
        return waits ? Fact{Id::ProgramWaits} : excess();
    }

    Fact excess() const {
        if (m_run.output.size() > mostOutput) {
            return {Id::ProgramFloods};
        }
        if (m_run.peakBytes > m_limits.bytes) {
            return {Id::ProgramTooLarge, {mebibytesOf(m_limits.bytes)}};
        }
        return m_run.seconds > m_limits.seconds
                   ? Fact{Id::ProgramTooSlow, {std::llround(m_limits.seconds * 1e9)}}
                   : Fact();
    }

    RunLimits m_limits;
    Descriptor m_input{memfd_create("input", MFD_CLOEXEC)};
    Channel m_output = makePipe();
    Channel m_errors = makePipe();
    Channel m_line = makeLine();
    pid_t m_supervisor = 0;
    Run m_run;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_lastLook = m_start;
    Clock::time_point m_lastWork = m_start;
    std::uint64_t m_lastBytes = 0;
};

} // namespace

Run runProcess(const Launch& launch) {
    return Process(launch).finish(launch.order.stop, launch.command.front());
}

} // namespace boomoo::system
