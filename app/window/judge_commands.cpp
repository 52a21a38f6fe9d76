#include "window/judge_commands.h"

#include "kit/file_dialogs.h"
#include "model/maze_files.h"
#include "model/paths.h"
#include "model/words.h"

#include <QFileInfo>

namespace boomoo::app {
namespace {

constexpr auto verdictTopic = "verdictNotice";
constexpr auto sourceTopic = "sourceNotice";

} // namespace

JudgeCommands::JudgeCommands(const Workbench& bench, const Workspace& workspace, Opener& opener,
                             Notices& notices)
    : m_bench(bench), m_judging(bench.judging), m_workspace(workspace), m_opener(opener), m_notices(notices) {
    whenTriggered(bench.actions.startProgram, this, [this] { offerStarters(); });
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

void JudgeCommands::offerStarters() {
    const Puzzle* puzzle = &m_bench.judgedPuzzle();
    m_notices.post(
        sourceTopic, Tone::Plain,
        tr("A starter file reads the input, and leaves the search to you. Choose its language."),
        {{"startInCpp", "C++", [this, puzzle] { saveStarter(puzzle, CodeLanguage::Cpp); }},
         {"startInPython", "Python", [this, puzzle] { saveStarter(puzzle, CodeLanguage::Python); }}});
}

void JudgeCommands::saveStarter(const Puzzle* puzzle, CodeLanguage language) {
    const QString name = puzzle->lesson().name;
    const QString suffix = Listing::suffixOf(language);
    const std::string text = Listing::read(name + "-start", language).text().toStdString();
    askForFileToSave(m_bench.window, tr("Save your program"), {tr("Programs"), {suffix}}, name + '.' + suffix,
                     [this, puzzle, text](const QString& path) {
                         if (const std::optional<system::FileError> error = files::save({{path, text}})) {
                             m_opener.showError(Words::of(*error));
                             return;
                         }
                         m_judging.choose(path);
                         m_judging.watch(*puzzle);
                         enter(puzzle);
                         m_notices.post(sourceTopic, Tone::Plain,
                                        tr("Open %1 in your editor, and write the search. Whenever you save, "
                                           "BooMoo offers to test it.")
                                            .arg(m_judging.sourceName()));
                     });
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
    m_notices.post(sourceTopic, Tone::Plain, tr("%1 has been saved.").arg(m_judging.sourceName()),
                   {{"runAgain", tr("Test it"), [this] { m_judging.runAgain(); }}});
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
