#include "system/judgement.h"

#include "system/test_files.h"

#include <algorithm>
#include <sstream>

namespace boomoo::system {
namespace {

std::string csvField(const std::string& text) {
    const std::size_t first = text.find_first_not_of(' ');
    const bool looksLikeAFormula = first != std::string::npos &&
                                   std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos;
    std::string field = looksLikeAFormula ? "\"'" : "\"";
    for (const char character : text) {
        field.append(character == '"' ? 2 : 1, character);
    }
    return field + '"';
}

} // namespace

Judgement judgeBuild(Build build, const Hunt& hunt, ChosenLimits chosen,
                     std::span<const std::optional<Test>> classTests) {
    const RunLimits usual = contestLimits(hunt.puzzle, build.program && build.program->isSlow());
    const RunLimits limits{chosen.seconds.value_or(usual.seconds), chosen.bytes.value_or(usual.bytes)};
    if (!build.program) {
        Report report{.refusal = build.refusal,
                      .verdict = Verdict::CompileError,
                      .sourceLine = build.errorLine,
                      .findings = {{Fact::Id::ProgramDoesNotCompile}}};
        report.findings.insert(report.findings.end(), build.notes.begin(), build.notes.end());
        return {std::move(build), limits, std::move(report),
                std::vector<std::optional<Verdict>>(classTests.size())};
    }
    const Contestant contestant = contestantOf(build.program, limits);
    Report report = judge(contestant, hunt);
    report.notes.insert(report.notes.begin(), build.notes.begin(), build.notes.end());
    if (report.verdict == Verdict::PresentationError && build.sourceText.find("%I64") != std::string::npos &&
        report.failure->run.output.starts_with(' ')) {
        report.findings.push_back({Fact::Id::WindowsFormat});
    }
    std::vector verdicts =
        verdictsOn(contestant, report.refusal ? classTests.first(0) : classTests, hunt.stop);
    verdicts.resize(classTests.size());
    return {std::move(build), limits, std::move(report), std::move(verdicts)};
}

std::string csvOf(std::span<const ClassRow> rows, std::size_t tests) {
    std::string text = "\xEF\xBB\xBF"
                       "program,verdict,tests passed";
    for (std::size_t test = 0; test < tests; ++test) {
        text += ",test " + testName(test);
    }
    for (const auto& [name, judgement] : rows) {
        const bool hasVerdict = !judgement.report.refusal && !judgement.build.fileError;
        text += "\r\n" + csvField(name) + ',' +
                std::string(hasVerdict ? verdictCode(judgement.report.verdict) : "not-judged") + ',' +
                std::to_string(std::ranges::count(judgement.verdicts, Verdict::Passed));
        for (std::size_t test = 0; test < tests; ++test) {
            const std::optional<Verdict> verdict =
                test < judgement.verdicts.size() ? judgement.verdicts[test] : std::nullopt;
            text += ',' + std::string(verdict ? verdictCode(*verdict) : "not-run");
        }
    }
    return text + "\r\n";
}

std::string withVisibleSpaces(const std::string& input) {
    std::istringstream lines(input);
    std::string text;
    for (std::string line; std::getline(lines, line); text += '\n') {
        const bool isRow = !line.empty() && (line.front() < '0' || line.front() > '9');
        for (const char character : line) {
            text += isRow && character == ' ' ? std::string("·") : std::string(1, character);
        }
    }
    return text;
}

std::string excerptOf(const std::string& source, int line) {
    constexpr int around = 2;
    constexpr std::size_t longestLine = 200;
    std::istringstream lines(source);
    std::string text;
    std::string one;
    for (int number = 1; number <= line + around && std::getline(lines, one); ++number) {
        if (number >= line - around) {
            const std::string label = std::to_string(number);
            std::erase(one, '\r');
            text += (number == line ? "> " : "  ") +
                    std::string(std::to_string(line + around).size() - label.size(), ' ') + label + " | " +
                    one.substr(0, longestLine) + '\n';
        }
    }
    return text;
}

} // namespace boomoo::system
