#include "core/ascii.h"

#include <boomoo/experimental/judge.h>

#include <algorithm>
#include <charconv>

namespace boomoo {
namespace {

constexpr std::size_t mostOutputKept = 2000;
constexpr std::size_t mostExtraWordsKept = 8;
constexpr std::size_t longestWordKept = 40;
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

/// The words must be views of the text.
bool eachBeginsALine(std::string_view text, const std::vector<std::string_view>& words) {
    return std::ranges::all_of(words, [&](std::string_view word) {
        const auto start = static_cast<std::size_t>(word.data() - text.data());
        return word.data() == words.front().data() ? start == 0 : text[start - 1] == '\n';
    });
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
    case Verdict::PresentationError: return "presentation-error";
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
        if (printed.empty() || verdict == Verdict::PresentationError || printed[maze] != test.answers[maze]) {
            mazes.push_back(maze);
        }
    }
    return mazes;
}

int Exam::firstWrong() const {
    int maze = 0;
    while (maze + 1 < std::ssize(test.mazes) && wordsFor(maze) == std::to_string(test.answers[maze])) {
        ++maze;
    }
    return maze;
}

std::string Exam::wordsFor(int maze) const {
    const auto end = maze + 1 == std::ssize(test.mazes)
                         ? std::ssize(words)
                         : std::min<std::ptrdiff_t>(maze + 1, std::ssize(words));
    std::string text;
    for (int word = maze; word < end; ++word) {
        text += (word > maze ? " " : "") + words[word];
    }
    return text;
}

Fact verdictFact(const Exam& failure) {
    if (failure.verdict == Verdict::PresentationError) {
        return {Fact::Id::ProgramMisplaces};
    }
    if (failure.verdict != Verdict::WrongAnswer) {
        return failure.run.cause;
    }
    if (failure.wordCount == 0) {
        return {Fact::Id::ProgramIsSilent};
    }
    return failure.printed.empty()
               ? Fact{Fact::Id::ProgramMiscounts, {failure.wordCount, std::ssize(failure.test.mazes)}}
               : Fact{Fact::Id::ProgramIsWrong};
}

Exam gradeRun(Test test, Run run) {
    Exam exam{std::move(test), {}, run.ending};
    const std::vector<int>& answers = exam.test.answers;
    const std::vector<std::string_view> words = stretches(run.output, isPartOfWord);
    exam.wordCount = static_cast<int>(words.size());
    for (const std::string_view word :
         std::span(words).first(std::min(words.size(), answers.size() + mostExtraWordsKept))) {
        exam.words.emplace_back(word.substr(0, longestWordKept));
    }
    if (run.ending == Verdict::Passed) {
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
        } else if (!eachBeginsALine(run.output, words)) {
            exam.verdict = Verdict::PresentationError;
        } else {
            exam.hasExtraSpace = !exam.test.output().starts_with(run.output);
        }
    }
    run.output = run.output.substr(0, mostOutputKept);
    exam.run = std::move(run);
    return exam;
}

} // namespace boomoo
