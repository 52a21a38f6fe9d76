#include "system/posix/descendants.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <mutex>
#include <sstream>
#include <unistd.h>

namespace boomoo::system {
namespace {

struct Listed {
    int process = 0;
    int parent = 0;
    int group = 0;
    Usage usage;
};

/// `ps` prints a time as hours, minutes and seconds, or on macOS as minutes and seconds with a fraction.
double secondsIn(std::string time) {
    std::ranges::replace(time, ':', ' ');
    std::istringstream parts(time);
    double seconds = 0;
    for (double part = 0; parts >> part;) {
        seconds = 60 * seconds + part;
    }
    return seconds;
}

/// POSIX has no call that tells what another process uses, but it has `ps`.
std::vector<Listed> listProcesses() {
    std::string text;
    // NOLINTNEXTLINE(cert-env33-c): the command is a constant.
    if (std::FILE* ps = popen("LC_ALL=C /bin/ps -A -o pid= -o ppid= -o pgid= -o rss= -o time=", "r")) {
        std::array<char, 4096> buffer;
        while (std::fgets(buffer.data(), buffer.size(), ps) != nullptr) {
            text += buffer.data();
        }
        pclose(ps);
    }
    std::vector<Listed> list;
    std::istringstream words(text);
    Listed entry;
    std::uint64_t kibibytes = 0;
    for (std::string time; words >> entry.process >> entry.parent >> entry.group >> kibibytes >> time;) {
        entry.usage = {secondsIn(time), kibibytes << 10};
        list.push_back(entry);
    }
    return list;
}

/// Running `ps` is slow, so all runs share one list, which is made anew ten times a second.
std::vector<Listed> recentProcesses() {
    using Clock = std::chrono::steady_clock;
    static std::mutex mutex;
    static std::vector<Listed> list;
    static Clock::time_point listed;
    const std::scoped_lock lock(mutex);
    if (Clock::now() - listed > std::chrono::milliseconds(100)) {
        list = listProcesses();
        listed = Clock::now();
    }
    return list;
}

} // namespace

void becomeSupervisor(int firstUnused) {
    constexpr long mostDescriptors = 4096; // The limit may be in the millions, and BooMoo opens few files.
    const long limit = sysconf(_SC_OPEN_MAX);
    for (int number = firstUnused; number < (limit < 0 ? mostDescriptors : std::min(limit, mostDescriptors));
         ++number) {
        close(number);
    }
}

void killStrays() {}

Usage usageBelow(int supervisor) {
    const std::vector<Listed> list = recentProcesses();
    const auto program = std::ranges::find(list, supervisor, &Listed::parent);
    Usage usage;
    for (const Listed& entry : list) {
        // Until it has started, the program is a copy of BooMoo, and has taken no time.
        if (program != list.end() && entry.group == program->process && entry.usage.seconds > 0) {
            usage.seconds += entry.usage.seconds;
            usage.bytes += entry.usage.bytes;
        }
    }
    return usage;
}

} // namespace boomoo::system
