// The hunt tries tests until one fails, compares the program on a sample of small ones, shrinks the smallest
// few failures, and explains what it has seen.

#include "judge/diagnosis.h"
#include "judge/measures.h"
#include "judge/shrink.h"
#include "judge/suite.h"

#include <algorithm>

namespace boomoo {
namespace {

using Drafts = std::vector<Examiner::Draft>;
using Id = Fact::Id;
using Phase = HuntProgress::Phase;

// Estimated seconds of processor time.
constexpr double forComparing = 8;
constexpr double forShrinking = 30;
constexpr double forExplaining = 8;

/// Greedy shrinking gets stuck at a size that depends on its start, so it has several.
constexpr std::size_t mostStarts = 4;
/// No further start is worth its runs once the floor cells, or the papers, are down to this.
int smallEnough(PuzzleKind puzzle) {
    return puzzle == PuzzleKind::Ghosts ? 7 : 4;
}

Examiner::Draft fixedDraft(Test test) {
    return [test = std::move(test)](const Control&) { return test; };
}

Drafts suiteDrafts(const Suite& suite, std::uint64_t seed, bool onlySamples) {
    Drafts drafts;
    for (std::size_t index = 0; index < suite.entries.size(); ++index) {
        if (!onlySamples || suite.entries[index].isSample) {
            drafts.emplace_back([&suite, index, seed](const Control& control) {
                return makeEntry(suite, index, seed, control);
            });
        }
    }
    return drafts;
}

/// The user's ghost mazes stay one file. A cow's program reads one maze.
Drafts ownDrafts(const Hunt& hunt, const Examiner& examiner, std::vector<Fact>& notes) {
    std::vector<Test> tests;
    for (int index = 0; index < std::ssize(hunt.ownMazes); ++index) {
        std::optional<Test> one = makeTest({hunt.ownMazes[index]}, examiner.control());
        examiner.checkStop();
        if (!one) {
            notes.push_back({Id::NoAnswerToJudgeBy, {index + 1}});
        } else if (tests.empty() || hunt.puzzle == PuzzleKind::Cow) {
            tests.push_back(std::move(*one));
        } else {
            tests.back().mazes.push_back(std::move(one->mazes.front()));
            tests.back().answers.push_back(one->answers.front());
        }
    }
    Drafts drafts;
    std::ranges::transform(tests, std::back_inserter(drafts), fixedDraft);
    return drafts;
}

/// The failures to shrink: the first, and then the smallest like it.
std::vector<const Exam*> startsLike(const Exam& first, const Examiner& examiner) {
    std::multimap<std::pair<double, TestSize>, const Exam*> alike;
    for (const Exam& exam : examiner.exams()) {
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

const Exam& shrinkSeveral(const Exam& first, Examiner& examiner, const Hunt& hunt, Report& report) {
    // A failure among the user's mazes stays one of those.
    const std::vector<const Exam*> starts =
        hunt.ownMazes.empty() ? startsLike(first, examiner) : std::vector{&first};
    const Exam* smallest = nullptr;
    bool isCutShort = false;
    for (const Exam* start : starts) {
        const Exam& small = shrink(*start, examiner);
        if (smallest == nullptr || sizeOf(small.test) < sizeOf(smallest->test)) {
            smallest = &small;
            isCutShort = examiner.isExhausted();
        }
        const TestSize size = sizeOf(smallest->test);
        if (size[1] <= size[0] * smallEnough(hunt.puzzle)) {
            break;
        }
    }
    if (isCutShort) {
        report.notes.push_back({Id::NotTheSmallest});
    }
    return *smallest;
}

/// A program that does not use the standard streams fails for that reason alone.
Fact streamFault(const Exam& failure, const Examiner& examiner) {
    // One that maps its input into memory seems not to read it, but its output gives it away.
    const auto hasRead = [&failure](const Exam& exam) {
        return exam.run.hasReadInput || exam.run.output != failure.run.output;
    };
    const auto hasPrinted = [](const Exam& exam) { return !exam.run.output.empty(); };
    const std::string& named = examiner.contestant().namedFile;
    if (std::ranges::none_of(examiner.exams(), hasRead)) {
        return {named.empty() ? Id::NeverReadsInput : Id::OpensNamedFile, {}, {}, named};
    }
    if (std::ranges::any_of(examiner.exams(), hasPrinted)) {
        return {};
    }
    if (!failure.run.writtenFile.empty()) {
        return {Id::WritesNamedFile, {}, {}, failure.run.writtenFile};
    }
    return {failure.verdict == Verdict::WrongAnswer ? Id::NeverPrints : Id::None};
}

/// A crash from a stray pointer may come and go with the layout of memory, so it is tried more often.
bool failsEveryTime(const Exam& failure, const Examiner& examiner) {
    const int tries = failure.verdict == Verdict::TimeLimit ? 0 : (failure.verdict == Verdict::Crash ? 4 : 1);
    for (int run = 0; run < tries; ++run) {
        if (examiner.repeat(failure.test, false).verdict == Verdict::Passed) {
            return false;
        }
    }
    return true;
}

void explain(const Exam& smallest, Examiner& examiner, PuzzleKind puzzle, Report& report) {
    std::vector<Fact>& findings = report.findings;
    const Fact wrongAnswer{smallest.run.output.empty() ? Id::ProgramIsSilent : Id::ProgramIsWrong};
    findings.push_back(smallest.verdict == Verdict::WrongAnswer ? wrongAnswer : smallest.run.cause);
    if (!failsEveryTime(smallest, examiner)) {
        findings.push_back({Id::FailsOnlySometimes});
        return;
    }
    const unsigned lost = puzzle == PuzzleKind::Cow ? lostLines(examiner) : 0;
    report.rule = fitWrongRule(examiner, puzzle, lost);
    const std::vector<Symptom> symptoms = findPatterns(examiner, smallest);

    if (const Fact fault = streamFault(smallest, examiner)) {
        findings.push_back(fault);
    } else if (report.rule && report.rule->mistake != Mistake::None) {
        findings.insert(findings.end(),
                        {{Id::OneWrongRule}, ruleFact(*report.rule), remedyFact(report.rule->mistake)});
    } else if (lost != 0 && smallest.verdict == Verdict::WrongAnswer) {
        findings.push_back(ruleFact({Mistake::None, lost}));
    }
    // The side comes last. Once a cause has been named, its own guess at one would only mislead.
    for (const auto& [pattern, advice] : symptoms) {
        const bool isSide = pattern == Pattern::TooHigh || pattern == Pattern::TooLow;
        const Fact bare{pattern == Pattern::TooHigh ? Id::AlwaysTooHigh : Id::AlwaysTooLow};
        findings.push_back(isSide && findings.size() > 1 ? bare : advice);
        if (pattern) {
            report.patterns.push_back(*pattern);
        }
    }
}

Report run(Examiner& examiner, const Hunt& hunt) {
    Report report;
    const Suite suite = suiteOf(hunt.puzzle);
    Drafts drafts = hunt.ownMazes.empty() ? suiteDrafts(suite, hunt.seed, false)
                                          : ownDrafts(hunt, examiner, report.notes);
    if (drafts.empty()) {
        return {.refusal = {Id::NothingToJudgeBy}};
    }
    std::ranges::transform(hunt.earlierFailures, std::inserter(drafts, drafts.begin()), fixedDraft);
    examiner.begin(Phase::Trying, std::numeric_limits<double>::infinity());
    const auto first =
        examiner.firstWhere(drafts, [](const Exam& exam) { return exam.verdict != Verdict::Passed; });
    report.mazes = examiner.mazesTried();
    for (const Exam& exam : examiner.exams()) {
        report.slowestSeconds = std::max(report.slowestSeconds, exam.run.seconds);
        report.peakBytes = std::max(report.peakBytes, exam.run.peakBytes);
    }
    if (!first) {
        report.findings.push_back({Id::ProgramPassed, {report.mazes}});
        return report;
    }
    examiner.begin(Phase::Comparing, forComparing);
    examiner.tryAll(suiteDrafts(suite, hunt.seed, true));
    examiner.begin(Phase::Shrinking, forShrinking);
    const Exam& smallest = shrinkSeveral(*first->exam, examiner, hunt, report);
    examiner.begin(Phase::Explaining, forExplaining);
    explain(smallest, examiner, hunt.puzzle, report);
    report.verdict = smallest.verdict;
    report.failure = smallest;
    return report;
}

} // namespace

Report judge(const Contestant& contestant, const Hunt& hunt) {
    try {
        Examiner examiner(contestant, hunt);
        return run(examiner, hunt);
    } catch (const Interruption&) {
        return {.refusal = {Id::Stopped}};
    }
}

} // namespace boomoo
