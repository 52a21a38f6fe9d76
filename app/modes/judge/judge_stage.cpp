#include "modes/judge/judge_stage.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace boomoo::app {

JudgeStage::JudgeStage(const Workbench& bench)
    : Stage(bench),
      m_claim(new ClaimPane(bench)),
      m_transcriptHeading(makeLabel({}, "heading")),
      m_transcript(new QPlainTextEdit) {
    column().addWidget(
        makeChoice(this, {{"programPane", tr("Run my program")}, {"claimPane", tr("Type its answer")}}, 0,
                   [this](int pane) { showPane(pane == 1); }));
    QAction* programChoice = actions().front();
    m_program = new ProgramPane(bench, *this);
    column().addSpacing(4);
    column().addWidget(m_program);
    column().addWidget(m_claim);
    column().addStretch(1);
    m_claim->hide();

    m_transcript->setObjectName("transcript");
    m_transcript->setAccessibleName(tr("Messages"));
    m_transcript->setReadOnly(true);
    m_transcript->setTabChangesFocus(true);
    m_transcript->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_drawer.reset(makeGroup(makeColumn({m_transcriptHeading, m_transcript})));
    m_drawer->layout()->setContentsMargins(10, 10, 10, 10);

    connect(m_program, &ProgramPane::pictureChanged, this, &JudgeStage::refreshPicture);
    connect(m_claim, &ClaimPane::pictureChanged, this, &JudgeStage::refreshPicture);
    connect(&bench.judging, &Judging::changed, this, [this, programChoice] {
        programChoice->trigger();
        emit busyChanged();
    });
}

QWidget* JudgeStage::drawer() {
    return m_showsClaim || m_transcript->document()->isEmpty() ? nullptr : m_drawer.get();
}

void JudgeStage::mazeChanged() {
    m_claim->refresh(m_showsClaim);
    refreshPicture();
}

void JudgeStage::answerChanged() {
    m_claim->refresh(m_showsClaim);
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

void JudgeStage::showPane(bool showsClaim) {
    m_showsClaim = showsClaim;
    m_program->setVisible(!showsClaim);
    m_claim->setVisible(showsClaim);
    m_claim->refresh(showsClaim && isActive());
    if (showsClaim) {
        m_claim->setFocus();
    }
    refreshPicture();
}

void JudgeStage::refreshPicture() {
    if (!isActive()) {
        return;
    }
    const auto [heading, text] = m_program->transcript();
    const bool hasNewText = text != m_transcript->toPlainText();
    if (hasNewText) {
        m_transcriptHeading->setText(heading.toUpper());
        m_transcript->setPlainText(text);
    }
    const TrackPtr wanted = m_showsClaim ? m_claim->track() : m_program->track();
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
