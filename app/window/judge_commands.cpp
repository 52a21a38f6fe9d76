#include "window/judge_commands.h"

#include "model/paths.h"

#include <QFileInfo>

namespace boomoo::app {
namespace {

constexpr auto verdictTopic = "verdictNotice";
constexpr auto sourceTopic = "sourceNotice";

} // namespace

JudgeCommands::JudgeCommands(const Workbench& bench, Puzzles puzzles, Opener& opener, Notices& notices)
    : m_bench(bench),
      m_judging(bench.judging),
      m_puzzles(std::move(puzzles)),
      m_opener(opener),
      m_notices(notices) {
    connect(&m_judging, &Judging::finished, this, &JudgeCommands::announceVerdict);
    connect(&m_judging, &Judging::sourceSaved, this, &JudgeCommands::offerToRunAgain);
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
    if (!m_bench.document().isOpen()) {
        m_opener.openExample(puzzle, puzzle->about().examples.front());
    }
    m_bench.model.setMode(Mode::Judge);
}

bool JudgeCommands::takeSource(const QString& path) {
    if (!system::isSource(toDiskPath(path))) {
        return false;
    }
    m_judging.choose(path);
    if (m_bench.document().isOpen()) {
        enter(&m_bench.puzzle());
        return true;
    }
    std::vector<Notices::Choice> choices;
    for (const Puzzle* puzzle : m_puzzles) {
        choices.push_back({"whichPuzzle", puzzle->about().name, [this, puzzle] { enter(puzzle); }});
    }
    m_notices.post(verdictTopic, Tone::Plain, tr("Which puzzle does %1 solve?").arg(m_judging.sourceName()),
                   choices);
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
    const int wrong = failure.suspects().back();
    m_opener.add({.mazes = failure.test.mazes}, tr("Where %1 fails").arg(m_judging.sourceName()),
                 [this, wrong](int first) {
                     m_bench.model.select(first + wrong);
                     m_judging.setFollowing(true);
                     m_bench.model.setMode(Mode::Draw);
                 });
}

} // namespace boomoo::app
