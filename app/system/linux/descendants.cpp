#include "system/posix/descendants.h"

#include "system/disk.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <iterator>
#include <sstream>
#include <sys/prctl.h>
#include <unistd.h>

namespace boomoo::system {
namespace {

/// The system lists a supervisor under this name.
constexpr const char* supervisorName = "supervisor";

// These number the fields of /proc/PID/stat, counted from the one after the name.
constexpr std::size_t ownTimes = 11;   ///< The user time and the system time begin here.
constexpr std::size_t childTimes = 13; ///< The same two times of its finished children begin here.
constexpr std::size_t residentPages = 21;

std::vector<std::string> wordsOf(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

} // namespace

/// As a subreaper, the supervisor inherits every orphan below it, so that no descendant can slip away.
void becomeSupervisor(int firstUnused) {
    prctl(PR_SET_NAME, supervisorName);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    closefrom(firstUnused);
}

void killStrays() {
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

Usage usageBelow(int supervisor) {
    Usage usage;
    std::vector<std::string> processes{std::to_string(supervisor)};
    for (std::size_t next = 0; next < processes.size(); ++next) { // Any of them may end meanwhile.
        const std::filesystem::path folder = "/proc/" + processes[next];
        const std::string status = readFile(folder / "stat").bytes;
        const std::vector<std::string> fields = wordsOf(status.substr(status.rfind(')') + 1));
        if (fields.size() <= residentPages) {
            continue;
        }
        // Until it has started, the program is a second copy of BooMoo.
        const bool isSupervisor = status.find('(' + std::string(supervisorName) + ')') != std::string::npos;
        for (std::size_t field = isSupervisor ? childTimes : ownTimes; field < childTimes + 2; ++field) {
            usage.seconds += std::stod(fields[field]) / static_cast<double>(sysconf(_SC_CLK_TCK));
        }
        usage.bytes += isSupervisor ? 0 : std::stoull(fields[residentPages]) * sysconf(_SC_PAGESIZE);
        std::error_code error;
        for (std::filesystem::directory_iterator thread(folder / "task", error), end; thread != end;
             thread.increment(error)) {
            std::ranges::move(wordsOf(readFile(thread->path() / "children").bytes),
                              std::back_inserter(processes));
        }
    }
    return usage;
}

} // namespace boomoo::system
