#pragma once

#include <boomoo/experimental/judge.h>

#include <deque>
#include <limits>
#include <map>
#include <mutex>

namespace boomoo {

/// A `TestMaker` is called on a worker thread, and may give no test.
using TestMaker = std::function<std::optional<Test>(const Control&)>;
using TestMakers = std::vector<TestMaker>;

TestMaker makerOf(Test test);

/// A `TestRunner` runs the contestant on all cores, and keeps what it has learnt.
///
/// Tests run ahead of their turn, but their results count strictly in order, and the rest are forgotten. So
/// nothing depends on the number of threads. For the same reason an allowance is spent by an estimate of each
/// run's time, and not by the clock. A stopped hunt throws an `Interruption`.
class TestRunner {
public:
    using Wanted = std::function<bool(const Exam&)>;

    struct Found {
        std::size_t index;
        const Exam* exam;
    };

    TestRunner(const Contestant& contestant, const Hunt& hunt) : m_contestant(contestant), m_hunt(hunt) {}

    /// `beginPhase` starts a phase in which each run gets the whole time limit.
    void beginPhase(HuntProgress::Phase phase);
    /// This phase may take `allowance` seconds of processor time. A run that takes far longer than those
    /// before it is ended early, and has no result.
    void beginPhase(HuntProgress::Phase phase, double allowance);
    bool isOutOfTime() const { return m_spent >= m_allowance; }

    /// `firstWhere` runs the tests in order, until a result is wanted or the allowance is spent. No input
    /// runs twice.
    std::optional<Found> firstWhere(std::span<const TestMaker> makers, const Wanted& isWanted);
    void tryAll(std::span<const TestMaker> makers);
    /// The result is null if there is no test, or no allowance is left.
    const Exam* tryOne(const TestMaker& maker);
    /// `probe` makes a run that tests a cause, and keeps no record of it. It is ended early as in a phase
    /// with an allowance. If the order has no input, it gets the test's.
    Exam probe(const Test& test, RunOrder order = {}) const;

    /// `noteFailure` announces a failure if it is the smallest so far.
    void noteFailure(const Exam& failure);
    const Exam* smallestFailure() const { return m_progress.failure.get(); }

    /// The results are in the order of their tests, and their addresses never change.
    const std::deque<Exam>& exams() const { return m_exams; }
    int mazesTried() const { return m_progress.mazes; }
    const Contestant& contestant() const { return m_contestant; }
    Control control() const { return {.stop = m_hunt.stop}; }
    /// `patience` returns the seconds after which a run is ended early.
    double patience() const;
    void checkStop() const;

private:
    std::optional<Exam> runTest(const TestMaker& maker, double seconds, const std::stop_token& stop) const;
    const Exam* earlierRun(const std::string& input) const;
    const Exam& record(Exam exam);
    double estimatedSeconds(const Exam& exam) const;
    void announce() const;

    const Contestant& m_contestant;
    const Hunt& m_hunt;
    std::deque<Exam> m_exams;
    mutable std::mutex m_mutex; ///< It guards `m_byInput`.
    std::map<std::string, const Exam*> m_byInput;
    HuntProgress m_progress;
    double m_allowance = 0;
    double m_spent = 0;
    // These are the least and the most seconds of any run that has ended by itself.
    double m_quickest = std::numeric_limits<double>::infinity();
    double m_slowest = 0;
};

} // namespace boomoo
