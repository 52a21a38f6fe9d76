#include "judge/test_runner.h"

#include "core/watchdog.h"
#include "judge/measures.h"
#include "judge/puzzle_entry.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace boomoo {
namespace {

// These estimates are in seconds.
constexpr double perTestMade = 0.0002;
constexpr double perStart = 0.004;
constexpr double perSlowStart = 0.06;
/// A program that runs out of time on fewer states than this suggests is stuck, not slow.
constexpr double mostSlowness = 300;

} // namespace

void TestRunner::beginPhase(HuntProgress::Phase phase, double allowance) {
    m_phase = phase;
    m_allowance = allowance;
    m_spent = 0;
}

std::optional<TestRunner::Found> TestRunner::firstWhere(std::span<const TestMaker> makers,
                                                        const Wanted& isWanted) {
    if (isOutOfTime()) {
        return std::nullopt;
    }
    std::vector<std::packaged_task<std::optional<Exam>(const std::stop_token&)>> tasks;
    std::vector<std::future<std::optional<Exam>>> results;
    for (const TestMaker& maker : makers) {
        tasks.emplace_back([this, &maker](const std::stop_token& stop) { return runTest(maker, stop); });
        results.push_back(tasks.back().get_future());
    }
    std::atomic<std::size_t> next = 0;
    const std::size_t cores =
        m_hunt.threads > 0 ? m_hunt.threads : std::max(std::thread::hardware_concurrency(), 1U);
    std::vector<std::jthread> workers(std::min(cores, tasks.size()));
    for (std::jthread& worker : workers) {
        worker = std::jthread([&](const std::stop_token& stop) {
            for (std::size_t task = next++; task < tasks.size(); task = next++) {
                tasks[task](stop);
            }
        });
    }
    const std::stop_callback onStop(m_hunt.stop,
                                    [&] { std::ranges::for_each(workers, &std::jthread::request_stop); });

    for (std::size_t index = 0; index < results.size() && !isOutOfTime(); ++index) {
        std::optional<Exam> result = results[index].get();
        checkStop();
        m_spent += perTestMade;
        if (!result) {
            continue;
        }
        const Exam& exam = record(std::move(*result));
        if (m_hunt.onProgress) {
            m_hunt.onProgress({m_phase, static_cast<double>(index + 1) / static_cast<double>(results.size()),
                               m_mazesTried, exam.test.mazes.back()});
        }
        if (isWanted(exam)) {
            return Found{index, &exam};
        }
    }
    return std::nullopt;
}

void TestRunner::tryAll(std::span<const TestMaker> makers) {
    firstWhere(makers, [](const Exam&) { return false; });
}

const Exam* TestRunner::tryOne(const TestMaker& maker) {
    const std::optional<Found> found = firstWhere({&maker, 1}, [](const Exam&) { return true; });
    return found ? found->exam : nullptr;
}

Exam TestRunner::repeat(const Test& test, bool hasDeepStack) const {
    Exam exam = gradeRun(test, m_contestant.run({test.input(), m_hunt.stop, hasDeepStack}));
    checkStop();
    return exam;
}

void TestRunner::checkStop() const {
    if (m_hunt.stop.stop_requested()) {
        throw Interruption{Reason::Stopped};
    }
}

std::optional<Exam> TestRunner::runTest(const TestMaker& maker, const std::stop_token& stop) const {
    std::optional<Test> test = stop.stop_requested() ? std::nullopt : maker({.stop = stop});
    if (!test) {
        return std::nullopt;
    }
    const std::string input = test->input();
    const Exam* earlier = earlierRun(input);
    return earlier != nullptr ? *earlier : gradeRun(std::move(*test), m_contestant.run({input, stop}));
}

const Exam* TestRunner::earlierRun(const std::string& input) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_byInput.find(input);
    return found == m_byInput.end() ? nullptr : found->second;
}

const Exam& TestRunner::record(Exam exam) {
    const std::scoped_lock lock(m_mutex);
    const Exam*& slot = m_byInput[exam.test.input()];
    if (slot == nullptr) {
        m_spent += estimatedSeconds(exam);
        m_mazesTried += static_cast<int>(exam.test.mazes.size());
        slot = &m_exams.emplace_back(std::move(exam));
    }
    return *slot;
}

double TestRunner::estimatedSeconds(const Exam& exam) {
    const double limit = m_contestant.limits.seconds;
    const double search = stateCount(exam.test) * entryOf(m_hunt.puzzle).secondsPerState();
    if (exam.verdict == Verdict::TimeLimit) {
        m_slowness = std::clamp(limit / search, m_slowness, mostSlowness);
        return limit;
    }
    const double slowness = std::max(m_slowness, m_contestant.isSlow ? 10.0 : 1.0);
    return std::min((m_contestant.isSlow ? perSlowStart : perStart) + slowness * search, limit);
}

} // namespace boomoo
