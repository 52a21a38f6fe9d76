#include "system/child.h"

#include "system/posix/descendants.h"
#include "system/posix/supervisor.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

extern "C" char** environ; // NOLINT(readability-redundant-declaration): POSIX puts it into no header.

namespace boomoo::system {
namespace {

using Id = Fact::Id;

int checked(int result) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start a program");
    }
    return result;
}

class Descriptor {
public:
    explicit Descriptor(int number) : m_number(checked(number)) { fcntl(number, F_SETFD, FD_CLOEXEC); }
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
    checked(pipe(ends.data()));
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Channel makeLine() {
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()));
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// The input is a file without a name, as at a judge, so that nobody waits for the program to read it.
int makeInput(const Launch& launch) {
    std::string path = launch.folder / "input-XXXXXX";
    const int file = checked(mkstemp(path.data()));
    unlink(path.c_str());
    return file;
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

class SupervisedChild : public Child {
public:
    explicit SupervisedChild(const Launch& launch)
        : m_name(launch.command.front()), m_input(makeInput(launch)) {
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
            // This limit matters only if BooMoo is held up.
            static_cast<std::uint64_t>(launch.limits.seconds) + 2,
            launch.stackBytes};
        m_supervisor = checked(fork());
        if (m_supervisor == 0) {
            supervise(task);
        }
        for (Channel* channel : {&m_output, &m_errors, &m_line}) {
            channel->theirs.close();
        }
    }

    SupervisedChild(const SupervisedChild&) = delete;
    SupervisedChild& operator=(const SupervisedChild&) = delete;

    ~SupervisedChild() override {
        shutdown(m_line.ours.number(), SHUT_WR);
        while (waitpid(m_supervisor, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    bool hasEnded(std::chrono::milliseconds patience) override {
        std::array<pollfd, 3> events{{{m_line.ours.number(), POLLIN, 0},
                                      {m_output.ours.number(), POLLIN, 0},
                                      {m_errors.ours.number(), POLLIN, 0}}};
        poll(events.data(), events.size(), static_cast<int>(patience.count()));
        return events[0].revents != 0;
    }

    bool read(Stream stream, std::string& text) override {
        Descriptor& pipe = stream == Output ? m_output.ours : m_errors.ours;
        std::array<char, 65536> buffer;
        const ssize_t count = ::read(pipe.number(), buffer.data(), buffer.size());
        if (count == 0) {
            pipe.close();
        }
        text.append(buffer.data(), std::max<ssize_t>(count, 0));
        return count > 0;
    }

    Usage usage() const override { return usageBelow(m_supervisor); }

    Ending end() override {
        shutdown(m_line.ours.number(), SHUT_WR);
        SupervisorReport report{.status = SIGKILL};
        while (recv(m_line.ours.number(), &report, sizeof report, MSG_WAITALL) < 0 && errno == EINTR) {
        }
        if (report.startError != 0) {
            throw std::system_error(report.startError, std::generic_category(), m_name);
        }
        return {crashOf(report.status),
                {report.seconds, report.peakBytes},
                lseek(m_input.number(), 0, SEEK_CUR) > 0};
    }

private:
    std::string m_name;
    Descriptor m_input;
    Channel m_output = makePipe();
    Channel m_errors = makePipe();
    Channel m_line = makeLine();
    pid_t m_supervisor = 0;
};

} // namespace

std::unique_ptr<Child> startChild(const Launch& launch) {
    return std::make_unique<SupervisedChild>(launch);
}

} // namespace boomoo::system
