#include "window/judge_commands.h"

#include "model/paths.h"

#include <QFileInfo>

namespace boomoo::app {
namespace {

constexpr auto verdictTopic = "verdictNotice";
constexpr auto sourceTopic = "sourceNotice";

} // namespace

JudgeCommands::JudgeCommands(const Workbench& bench, const Workspace& workspace, Opener& opener,
                             Notices& notices)
    : m_bench(bench), m_judging(bench.judging), m_workspace(workspace), m_opener(opener), m_notices(notices) {
    connect(&m_judging, &Judging::finished, this, &JudgeCommands::announceVerdict);
    connect(&m_judging, &Judging::sourceSaved, this, &JudgeCommands::offerToRunAgain);
    connect(&bench.classJudging, &ClassJudging::chosen, this,
            [this] { enterOrAsk(tr("Which puzzle do these programs solve?"), JudgeStage::Class); });
    connect(&bench.classJudging, &ClassJudging::noSourceIn, this, [this](const QString& folder) {
        m_opener.showError(
            tr("%1 is a folder that holds no source of a program.").arg(QFileInfo(folder).fileName()));
    });
    // It may replace the document, and with it the button that has asked.
    connect(&m_judging, &Judging::editWanted, this, &JudgeCommands::editFailure, Qt::QueuedConnection);
    connect(&m_judging, &Judging::changed, this, [this] {
        if (!m_judging.outcome()) {
            m_notices.withdraw(verdictTopic);
            m_notices.withdraw(sourceTopic);
        }
    });
    bench.model.on(Change::Mode, this, [this] {
        if (m_bench.model.mode() == Mode::Judge) {
            m_notices.withdraw(verdictTopic);
        }
    });
}

void JudgeCommands::enter(const Puzzle* puzzle) {
    enterPane(puzzle, JudgeStage::Program);
}

void JudgeCommands::enterPane(const Puzzle* puzzle, JudgeStage::Pane pane) {
    if (!m_bench.document().isOpen()) {
        m_opener.openExample(puzzle, puzzle->about().examples.front());
    }
    m_bench.model.setMode(Mode::Judge);
    dynamic_cast<JudgeStage&>(*m_workspace.stage()).showPane(pane);
}

void JudgeCommands::enterOrAsk(const QString& question, JudgeStage::Pane pane) {
    if (m_bench.document().isOpen()) {
        enterPane(&m_bench.puzzle(), pane);
        return;
    }
    std::vector<Notices::Choice> choices;
    for (const Puzzle* puzzle : m_bench.puzzles) {
        choices.push_back(
            {"whichPuzzle", puzzle->about().name, [this, puzzle, pane] { enterPane(puzzle, pane); }});
    }
    m_notices.post(verdictTopic, Tone::Plain, question, choices);
}

bool JudgeCommands::takeSources(const QStringList& paths) {
    const auto isFolder = [](const QString& path) { return QFileInfo(path).isDir(); };
    if (!std::ranges::all_of(paths, [&](const QString& path) {
            return system::isSource(toDiskPath(path)) || isFolder(path);
        })) {
        return false;
    }
    if (paths.size() > 1 || isFolder(paths.front())) {
        m_bench.classJudging.choose(paths);
    } else {
        m_judging.choose(paths.front());
        enterOrAsk(tr("Which puzzle does %1 solve?").arg(m_judging.sourceName()), JudgeStage::Program);
    }
    return true;
}

void JudgeCommands::announceVerdict() {
    if (m_bench.document().isOpen() && m_bench.model.mode() == Mode::Judge) {
        return;
    }
    const Judging::Outcome& outcome = *m_judging.outcome();
    const bool hasPassed = outcome.error().isEmpty() && outcome.report.verdict == Verdict::Passed;
    m_notices.post(
        verdictTopic, hasPassed ? Tone::Plain : Tone::Warning,
        tr("The verdict on %1: %2").arg(m_judging.sourceName(), verdictText(outcome)),
        {{"showVerdict", tr("Show it"), [this] { enter(static_cast<const Puzzle*>(m_judging.rules())); }}});
}

void JudgeCommands::offerToRunAgain() {
    m_notices.post(sourceTopic, Tone::Plain,
                   tr("%1 has been saved since it was run.").arg(m_judging.sourceName()),
                   {{"runAgain", tr("Run it again"), [this] { m_judging.runAgain(); }}});
}

void JudgeCommands::editFailure() {
    const std::optional<Judging::Outcome>& outcome = m_judging.outcome();
    if (!outcome || !outcome->report.failure) {
        return;
    }
    const Exam& failure = *outcome->report.failure;
    const int wrong = failure.firstWrong();
    m_opener.add({.mazes = failure.test.mazes}, tr("Where %1 fails").arg(m_judging.sourceName()),
                 [this, wrong](int first) {
                     m_bench.model.select(first + wrong);
                     m_judging.setFollowing(true);
                     m_bench.model.setMode(Mode::Draw);
                 });
}

} // namespace boomoo::app
