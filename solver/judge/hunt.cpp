// The hunt tries tests until one fails, compares the program on a sample of small ones, shrinks the smallest
// few failures, and says what it has seen. The sanitizers' build goes on meanwhile.

#include "core/watchdog.h"
#include "judge/diagnosis.h"
#include "judge/measures.h"
#include "judge/puzzle_entry.h"
#include "judge/shrink.h"

#include <algorithm>
#include <future>
#include <thread>

namespace boomoo {
namespace {

using Id = Fact::Id;
using Phase = HuntProgress::Phase;

// Each phase may take this many seconds of processor time, by estimate.
constexpr double comparingSeconds = 4;
constexpr double shrinkingSeconds = 10;
constexpr double explainingSeconds = 5;
/// Greedy shrinking gets stuck at a size that depends on its start, so it has several.
constexpr std::size_t mostStarts = 4;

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

class Hunter {
public:
    Hunter(const Contestant& contestant, const Hunt& hunt) : m_hunt(hunt), m_runner(contestant, hunt) {}

    Report run() {
        try {
            if (const Exam* first = findFailure()) {
                m_runner.noteFailure(*first);
                beginChecker();
                examine(*first);
            }
        } catch (const Interruption&) {
            if (m_runner.smallestFailure() == nullptr) {
                return {.refusal = {Id::Stopped}};
            }
            m_report = {.mazes = m_report.mazes,
                        .slowestSeconds = m_report.slowestSeconds,
                        .peakBytes = m_report.peakBytes};
            setFailure(*m_runner.smallestFailure());
            m_report.notes.push_back({Id::StoppedEarly});
        }
        return m_report;
    }

private:
    /// The user's mazes stay one file, unless the puzzle's programs read only one maze.
    TestMakers ownTests() {
        std::vector<Test> tests;
        for (int index = 0; index < std::ssize(m_hunt.ownMazes); ++index) {
            std::optional<Test> one = makeTest({m_hunt.ownMazes[index]}, m_runner.control());
            m_runner.checkStop();
            if (!one) {
                m_report.notes.push_back({Id::NoAnswerToJudgeBy, {index + 1}});
            } else if (tests.empty() || entryOf(m_hunt.puzzle).mazesInAFile() == 1) {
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

    /// The report is complete if this returns null.
    const Exam* findFailure() {
        m_runner.beginPhase(Phase::Trying);
        TestMakers makers = m_hunt.ownMazes.empty() ? suiteTests(m_suite, m_hunt.seed, false) : ownTests();
        if (makers.empty()) {
            m_report.refusal = {Id::NothingToJudgeBy};
            return nullptr;
        }
        std::ranges::transform(m_hunt.earlierFailures, std::inserter(makers, makers.begin()), makerOf);
        const auto first =
            m_runner.firstWhere(makers, [](const Exam& exam) { return exam.verdict != Verdict::Passed; });
        m_report.mazes = m_runner.mazesTried();
        for (const Exam& exam : m_runner.exams()) {
            m_report.slowestSeconds = std::max(m_report.slowestSeconds, exam.run.seconds);
            m_report.peakBytes = std::max(m_report.peakBytes, exam.run.peakBytes);
        }
        if (!m_hunt.earlierFailures.empty() && m_runner.exams().front().verdict == Verdict::Passed) {
            m_report.notes.push_back({Id::LastFailurePasses});
        }
        if (!first) {
            m_report.findings.push_back({Id::ProgramPassed, {m_report.mazes}});
            if (std::ranges::any_of(m_runner.exams(), &Exam::hasExtraSpace)) {
                m_report.notes.push_back({Id::ExtraSpace});
            }
        } else if (first->exam->run.cause.id == Id::ToolFails) {
            m_report.refusal = first->exam->run.cause;
        }
        return first && !m_report.refusal ? first->exam : nullptr;
    }

    void beginChecker() {
        if (const std::optional<Checker>& checker = m_runner.contestant().checker) {
            std::packaged_task<Fact(const std::stop_token&)> task(checker->build);
            m_checkerBuilt = task.get_future();
            m_checkerThread = std::jthread(std::move(task));
        }
    }

    void examine(const Exam& first) {
        m_runner.beginPhase(Phase::Comparing);
        if (const Symptom wrongInput = findWrongInput(m_runner, first)) {
            setFailure(first);
            add(wrongInput);
            return;
        }
        Timing timing{&first};
        if (first.verdict == Verdict::TimeLimit) {
            timing = timeEachMaze(m_runner, first, !m_hunt.ownMazes.empty());
            m_runner.noteFailure(*timing.failure);
        }
        // Each try at a smaller input could cost a whole time limit, so such a failure is left as it is.
        const Exam& smallest =
            timing.failure->verdict == Verdict::TimeLimit ? *timing.failure : shrinkSeveral(*timing.failure);
        m_runner.beginPhase(Phase::Explaining, explainingSeconds);
        setFailure(smallest);
        if (smallest.verdict != Verdict::PresentationError) {
            explain(smallest, timing.symptoms);
        }
    }

    /// The first failure is shrunk, and then the smallest failures like it.
    std::vector<const Exam*> startsLike(const Exam& first) const {
        std::multimap<std::pair<double, TestSize>, const Exam*> alike;
        for (const Exam& exam : m_runner.exams()) {
            // A failure among the user's mazes stays one of those.
            if (exam.verdict == first.verdict && &exam != &first && m_hunt.ownMazes.empty()) {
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

    const Exam& shrinkSeveral(const Exam& first) {
        m_runner.beginPhase(Phase::Comparing, comparingSeconds);
        m_runner.tryAll(suiteTests(m_suite, m_hunt.seed, true));
        // A small maze adds little to a trace that names the line.
        m_runner.beginPhase(Phase::Shrinking, first.run.trace ? shrinkingSeconds / 3 : shrinkingSeconds);
        const Exam* smallest = nullptr;
        bool isCutShort = false;
        for (const Exam* start : startsLike(first)) {
            const Exam& small = shrink(*start, m_runner);
            if (smallest == nullptr || sizeOf(small.test) < sizeOf(smallest->test)) {
                smallest = &small;
                isCutShort = m_runner.isOutOfTime();
            }
            const TestSize size = sizeOf(smallest->test);
            if (size[1] <= size[0] * entryOf(m_hunt.puzzle).smallEnough()) {
                break;
            }
        }
        if (isCutShort) {
            m_report.notes.push_back({Id::NotTheSmallest});
        }
        return *smallest;
    }

    /// A crash from a stray pointer may come and go with the layout of memory, so it is tried more often.
    bool failsEveryTime(const Exam& failure) const {
        const bool isStray =
            failure.verdict == Verdict::Crash && !failure.run.trace && !failure.run.hasFilledStack;
        const int tries = failure.verdict == Verdict::TimeLimit ? 0 : isStray ? 4 : 1;
        for (int run = 0; run < tries; ++run) {
            if (m_runner.probe(failure.test).verdict == Verdict::Passed) {
                return false;
            }
        }
        return true;
    }

    void explain(const Exam& smallest, const std::vector<Symptom>& timing) {
        if (!failsEveryTime(smallest)) {
            add({std::nullopt, {Id::FailsOnlySometimes}});
            addTrace(smallest);
        } else if (const Symptom misreading = findMisreading(m_runner, smallest)) {
            add(misreading); // All else that could be seen follows from this.
        } else {
            addWrongRule(smallest);
            addTrace(smallest);
            if (!m_hasCause) {
                add(findUnusedStream(m_runner, smallest));
            }
            for (const Symptom& symptom :
                 smallest.verdict == Verdict::TimeLimit ? timing : findPatterns(m_runner, smallest)) {
                add(symptom);
            }
            if (const int maze = smallest.firstWrong(); !smallest.printed.empty() && smallest.printed[maze]) {
                add({std::nullopt, tooFewSteps(smallest.test.mazes[maze], smallest.test.answers[maze],
                                               *smallest.printed[maze])});
            }
        }
        if (!m_hasCause) {
            m_report.findings.push_back({Id::NoCauseConfirmed});
        }
    }

    void addWrongRule(const Exam& smallest) {
        if (smallest.verdict == Verdict::TimeLimit) {
            return;
        }
        const unsigned lost = entryOf(m_hunt.puzzle).lostLines(m_runner);
        m_report.rule = fitWrongRule(m_runner, m_hunt.puzzle, lost);
        if (m_report.rule && m_report.rule->mistake != Mistake::None) {
            m_report.findings.insert(
                m_report.findings.end(),
                {{Id::OneWrongRule}, ruleFact(*m_report.rule), remedyFact(m_report.rule->mistake)});
            m_hasCause = true;
        } else if (lost != 0 && smallest.verdict == Verdict::WrongAnswer) {
            add({std::nullopt, ruleFact({Mistake::None, lost}), m_report.rule.has_value()});
        }
    }

    /// The sanitizers slow a program down, so their run gets more time.
    Trace runChecker(const Exam& smallest) {
        const std::stop_callback onStop(m_hunt.stop, [this] { m_checkerThread.request_stop(); });
        const Fact refusal = m_checkerBuilt.get();
        m_runner.checkStop();
        if (refusal) {
            m_report.notes.push_back(refusal);
            return {};
        }
        const std::string input = smallest.test.input();
        const Run run =
            m_runner.contestant().checker->run({input, m_hunt.stop, std::min(3 * m_runner.patience(), 5.0)});
        m_runner.checkStop();
        if (run.cause.id == Id::ToolFails) {
            m_report.notes.push_back(run.cause);
        }
        return run.trace;
    }

    void addTrace(const Exam& smallest) {
        if (const Trace& trace = smallest.run.trace) {
            add({std::nullopt, {Id::ErrorAtLine, {trace.line}, {}, trace.words}, true});
            add({Pattern::RecursionDepth, {trace.isOutOfStack ? Id::OutOfStack : Id::None}});
            m_report.sourceLine = trace.line;
            return;
        }
        // The sanitizers need more stack than the program, so their running out of it proves nothing by
        // itself.
        const Trace found = m_checkerBuilt.valid() ? runChecker(smallest) : Trace();
        if (found && !found.isOutOfStack) {
            add({Pattern::UndefinedBehaviour, {Id::SanitizerFinds, {found.line}, {}, found.words}, true});
            m_report.sourceLine = found.line;
        } else if (smallest.run.hasFilledStack) {
            add({Pattern::RecursionDepth, {Id::OutOfStack}, true});
            m_report.sourceLine = found.line;
        }
    }

    void setFailure(const Exam& failure) {
        m_report.verdict = failure.verdict;
        m_report.failure = failure;
        m_report.findings = {verdictFact(failure)};
    }

    void add(const Symptom& symptom) {
        if (symptom) {
            m_report.findings.push_back(symptom.fact);
            m_hasCause = m_hasCause || symptom.isCause;
            if (symptom.pattern) {
                m_report.patterns.push_back(*symptom.pattern);
            }
        }
    }

    const Hunt& m_hunt;
    const Suite m_suite = entryOf(m_hunt.puzzle).suite();
    TestRunner m_runner;
    Report m_report;
    bool m_hasCause = false;
    std::future<Fact> m_checkerBuilt;
    std::jthread m_checkerThread;
};

} // namespace

Fact tooFewSteps(const Maze& maze, int answer, std::int64_t claimed) {
    return ghostCount(maze) > 0 && claimed >= 0 && claimed < answer ? Fact{Id::NoPlanSoShort, {claimed}}
                                                                    : Fact();
}

Report judge(const Contestant& contestant, const Hunt& hunt) {
    return Hunter(contestant, hunt).run();
}

std::vector<std::optional<Verdict>> verdictsOn(const Contestant& contestant,
                                               std::span<const std::optional<Test>> tests,
                                               const std::stop_token& stop) {
    constexpr int mostTimeLimits = 3;
    Hunt hunt{.stop = stop};
    TestMakers makers;
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < tests.size(); ++place) {
        if (tests[place]) {
            hunt.puzzle = kindOf(tests[place]->mazes.front());
            makers.push_back(makerOf(*tests[place]));
            places.push_back(place);
        }
    }
    std::vector<std::optional<Verdict>> verdicts(tests.size());
    try {
        TestRunner runner(contestant, hunt);
        runner.beginPhase(Phase::Trying);
        auto place = places.begin();
        runner.firstWhere(makers, [&](const Exam& exam) {
            verdicts[*place++] = exam.verdict;
            return std::ranges::count(verdicts, Verdict::TimeLimit) == mostTimeLimits;
        });
    } catch (const Interruption&) {
        verdicts.assign(tests.size(), std::nullopt);
    }
    return verdicts;
}

} // namespace boomoo
