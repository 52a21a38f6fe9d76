#include "modes/judge/failure_text.h"

#include "model/words.h"

namespace boomoo::app {

FailureText::Transcript FailureText::transcriptOf(const Judging::Outcome& outcome) {
    const auto& [failure, line] = std::tie(outcome.report.failure, outcome.report.sourceLine);
    if (!outcome.build.program) {
        return {tr("The compiler says"), QString::fromStdString(outcome.build.compilerWords)};
    }
    if (!failure) {
        return {};
    }
    const QString errors = QString::fromStdString(failure->run.errors);
    // A wrong rule is shown on the maze, and needs the timeline in this place.
    if (line > 0 && !outcome.report.rule) {
        return {tr("The source at line %1").arg(line),
                QString::fromStdString(system::excerptOf(outcome.build.sourceText, line)) + '\n' + errors};
    }
    if (failure->run.ending != Verdict::Passed && !errors.isEmpty()) {
        return {tr("Its standard error"), errors};
    }
    const bool isGarbled = failure->printed.empty() || !failure->printed[failure->firstWrong()] ||
                           failure->verdict == Verdict::PresentationError;
    return {tr("Its output"), isGarbled ? QString::fromStdString(failure->run.output) : QString()};
}

QString FailureText::wordsByMaze(const Exam& failure) {
    QStringList lines;
    for (int maze = 0; maze < std::ssize(failure.test.mazes); ++maze) {
        const QString words = QString::fromStdString(failure.wordsFor(maze));
        const QString right = QString::number(failure.test.answers[maze]);
        lines << (words.isEmpty()
                      ? tr("Maze %1: it prints nothing, and %2 is right.").arg(Words::number(maze + 1), right)
                      : tr("Maze %1: it prints “%2”, and %3 is right.")
                            .arg(Words::number(maze + 1), words, right));
    }
    return lines.join('\n');
}

QString FailureText::reportOf(const QString& name, const Judging::Outcome& outcome) {
    QStringList lines{tr("%1: %2").arg(name, verdictText(outcome)), outcome.error()};
    for (const std::vector<Fact>& facts : {outcome.report.findings, outcome.report.notes}) {
        for (const Fact& fact : outcome.error().isEmpty() ? facts : std::vector<Fact>()) {
            lines << Words::of(fact);
        }
    }
    lines.removeAll(QString());
    if (const std::optional<Exam>& failure = outcome.report.failure) {
        lines << QString() << tr("The input") << QString::fromStdString(failure->test.input())
              << wordsByMaze(*failure);
    }
    if (const auto [heading, text] = transcriptOf(outcome); !text.isEmpty()) {
        lines << QString() << heading << text;
    }
    return lines.join('\n') + '\n';
}

} // namespace boomoo::app
