#include "judge/diagnosis.h"
#include "judge/measures.h"

#include <algorithm>
#include <cmath>

namespace boomoo {
namespace {

using Id = Fact::Id;

/// A plain search of up to this many states takes no time in any language.
constexpr double fewStates = 20'000;
/// Times vary, so mazes that take this share of the limit one by one explain a file that goes past it.
constexpr double nearlyTheLimit = 0.7;

/// A report gives hundredths of a second.
std::int64_t nanosecondsOf(double seconds) {
    return std::max<std::int64_t>(std::llround(seconds * 100), 1) * 10'000'000;
}

Symptom finishedRuns(const TestRunner& runner) {
    std::int64_t mazes = 0;
    double slowest = 0;
    for (const Exam& exam : runner.exams()) {
        if (exam.verdict == Verdict::Passed) {
            mazes += std::ssize(exam.test.mazes);
            slowest = std::max(slowest, exam.run.seconds);
        }
    }
    return {std::nullopt, mazes > 0 ? Fact{Id::FinishedWereRight, {nanosecondsOf(slowest), mazes}} : Fact()};
}

} // namespace

Timing timeEachMaze(TestRunner& runner, const Exam& late, bool areOwnMazes) {
    const double limit = runner.contestant().limits.seconds;
    TestMakers makers;
    for (std::size_t maze = 0; maze < late.test.mazes.size(); ++maze) {
        makers.push_back(makerOf({{late.test.mazes[maze]}, {late.test.answers[maze]}}));
    }
    double seconds = 0;
    std::int64_t timed = 0;
    const std::optional<TestRunner::Found> last = runner.firstWhere(makers, [&](const Exam& exam) {
        seconds += exam.run.seconds;
        ++timed;
        return exam.verdict != Verdict::Passed || seconds > limit;
    });

    Timing timing{last && last->exam->verdict != Verdict::Passed ? last->exam : &late};
    if (timing.failure->verdict != Verdict::TimeLimit) {
        return timing;
    }
    const bool failsAlone = timing.failure->test.mazes.size() == 1;
    if (!failsAlone && seconds < nearlyTheLimit * limit) {
        timing.symptoms = {{Pattern::AfterAnotherMaze, {Id::QuickAlone, {nanosecondsOf(seconds)}}, true}};
        return timing;
    }
    timing.symptoms = {finishedRuns(runner)};
    if (!failsAlone) {
        timing.symptoms.push_back({std::nullopt, {Id::SlowInSum, {nanosecondsOf(seconds), timed}}, true});
    }
    if (const double states = stateCount(timing.failure->test); states <= fewStates) {
        timing.symptoms.push_back({std::nullopt, {Id::FewStates, {static_cast<std::int64_t>(states)}}});
    } else if (!areOwnMazes) {
        timing.symptoms.push_back({std::nullopt, {Id::HarderThanContest}});
    }
    return timing;
}

} // namespace boomoo
