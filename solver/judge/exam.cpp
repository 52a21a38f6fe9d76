#include "core/ascii.h"

#include <boomoo/experimental/judge.h>

#include <algorithm>
#include <charconv>

namespace boomoo {
namespace {

constexpr std::size_t mostOutputKept = 2000;
constexpr std::uint64_t contestBytes = std::uint64_t{256} << 20;

bool isPartOfWord(char character) {
    return character != ' ' && (character < '\t' || character > '\r');
}

/// `stretches` returns the longest stretches of characters of one kind.
std::vector<std::string_view> stretches(std::string_view text, bool (*belongs)(char)) {
    std::vector<std::string_view> found;
    for (auto begin = std::ranges::find_if(text, belongs); begin != text.end();) {
        const auto end = std::find_if_not(begin, text.end(), belongs);
        found.emplace_back(begin, end);
        begin = std::find_if(end, text.end(), belongs);
    }
    return found;
}

/// A number counts only as a judge would write it, with no plus sign and no leading zero.
std::optional<std::int64_t> numberOf(std::string_view word) {
    std::int64_t number = 0;
    std::from_chars(word.data(), word.data() + word.size(), number);
    return std::to_string(number) == word ? std::optional(number) : std::nullopt;
}

bool holdsInOrder(const std::vector<std::string_view>& words, const std::vector<int>& answers) {
    auto next = answers.begin();
    for (const std::string_view word : words) {
        next += next != answers.end() && numberOf(word) == *next ? 1 : 0;
    }
    return next == answers.end();
}

} // namespace

std::string_view verdictCode(Verdict verdict) {
    switch (verdict) {
    case Verdict::Passed: return "passed";
    case Verdict::WrongAnswer: return "wrong-answer";
    case Verdict::Crash: return "crash";
    case Verdict::TimeLimit: return "time-limit";
    case Verdict::MemoryLimit: return "memory-limit";
    case Verdict::OutputLimit: return "output-limit";
    case Verdict::CompileError: break;
    }
    return "compile-error";
}

RunLimits contestLimits(PuzzleKind puzzle, bool isSlow) {
    return {puzzleInfo(puzzle).contestSeconds() * (isSlow ? 2.0 : 1.0), contestBytes};
}

std::vector<int> Exam::suspects() const {
    std::vector<int> mazes;
    for (int maze = 0; maze < std::ssize(test.mazes) && verdict != Verdict::Passed; ++maze) {
        if (printed.empty() || printed[maze] != test.answers[maze]) {
            mazes.push_back(maze);
        }
    }
    return mazes;
}

Exam gradeRun(Test test, Run run) {
    Exam exam{std::move(test), {}, run.ending};
    if (run.ending == Verdict::Passed) {
        const std::vector<int>& answers = exam.test.answers;
        const std::vector<std::string_view> words = stretches(run.output, isPartOfWord);
        if (words.size() == answers.size()) {
            std::ranges::transform(words, std::back_inserter(exam.printed), numberOf);
        }
        if (!std::ranges::equal(exam.printed, answers,
                                [](auto printed, int answer) { return printed == answer; })) {
            exam.verdict = Verdict::WrongAnswer;
            const bool isAllNumbers =
                !exam.printed.empty() && std::ranges::count(exam.printed, std::optional<std::int64_t>()) == 0;
            const std::vector<std::string_view> numbers = stretches(run.output, isDigit);
            exam.printsExtra =
                !isAllNumbers && (holdsInOrder(numbers, answers) ||
                                  (words.size() > answers.size() && numbers.size() >= answers.size()));
        }
    }
    run.output = run.output.substr(0, mostOutputKept);
    exam.run = std::move(run);
    return exam;
}

} // namespace boomoo
