#include "system/process.h"

#include "system/child.h"
#include "system/platform.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace boomoo::system {
namespace {

using Clock = std::chrono::steady_clock;
using Id = Fact::Id;
using Seconds = std::chrono::duration<double>;

constexpr std::size_t mostOutput = 1 << 20;
constexpr std::size_t errorsKept = 8 << 10;
constexpr std::chrono::milliseconds tick{10};

Verdict verdictOf(const Fact& cause) {
    switch (cause.id) {
    case Id::None: return Verdict::Passed;
    case Id::ProgramTooSlow:
    case Id::ProgramWaits: return Verdict::TimeLimit;
    case Id::ProgramTooLarge: return Verdict::MemoryLimit;
    case Id::ProgramFloods: return Verdict::OutputLimit;
    default: return Verdict::Crash;
    }
}

/// On Windows the library of each language prints CRLF where the program asks for LF.
void restoreLineEnds(std::string& text) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] != '\r' || text[index + 1] != '\n') {
            text[kept++] = text[index];
        }
    }
    text.resize(kept);
}

/// A `Watch` collects a program's output, and looks at its time and memory at every tick.
class Watch {
public:
    explicit Watch(const Launch& launch) : m_limits(launch.limits), m_child(startChild(launch)) {}

    Run finish(const std::stop_token& stop) {
        Fact limit;
        while (!limit && !stop.stop_requested() && !m_child->hasEnded(takeOutput() ? 0 * tick : tick)) {
            limit = limitPassed();
        }
        const Child::Ending ending = m_child->end();
        while (takeOutput()) {
        }
        m_run.seconds = std::max(m_run.seconds, ending.peak.seconds);
        m_run.peakBytes = std::max(m_run.peakBytes, ending.peak.bytes);
        m_run.hasReadInput = ending.hasReadInput;
        limit = limit ? limit : excess();
        m_run.cause = limit ? limit : ending.crash;
        m_run.ending = verdictOf(m_run.cause);
        m_run.hasFilledStack = m_run.cause.id == Id::ProgramOverflowsStack;
        if (isWindows) {
            restoreLineEnds(m_run.output);
            restoreLineEnds(m_run.errors);
        }
        return std::move(m_run);
    }

private:
    bool takeOutput() {
        const bool hasOutput =
            m_run.output.size() <= mostOutput && m_child->read(Child::Output, m_run.output);
        const bool hasErrors = m_child->read(Child::Errors, m_run.errors);
        if (m_run.errors.size() > errorsKept) {
            m_run.errors.erase(errorsKept / 2, m_run.errors.size() - errorsKept);
        }
        return hasOutput || hasErrors;
    }

    Fact limitPassed() {
        const Clock::time_point now = Clock::now();
        if (now - m_lastLook >= tick) {
            const Usage usage = m_child->usage();
            m_lastLook = now;
            m_lastWork = usage.seconds > m_run.seconds ? now : m_lastWork;
            m_run.seconds = std::max(m_run.seconds, usage.seconds);
            // A process that is starting another counts twice for a moment, so a size must be seen twice.
            m_run.peakBytes =
                std::max(m_run.peakBytes, std::min(usage.bytes, std::exchange(m_lastBytes, usage.bytes)));
            if (usage.floodsDisk) {
                return {Id::ProgramFloods};
            }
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
    std::unique_ptr<Child> m_child;
    Run m_run;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_lastLook = m_start;
    Clock::time_point m_lastWork = m_start;
    std::uint64_t m_lastBytes = 0;
};

} // namespace

Run runProcess(const Launch& launch) {
    return Watch(launch).finish(launch.order.stop);
}

} // namespace boomoo::system
