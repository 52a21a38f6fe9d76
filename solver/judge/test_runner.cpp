#include "judge/test_runner.h"

#include "core/watchdog.h"
#include "judge/measures.h"
#include "judge/puzzle_entry.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <thread>

namespace boomoo {
namespace {

// These estimates are in seconds.
constexpr double perTestMade = 0.0002;
constexpr double perStart = 0.004;
constexpr double perSlowStart = 0.06;
constexpr double perByte = 1e-9;
/// A program in a slow language takes this many times as long as a plain search in C++.
constexpr double slowLanguageFactor = 30;

/// A run is ended early after this many seconds, or this many times the slowest run, whichever is more.
constexpr double leastPatience = 1;
constexpr double patienceFactor = 4;

} // namespace

TestMaker makerOf(Test test) {
    return [test = std::move(test)](const Control&) { return test; };
}

void TestRunner::beginPhase(HuntProgress::Phase phase) {
    beginPhase(phase, std::numeric_limits<double>::infinity());
}

void TestRunner::beginPhase(HuntProgress::Phase phase, double allowance) {
    m_progress.phase = phase;
    m_progress.share = 0;
    m_allowance = allowance;
    m_spent = 0;
    announce();
}

std::optional<TestRunner::Found> TestRunner::firstWhere(std::span<const TestMaker> makers,
                                                        const Wanted& isWanted) {
    if (isOutOfTime()) {
        return std::nullopt;
    }
    const double seconds = std::isinf(m_allowance) ? m_contestant.limits.seconds : patience();
    std::vector<std::packaged_task<std::optional<Exam>(const std::stop_token&)>> tasks;
    std::vector<std::future<std::optional<Exam>>> results;
    for (const TestMaker& maker : makers) {
        tasks.emplace_back(
            [this, &maker, seconds](const std::stop_token& stop) { return runTest(maker, seconds, stop); });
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
        if (result->verdict == Verdict::TimeLimit && !std::isinf(m_allowance)) {
            m_spent += 2 * leastPatience;
            continue;
        }
        const Exam& exam = record(std::move(*result));
        m_progress.share = static_cast<double>(index + 1) / static_cast<double>(results.size());
        m_progress.maze = exam.test.mazes.back();
        announce();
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

Exam TestRunner::probe(const Test& test, RunOrder order) const {
    const std::string input = test.input();
    order.input = order.input.empty() ? input : order.input;
    order.stop = m_hunt.stop;
    order.seconds = patience();
    Exam exam = gradeRun(test, m_contestant.run(order));
    checkStop();
    return exam;
}

void TestRunner::noteFailure(const Exam& failure) {
    if (!m_progress.failure || sizeOf(failure.test) < sizeOf(m_progress.failure->test)) {
        m_progress.failure = std::make_shared<const Exam>(failure);
        announce();
    }
}

double TestRunner::patience() const {
    return std::min(std::max(leastPatience * (m_contestant.isSlow ? 3 : 1), patienceFactor * m_slowest),
                    m_contestant.limits.seconds);
}

void TestRunner::announce() const {
    if (m_hunt.onProgress) {
        m_hunt.onProgress(m_progress);
    }
}

void TestRunner::checkStop() const {
    if (m_hunt.stop.stop_requested()) {
        throw Interruption{Reason::Stopped};
    }
}

std::optional<Exam> TestRunner::runTest(const TestMaker& maker, double seconds,
                                        const std::stop_token& stop) const {
    std::optional<Test> test = stop.stop_requested() ? std::nullopt : maker({.stop = stop});
    if (!test) {
        return std::nullopt;
    }
    const std::string input = test->input();
    const Exam* earlier = earlierRun(input);
    return earlier != nullptr ? *earlier
                              : gradeRun(std::move(*test), m_contestant.run({input, stop, seconds}));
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
        m_progress.mazes += static_cast<int>(exam.test.mazes.size());
        if (exam.verdict != Verdict::TimeLimit) {
            m_quickest = std::min(m_quickest, exam.run.seconds);
            m_slowest = std::max(m_slowest, exam.run.seconds);
        }
        slot = &m_exams.emplace_back(std::move(exam));
    }
    return *slot;
}

/// Two measurements count too, but so coarsely that they are the same from one hunt to the next: the memory
/// in steps of 32 MiB, and a long start in powers of four.
double TestRunner::estimatedSeconds(const Exam& exam) const {
    constexpr int memoryStepBits = 25;
    const bool startsSlowly = m_quickest >= 0.25 && !std::isinf(m_quickest);
    const double start = startsSlowly          ? std::pow(4, std::floor(std::log2(m_quickest) / 2) + 0.5)
                         : m_contestant.isSlow ? perSlowStart
                                               : perStart;
    const double search = stateCount(exam.test) * entryOf(m_hunt.puzzle).secondsPerState() *
                          (m_contestant.isSlow ? slowLanguageFactor : 1);
    const double memory = perByte *
                          static_cast<double>(exam.run.peakBytes >> memoryStepBits << memoryStepBits) *
                          (m_contestant.isSlow ? 4 : 1);
    return std::min(start + search + memory, m_contestant.limits.seconds);
}

} // namespace boomoo
