#include "modes/judge/judge_stage.h"

#include "kit/text_view.h"
#include "model/paths.h"
#include "modes/judge/class_pane.h"
#include "modes/judge/class_table.h"
#include "modes/judge/failure_text.h"
#include "modes/judge/options_line.h"

namespace boomoo::app {

JudgeStage::JudgeStage(const Workbench& bench)
    : Stage(bench),
      m_claim(new ClaimPane(bench)),
      m_transcriptHeading(makeLabel({}, "heading")),
      m_transcript(new TextView("transcript", tr("Messages"), 10)) {
    for (const ActionSpec& spec :
         {ActionSpec{"programPane", tr("My program")}, ActionSpec{"classPane", tr("A class")},
          ActionSpec{"claimPane", tr("An answer")}}) {
        m_paneChoices << makeAction(
            this, spec, [this, pane = static_cast<Pane>(m_paneChoices.size())] { showPane(pane); });
    }
    m_program = new ProgramPane(bench, *this);
    m_class = new ClassPane(bench, *this);
    m_options = new OptionsLine(bench, *this);
    for (QWidget* part :
         std::initializer_list<QWidget*>{makeSwitch(m_paneChoices), m_options, m_program, m_class, m_claim}) {
        column().addWidget(part);
    }
    column().addStretch(1);

    auto* table = new ClassTable(bench.classJudging, bench.theme);
    m_transcriptDrawer.reset(makeGroup(makeColumn({m_transcriptHeading, m_transcript})));
    m_tableDrawer.reset(makeGroup(makeColumn({table})));
    for (QWidget* drawer : {m_transcriptDrawer.get(), m_tableDrawer.get()}) {
        drawer->layout()->setContentsMargins(10, 10, 10, 10);
    }

    // The connection is queued, because the other pane takes the table away.
    connect(table, &ClassTable::picked, this, &JudgeStage::openCell, Qt::QueuedConnection);
    connect(m_program, &ProgramPane::pictureChanged, this, &JudgeStage::refreshPicture);
    connect(m_claim, &ClaimPane::pictureChanged, this, &JudgeStage::refreshPicture);
    connect(&bench.judging, &Judging::changed, this, [this] {
        showPane(Program);
        emit busyChanged();
    });
    connect(&bench.classJudging, &ClassJudging::changed, this, [this] {
        refreshPicture();
        emit busyChanged();
    });
    showPane(Program);
}

QWidget* JudgeStage::drawer() {
    if (m_pane == Class && !bench().classJudging.sources().empty()) {
        return m_tableDrawer.get();
    }
    return m_pane == Program && !m_transcript->document()->isEmpty() ? m_transcriptDrawer.get() : nullptr;
}

void JudgeStage::stop() {
    bench().judging.stop();
    bench().classJudging.stop();
}

void JudgeStage::openCell(int source, int test) {
    const ClassJudging& judged = bench().classJudging;
    std::vector<MazePtr> mazes = test < 0 ? judged.ownMazes() : std::vector<MazePtr>();
    for (const Maze& maze : test < 0 ? std::vector<Maze>() : judged.tests()[test]->mazes) {
        mazes.push_back(std::make_shared<const Maze>(maze));
    }
    bench().judging.choose(fromDiskPath(judged.sources()[source]));
    bench().judging.run(*judged.rules(), mazes);
}

void JudgeStage::mazeChanged() {
    answerChanged();
    refreshPicture();
}

void JudgeStage::answerChanged() {
    m_claim->refresh(m_pane == TypedAnswer);
}

void JudgeStage::timeChanged() {
    Playback& playback = bench().playback;
    if (m_pauseStep && playback.isPlaying() && playback.time() >= *m_pauseStep) {
        playback.seek(*std::exchange(m_pauseStep, std::nullopt));
    }
}

void JudgeStage::deactivated() {
    m_claim->refresh(false);
}

void JudgeStage::showPane(Pane pane) {
    m_pane = pane;
    m_paneChoices[pane]->setChecked(true);
    m_options->setVisible(pane != TypedAnswer);
    m_program->setVisible(pane == Program);
    m_class->setVisible(pane == Class);
    m_claim->setVisible(pane == TypedAnswer);
    m_claim->refresh(pane == TypedAnswer && isActive());
    if (pane == TypedAnswer) {
        m_claim->setFocus();
    }
    refreshPicture();
}

void JudgeStage::refreshPicture() {
    if (!isActive()) {
        return;
    }
    const std::optional<Judging::Outcome>& outcome = bench().judging.outcome();
    const auto [heading, text] = outcome ? FailureText::transcriptOf(*outcome) : FailureText::Transcript();
    m_transcriptHeading->setText(heading.toUpper());
    m_transcript->setText(text);
    if (outcome && outcome->report.failure && outcome->report.sourceLine > 0) {
        m_transcript->tintLine(QStringLiteral(">"), faded(bench().theme.bad, 0.2));
    }
    const TrackPtr wanted = m_pane == TypedAnswer ? m_claim->track()
                            : m_pane == Program   ? m_program->track()
                                                  : nullptr;
    if (wanted == track()) {
        emit trackChanged(); // The drawer may have changed, though the track has not.
        return;
    }
    setTrack(wanted);
    const std::vector<int> faultSteps = wanted ? wanted->faultSteps() : std::vector<int>();
    m_pauseStep = faultSteps.empty() ? std::nullopt : std::optional(faultSteps.front());
    if (m_pauseStep) {
        bench().playback.play();
    }
}

} // namespace boomoo::app
