#include "cli/commands.h"
#include "cli/input.h"
#include "cli/json.h"
#include "system/interrupt.h"
#include "system/program.h"

#include <boomoo/experimental/english.h>

#include <algorithm>
#include <sstream>

namespace boomoo::cli {
namespace {

constexpr int mostLinesShown = 12;

/// A section is indented under its heading. A terminal would act on control characters, so they are replaced.
std::string section(const std::string& heading, std::string text, int mostLines = mostLinesShown) {
    std::ranges::replace_if(
        text, [](unsigned char byte) { return (byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7f; },
        '?');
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

std::string describe(const Report& report, const RunLimits& limits, const std::string& compilerWords) {
    constexpr int all = std::numeric_limits<int>::max();
    std::string text = std::string(verdictCode(report.verdict)) + ":";
    for (const Fact& finding : report.findings) {
        text += (&finding == &report.findings.front() ? " " : "") + inEnglish(finding) + "\n";
    }
    if (report.verdict == Verdict::CompileError) {
        return text + section("The compiler says:", compilerWords, all);
    }
    if (!report.failure) {
        return text + "Slowest run: " + inSeconds(report.slowestSeconds) + " of " +
               inSeconds(limits.seconds) + ". Most memory: " + grouped(mebibytesOf(report.peakBytes)) +
               " MiB of " + grouped(mebibytesOf(limits.bytes)) + " MiB.\n";
    }
    const Exam& failure = *report.failure;
    text +=
        "\nThe smallest failing input, after " + counted(report.mazes, "maze") + ":\n" + failure.test.input();
    text += section("Right output:", failure.test.output(), all) + section("Its output:", failure.run.output);
    return text + (failure.run.errors.empty()
                       ? ""
                       : section("Its standard error:", failure.run.errors, 3 * mostLinesShown));
}

void showProgress(ProgressLine& line, const HuntProgress& progress) {
    constexpr std::array phases{"trying", "comparing", "shrinking", "explaining"};
    line.show(phases[static_cast<int>(progress.phase)] + (", " + counted(progress.mazes, "maze")));
}

Exit judgeBuilt(const JudgeOptions& options, const system::Build& build, Hunt hunt,
                const system::Paths& inputs) {
    RunLimits limits = contestLimits(options.puzzle, build.program && build.program->isSlow());
    limits.seconds = options.seconds.value_or(limits.seconds);
    limits.bytes = options.bytes.value_or(limits.bytes);
    Report report{.verdict = Verdict::CompileError, .findings = {{Fact::Id::ProgramDoesNotCompile}}};
    if (build.program) {
        ProgressLine line("judging");
        hunt.onProgress = [&line](const HuntProgress& progress) { showProgress(line, progress); };
        report = judge(system::contestantOf(build.program, limits), hunt);
    }
    if (report.refusal) {
        return refuse(inEnglish(report.refusal));
    }
    if (build.note) {
        report.notes.insert(report.notes.begin(), build.note);
    }
    for (const Fact& note : report.notes) {
        complain("note: " + inEnglish(note));
    }
    const std::string words = build.compilerWords.value_or("");
    if (!print(options.json ? toJson(options.puzzle, report, limits, words) + "\n"
                            : describe(report, limits, words))) {
        return Exit::BadInput;
    }
    if (report.failure && !options.saveFile.empty()) {
        if (const auto error = system::writeFile(options.saveFile, report.failure->test.input(), inputs)) {
            return reject(system::errorLine(*error));
        }
    }
    return report.verdict == Verdict::Passed ? Exit::Done : Exit::Violation;
}

} // namespace

Exit runJudge(const JudgeOptions& options) {
    if (options.source.empty() == options.command.empty()) {
        return refuse("judge needs either a SOURCE, or a COMMAND after --");
    }
    system::Paths inputs(options.command.begin(), options.command.end());
    inputs.emplace_back(options.source);
    Hunt hunt{options.puzzle, options.seed};
    if (!options.testsFile.empty()) {
        FinishedMazes tests = finishedMazesOf(options.testsFile, options.puzzle);
        if (tests.mazes.empty()) {
            return Exit::BadInput;
        }
        hunt.ownMazes = std::move(tests.mazes);
        inputs.insert(inputs.end(), tests.inputs.begin(), tests.inputs.end());
    }
    if (const auto error = system::checkOutput(options.saveFile, inputs)) {
        return reject(system::errorLine(*error));
    }
    const system::Interrupt interrupt; // It outlives the build, whose folder must go first.
    hunt.stop = interrupt.token();
    const system::Build build = options.command.empty() ? system::buildProgram(options.source, hunt.stop)
                                                        : system::commandProgram(options.command);
    if (build.fileError) {
        return reject(system::errorLine(*build.fileError));
    }
    return build.refusal ? refuse(inEnglish(build.refusal))
                         : judgeBuilt(options, build, std::move(hunt), inputs);
}

} // namespace boomoo::cli
