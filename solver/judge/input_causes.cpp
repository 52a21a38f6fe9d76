// Each cause here is confirmed by a run in which only the input differs.

#include "judge/diagnosis.h"
#include "judge/measures.h"
#include "judge/puzzle_entry.h"

#include <algorithm>
#include <sstream>

namespace boomoo {
namespace {

using Id = Fact::Id;
using Rewrite = std::string (*)(const std::string&);

constexpr std::size_t otherPuzzleTests = 4;
constexpr std::size_t mostFailuresRewritten = 5;

bool isHeader(std::string_view line) {
    return !line.empty() && line.front() >= '1' && line.front() <= '9';
}

std::string withDotsForFloor(const std::string& input) {
    std::istringstream lines(input);
    std::string text;
    for (std::string line; std::getline(lines, line); text += line + '\n') {
        if (!isHeader(line) && line != "0 0 0") {
            std::ranges::replace(line, ' ', '.');
        }
    }
    return text;
}

std::string withFirstRowInHeader(const std::string& input) {
    std::istringstream lines(input);
    std::string text;
    for (std::string line; std::getline(lines, line);) {
        text += isHeader(line) ? line : line + '\n';
    }
    return text;
}

/// A tiny maze may come out right by chance, so most of a few other failures must be mended too.
bool mends(Rewrite rewrite, const TestRunner& runner, const Exam& smallest) {
    const auto passes = [&](const Exam& exam) {
        const std::string input = rewrite(exam.test.input());
        return input != exam.test.input() && runner.probe(exam.test, {input}).verdict == Verdict::Passed;
    };
    if (!passes(smallest)) {
        return false;
    }
    std::size_t tried = 1;
    std::size_t mended = 1;
    for (const Exam& exam : runner.exams()) {
        if (exam.verdict != Verdict::Passed && &exam != &smallest && tried < mostFailuresRewritten) {
            ++tried;
            mended += passes(exam) ? 1 : 0;
        }
    }
    return 2 * mended > tried;
}

/// The tests have different answers, so that no program passes them by printing one number.
bool solves(PuzzleKind puzzle, const TestRunner& runner) {
    const Suite suite = entryOf(puzzle).suite();
    std::set<std::vector<int>> answers;
    for (std::size_t index = 0; index < suite.entries.size() && answers.size() < otherPuzzleTests; ++index) {
        const std::optional<Test> test =
            suite.entries[index].isSample ? makeEntry(suite, index, 1, runner.control()) : std::nullopt;
        runner.checkStop();
        if (test && answers.insert(test->answers).second && runner.probe(*test).verdict != Verdict::Passed) {
            return false;
        }
    }
    return true;
}

bool hasNeverRead(const TestRunner& runner, const Exam& failure) {
    // A program that maps its input into memory seems not to read it, but its output gives it away.
    return std::ranges::none_of(runner.exams(), [&failure](const Exam& exam) {
        return exam.run.hasReadInput || exam.run.output != failure.run.output;
    });
}

/// The program's answers may be on its standard output, or in a file that it writes.
bool answersFromFile(const std::string& name, const TestRunner& runner, const Exam& failure) {
    const Exam exam = runner.probe(failure.test, {.inputFile = name});
    const Exam written = gradeRun(failure.test, {.output = exam.run.writtenText});
    const bool differs =
        exam.run.output != failure.run.output || exam.run.writtenText != failure.run.writtenText;
    return differs && exam.run.ending == Verdict::Passed &&
           (!exam.printed.empty() || !written.printed.empty());
}

} // namespace

Symptom findWrongInput(const TestRunner& runner, const Exam& failure) {
    const auto isClearlyRight = [](const Exam& exam) {
        return exam.verdict == Verdict::Passed && exam.test.answers.back() > 1;
    };
    if (hasNeverRead(runner, failure)) {
        for (const std::string& name : runner.contestant().namedFiles) {
            if (answersFromFile(name, runner, failure)) {
                return {std::nullopt, {Id::OpensNamedFile, {}, {}, name}, true};
            }
        }
    } else if (std::ranges::none_of(runner.exams(), isClearlyRight)) {
        for (std::size_t number = 0; number < std::variant_size_v<Maze>; ++number) {
            if (const auto other = static_cast<PuzzleKind>(number);
                other != kindOf(failure.test.mazes.front()) && solves(other, runner)) {
                return {Pattern::OtherPuzzle, {entryOf(other).solvedInstead()}, true};
            }
        }
    }
    return {};
}

Symptom findMisreading(const TestRunner& runner, const Exam& smallest) {
    if (mends(withDotsForFloor, runner, smallest)) {
        return {Pattern::SkipsSpaces, {Id::SkipsSpaces}, true};
    }
    if (mends(withFirstRowInHeader, runner, smallest)) {
        return {Pattern::MissesLineEnd, {Id::MissesLineEnd}, true};
    }
    return {};
}

Symptom findUnusedStream(const TestRunner& runner, const Exam& failure) {
    const bool isSilent =
        std::ranges::all_of(runner.exams(), [](const Exam& exam) { return exam.wordCount == 0; });
    if (isSilent && !failure.run.writtenText.empty()) {
        return {std::nullopt, {Id::WritesNamedFile, {}, {}, failure.run.writtenFile}, true};
    }
    if (hasNeverRead(runner, failure)) {
        return {std::nullopt, {Id::NeverReadsInput}};
    }
    return {std::nullopt, {isSilent && failure.verdict == Verdict::WrongAnswer ? Id::NeverPrints : Id::None}};
}

} // namespace boomoo
