#include "cli/commands.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/report_text.h"
#include "system/interrupt.h"

#include <boomoo/experimental/english.h>

#include <array>

namespace boomoo::cli {
namespace {

void showProgress(ProgressLine& line, const HuntProgress& progress) {
    constexpr std::array phases{"running", "comparing", "shrinking", "explaining"};
    const std::string verdict =
        progress.failure ? std::string(verdictCode(progress.failure->verdict)) + " found, " : "";
    line.show(verdict + phases[static_cast<int>(progress.phase)] + ", " + counted(progress.mazes, "maze"));
}

/// This class judges one program after another, and prints each report as soon as it is known.
class JudgeCommand {
public:
    JudgeCommand(const JudgeOptions& options, Hunt hunt, bool isClass)
        : m_options(options), m_hunt(std::move(hunt)), m_isClass(isClass) {
        if (isClass || !options.csvFile.empty()) {
            m_tests = testsForAClass(m_hunt.puzzle, m_hunt.seed, m_hunt.ownMazes, {.stop = m_hunt.stop});
        }
    }

    /// An empty source stands for the command.
    Exit judgeOne(const std::filesystem::path& source) {
        const std::string name = source.empty() ? m_options.command.front() : system::toUtf8(source);
        m_rows.push_back({name, judgementOf(source, name)});
        system::Judgement& judgement = m_rows.back().judgement;
        const Exit status = show(judgement, name);
        judgement.build.program.reset(); // This removes the program's folder.
        return status;
    }

    Exit finish(const system::Paths& inputs) const {
        if (m_isClass && !m_options.json && !print(tableOf(m_rows))) {
            return Exit::BadInput;
        }
        std::optional<system::FileError> error;
        if (const std::optional<Exam>& failure = m_rows.back().judgement.report.failure;
            failure && !m_options.saveFile.empty()) {
            error = system::writeFile(m_options.saveFile, failure->test.input(), inputs);
        }
        if (!error && !m_options.csvFile.empty()) {
            error = system::writeFile(m_options.csvFile, system::csvOf(m_rows, m_tests.size()), inputs);
        }
        return error ? reject(system::errorLine(*error)) : Exit::Done;
    }

private:
    system::Judgement judgementOf(const std::filesystem::path& source, const std::string& name) const {
        ProgressLine line(printable(name));
        line.show("building");
        Hunt hunt = m_hunt;
        hunt.onProgress = [&line](const HuntProgress& progress) { showProgress(line, progress); };
        return system::judgeBuild(
            source.empty()
                ? system::commandProgram(m_options.command)
                : system::buildProgram(source, hunt.stop, {m_options.compiler, m_options.limits.bytes}),
            hunt, m_options.limits, m_tests);
    }

    Exit show(const system::Judgement& judgement, const std::string& name) const {
        const std::string place = m_isClass ? printable(name) + ": " : "";
        if (judgement.build.fileError) {
            return reject(system::errorLine(*judgement.build.fileError));
        }
        if (judgement.report.refusal) {
            return refuse(place + printable(inEnglish(judgement.report.refusal)));
        }
        for (const Fact& note : judgement.report.notes) {
            complain(place + "note: " + printable(inEnglish(note)));
        }
        if (!print(m_options.json ? toJson(m_hunt.puzzle, judgement, m_isClass ? name : "") + "\n"
                                  : place + describe(judgement) + (m_isClass ? "\n" : ""))) {
            return Exit::BadInput;
        }
        return judgement.report.verdict == Verdict::Passed ? Exit::Done : Exit::Violation;
    }

    const JudgeOptions& m_options;
    Hunt m_hunt;
    bool m_isClass;
    std::vector<std::optional<Test>> m_tests;
    std::vector<system::ClassRow> m_rows;
};

} // namespace

Exit runJudge(const JudgeOptions& options) {
    if (options.sources.empty() == options.command.empty()) {
        return refuse("judge needs either a SOURCE, or a COMMAND after --");
    }
    bool isClass = options.sources.size() > 1;
    system::Paths sources;
    for (const std::string& source : options.sources) {
        std::error_code ignored;
        const bool isFolder = std::filesystem::is_directory(source, ignored);
        const system::Paths found = isFolder ? system::sourcesIn(source) : system::Paths{source};
        if (found.empty()) {
            return refuse(source + ": this folder holds no source of a program");
        }
        sources.insert(sources.end(), found.begin(), found.end());
        isClass = isClass || isFolder;
    }
    if (isClass && !options.saveFile.empty()) {
        return refuse("--save needs a single program");
    }

    system::Paths inputs = sources;
    inputs.insert(inputs.end(), options.command.begin(), options.command.end());
    Hunt hunt{options.puzzle, options.seed};
    if (!options.testsFile.empty()) {
        FinishedMazes tests = finishedMazesOf(options.testsFile, options.puzzle);
        if (tests.mazes.empty()) {
            return Exit::BadInput;
        }
        hunt.ownMazes = std::move(tests.mazes);
        inputs.insert(inputs.end(), tests.inputs.begin(), tests.inputs.end());
    }
    for (const std::string& output : {options.saveFile, options.csvFile}) {
        if (const auto error = system::checkOutput(output, inputs)) {
            return reject(system::errorLine(*error));
        }
    }

    const system::Interrupt interrupt; // It outlives the builds, whose folders must go first.
    hunt.stop = interrupt.token();
    JudgeCommand command(options, std::move(hunt), isClass);
    Exit status = Exit::Done;
    for (const std::filesystem::path& source : sources.empty() ? system::Paths(1) : sources) {
        status = worse(status, command.judgeOne(source));
        if (interrupt.token().stop_requested()) {
            return status;
        }
    }
    return worse(status, command.finish(inputs));
}

} // namespace boomoo::cli
