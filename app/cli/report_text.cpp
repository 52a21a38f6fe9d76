#include "cli/report_text.h"

#include <boomoo/experimental/english.h>

#include <algorithm>
#include <limits>
#include <sstream>

namespace boomoo::cli {
namespace {

constexpr int mostLinesShown = 12;
constexpr int allLines = std::numeric_limits<int>::max();

/// A section is indented under its heading.
std::string section(const std::string& heading, const std::string& text, int mostLines = mostLinesShown) {
    std::istringstream lines(text.empty() ? "(nothing)" : text);
    std::string shown = "\n" + heading + "\n";
    for (std::string line; std::getline(lines, line) && mostLines >= 0; --mostLines) {
        shown += "    " + (mostLines > 0 ? line : "...") + "\n";
    }
    return shown;
}

std::string inSeconds(double seconds) {
    std::ostringstream text;
    text.precision(3);
    text << seconds << " s";
    return text.str();
}

std::string wordsByMaze(const Exam& failure) {
    std::string text;
    for (int maze = 0; maze < std::ssize(failure.test.mazes); ++maze) {
        const std::string words = failure.wordsFor(maze);
        text += "maze " + std::to_string(maze + 1) + ": " + (words.empty() ? "(nothing)" : words) +
                ", right " + std::to_string(failure.test.answers[maze]) + "\n";
    }
    return text;
}

std::string describeFailure(const Report& report) {
    const Exam& failure = *report.failure;
    const std::string input = failure.test.input();
    std::string text = "\nThe smallest failing input, after " + counted(report.mazes, "maze") + ":\n" + input;
    if (std::ranges::count(report.patterns, Pattern::SkipsSpaces) > 0) {
        text += section("The same, with · for each space:", system::withVisibleSpaces(input), allLines);
    }
    text += section("Right output:", failure.test.output(), allLines) +
            section("Its output:", failure.run.output);
    if (failure.verdict == Verdict::WrongAnswer && failure.test.mazes.size() > 1) {
        text += section("Its words, as they were taken:", wordsByMaze(failure), allLines);
    }
    return text + (failure.run.errors.empty()
                       ? ""
                       : section("Its standard error:", failure.run.errors, 3 * mostLinesShown));
}

/// A test that has passed is a dot, and any other verdict is its first letter.
char markOf(std::optional<Verdict> verdict) {
    if (!verdict || verdict == Verdict::Passed) {
        return verdict ? '.' : '-';
    }
    return static_cast<char>(verdictCode(*verdict).front() - 'a' + 'A');
}

} // namespace

std::string printable(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char byte) { return (byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7f; },
        '?');
    return text;
}

std::string describe(const system::Judgement& judgement) {
    const auto& [build, limits, report, verdicts] = judgement;
    std::string text = std::string(verdictCode(report.verdict)) + ":";
    for (const Fact& finding : report.findings) {
        text += (&finding == &report.findings.front() ? " " : "") + inEnglish(finding) + "\n";
    }
    if (report.verdict == Verdict::Passed) {
        text += "Slowest run: " + inSeconds(report.slowestSeconds) + " of " + inSeconds(limits.seconds) +
                ". Most memory: " + grouped(mebibytesOf(report.peakBytes)) + " MiB of " +
                grouped(mebibytesOf(limits.bytes)) + " MiB.\n";
    }
    if (report.failure && report.sourceLine > 0 && !build.sourceText.empty()) {
        text += section("The source at line " + std::to_string(report.sourceLine) + ":",
                        system::excerptOf(build.sourceText, report.sourceLine));
    }
    if (!build.compilerWords.empty()) {
        text += section(build.program ? "The compiler warns:" : "The compiler says:", build.compilerWords,
                        build.program ? 2 * mostLinesShown : allLines);
    }
    return printable(report.failure ? text + describeFailure(report) : text);
}

std::string tableOf(std::span<const system::ClassRow> rows) {
    constexpr std::size_t verdictWidth = 20;
    std::string table = "Each test: . passed, W wrong answer, P presentation, C crash, T time, M memory, O "
                        "output, - not run\n";
    for (const auto& [name, judgement] : rows) {
        const bool hasVerdict = !judgement.report.refusal && !judgement.build.fileError;
        std::ranges::transform(judgement.verdicts, std::back_inserter(table), markOf);
        const std::string verdict(hasVerdict ? verdictCode(judgement.report.verdict) : "not judged");
        table.append("  ")
            .append(verdict)
            .append(verdictWidth - verdict.size(), ' ')
            .append(name)
            .append("\n");
    }
    return printable(table);
}

} // namespace boomoo::cli
