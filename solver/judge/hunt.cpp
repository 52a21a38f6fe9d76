// The hunt tries tests until one fails, compares the program on a sample of small ones, shrinks the smallest
// few failures, and explains what it has seen.

#include "judge/diagnosis.h"
#include "judge/measures.h"
#include "judge/puzzle_entry.h"
#include "judge/shrink.h"

#include <algorithm>

namespace boomoo {
namespace {

using Id = Fact::Id;
using Phase = HuntProgress::Phase;

// Each phase may take this many seconds of processor time, by estimate.
constexpr double comparingSeconds = 8;
constexpr double shrinkingSeconds = 30;
constexpr double explainingSeconds = 8;

/// Greedy shrinking gets stuck at a size that depends on its start, so it has several.
constexpr std::size_t mostStarts = 4;

TestMaker makerOf(Test test) {
    return [test = std::move(test)](const Control&) { return test; };
}

TestMakers suiteTests(const Suite& suite, std::uint64_t seed, bool onlySamples) {
    TestMakers makers;
    for (std::size_t index = 0; index < suite.entries.size(); ++index) {
        if (!onlySamples || suite.entries[index].isSample) {
            makers.emplace_back([&suite, index, seed](const Control& control) {
                return makeEntry(suite, index, seed, control);
            });
        }
    }
    return makers;
}

/// The user's mazes stay one file, unless the puzzle's programs read only one maze.
TestMakers ownTests(const Hunt& hunt, const TestRunner& runner, std::vector<Fact>& notes) {
    std::vector<Test> tests;
    for (int index = 0; index < std::ssize(hunt.ownMazes); ++index) {
        std::optional<Test> one = makeTest({hunt.ownMazes[index]}, runner.control());
        runner.checkStop();
        if (!one) {
            notes.push_back({Id::NoAnswerToJudgeBy, {index + 1}});
        } else if (tests.empty() || entryOf(hunt.puzzle).mazesInAFile() == 1) {
            tests.push_back(std::move(*one));
        } else {
            tests.back().mazes.push_back(std::move(one->mazes.front()));
            tests.back().answers.push_back(one->answers.front());
        }
    }
    TestMakers makers;
    std::ranges::transform(tests, std::back_inserter(makers), makerOf);
    return makers;
}

/// The first failure is shrunk, and then the smallest failures like it.
std::vector<const Exam*> startsLike(const Exam& first, const TestRunner& runner) {
    std::multimap<std::pair<double, TestSize>, const Exam*> alike;
    for (const Exam& exam : runner.exams()) {
        if (exam.verdict == first.verdict && &exam != &first) {
            alike.emplace(std::pair(stateCount(exam.test) / static_cast<double>(exam.test.mazes.size()),
                                    sizeOf(exam.test)),
                          &exam);
        }
    }
    std::vector<const Exam*> starts{&first};
    for (auto entry = alike.begin(); entry != alike.end() && starts.size() < mostStarts; ++entry) {
        starts.push_back(entry->second);
    }
    return starts;
}

const Exam& shrinkSeveral(const Exam& first, TestRunner& runner, const Hunt& hunt, Report& report) {
    // A failure among the user's mazes stays one of those.
    const std::vector<const Exam*> starts =
        hunt.ownMazes.empty() ? startsLike(first, runner) : std::vector{&first};
    const Exam* smallest = nullptr;
    bool isCutShort = false;
    for (const Exam* start : starts) {
        const Exam& small = shrink(*start, runner);
        if (smallest == nullptr || sizeOf(small.test) < sizeOf(smallest->test)) {
            smallest = &small;
            isCutShort = runner.isOutOfTime();
        }
        const TestSize size = sizeOf(smallest->test);
        if (size[1] <= size[0] * entryOf(hunt.puzzle).smallEnough()) {
            break;
        }
    }
    if (isCutShort) {
        report.notes.push_back({Id::NotTheSmallest});
    }
    return *smallest;
}

/// A program that does not use the standard streams fails for that reason alone.
Fact streamFault(const Exam& failure, const TestRunner& runner) {
    // A program that maps its input into memory seems not to read it, but its output gives it away.
    const auto hasRead = [&failure](const Exam& exam) {
        return exam.run.hasReadInput || exam.run.output != failure.run.output;
    };
    const auto hasPrinted = [](const Exam& exam) { return !exam.run.output.empty(); };
    const std::string& named = runner.contestant().namedFile;
    if (std::ranges::none_of(runner.exams(), hasRead)) {
        return {named.empty() ? Id::NeverReadsInput : Id::OpensNamedFile, {}, {}, named};
    }
    if (std::ranges::any_of(runner.exams(), hasPrinted)) {
        return {};
    }
    if (!failure.run.writtenFile.empty()) {
        return {Id::WritesNamedFile, {}, {}, failure.run.writtenFile};
    }
    return {failure.verdict == Verdict::WrongAnswer ? Id::NeverPrints : Id::None};
}

/// A crash from a stray pointer may come and go with the layout of memory, so it is tried more often.
bool failsEveryTime(const Exam& failure, const TestRunner& runner) {
    const int tries = failure.verdict == Verdict::TimeLimit ? 0 : (failure.verdict == Verdict::Crash ? 4 : 1);
    for (int run = 0; run < tries; ++run) {
        if (runner.repeat(failure.test, false).verdict == Verdict::Passed) {
            return false;
        }
    }
    return true;
}

void explain(const Exam& smallest, TestRunner& runner, PuzzleKind puzzle, Report& report) {
    std::vector<Fact>& findings = report.findings;
    const Fact wrongAnswer{smallest.run.output.empty() ? Id::ProgramIsSilent : Id::ProgramIsWrong};
    findings.push_back(smallest.verdict == Verdict::WrongAnswer ? wrongAnswer : smallest.run.cause);
    if (!failsEveryTime(smallest, runner)) {
        findings.push_back({Id::FailsOnlySometimes});
        return;
    }
    const unsigned lost = entryOf(puzzle).lostLines(runner);
    report.rule = fitWrongRule(runner, puzzle, lost);
    const std::vector<Symptom> symptoms = findPatterns(runner, smallest);

    if (const Fact fault = streamFault(smallest, runner)) {
        findings.push_back(fault);
    } else if (report.rule && report.rule->mistake != Mistake::None) {
        findings.insert(findings.end(),
                        {{Id::OneWrongRule}, ruleFact(*report.rule), remedyFact(report.rule->mistake)});
    } else if (lost != 0 && smallest.verdict == Verdict::WrongAnswer) {
        findings.push_back(ruleFact({Mistake::None, lost}));
    }
    // The pattern "too high" or "too low" comes last. Once a cause has been named, that pattern's guess at
    // one would only mislead.
    for (const auto& [pattern, advice] : symptoms) {
        const bool isSide = pattern == Pattern::TooHigh || pattern == Pattern::TooLow;
        const Fact bare{pattern == Pattern::TooHigh ? Id::AlwaysTooHigh : Id::AlwaysTooLow};
        findings.push_back(isSide && findings.size() > 1 ? bare : advice);
        if (pattern) {
            report.patterns.push_back(*pattern);
        }
    }
}

Report run(TestRunner& runner, const Hunt& hunt) {
    Report report;
    const Suite suite = entryOf(hunt.puzzle).suite();
    TestMakers makers =
        hunt.ownMazes.empty() ? suiteTests(suite, hunt.seed, false) : ownTests(hunt, runner, report.notes);
    if (makers.empty()) {
        return {.refusal = {Id::NothingToJudgeBy}};
    }
    std::ranges::transform(hunt.earlierFailures, std::inserter(makers, makers.begin()), makerOf);
    runner.beginPhase(Phase::Trying, std::numeric_limits<double>::infinity());
    const auto first =
        runner.firstWhere(makers, [](const Exam& exam) { return exam.verdict != Verdict::Passed; });
    report.mazes = runner.mazesTried();
    for (const Exam& exam : runner.exams()) {
        report.slowestSeconds = std::max(report.slowestSeconds, exam.run.seconds);
        report.peakBytes = std::max(report.peakBytes, exam.run.peakBytes);
    }
    if (!first) {
        report.findings.push_back({Id::ProgramPassed, {report.mazes}});
        return report;
    }
    runner.beginPhase(Phase::Comparing, comparingSeconds);
    runner.tryAll(suiteTests(suite, hunt.seed, true));
    runner.beginPhase(Phase::Shrinking, shrinkingSeconds);
    const Exam& smallest = shrinkSeveral(*first->exam, runner, hunt, report);
    runner.beginPhase(Phase::Explaining, explainingSeconds);
    explain(smallest, runner, hunt.puzzle, report);
    report.verdict = smallest.verdict;
    report.failure = smallest;
    return report;
}

} // namespace

Report judge(const Contestant& contestant, const Hunt& hunt) {
    try {
        TestRunner runner(contestant, hunt);
        return run(runner, hunt);
    } catch (const Interruption&) {
        return {.refusal = {Id::Stopped}};
    }
}

} // namespace boomoo
