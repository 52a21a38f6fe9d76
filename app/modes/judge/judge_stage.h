#pragma once

#include "modes/judge/claim_pane.h"
#include "modes/judge/program_pane.h"

class QPlainTextEdit;

namespace boomoo::app {

/// This stage is Judge mode for any puzzle. It shows one of two panes, and plays that pane's evidence up to
/// the first step that the wrong rule judges differently.
class JudgeStage : public Stage {
    Q_OBJECT

public:
    explicit JudgeStage(const Workbench& bench);

    MazePtr guestMaze() const override { return m_showsClaim ? nullptr : m_program->maze(); }
    const Puzzle& shownPuzzle() const override {
        return guestMaze() ? m_program->puzzle() : bench().puzzle();
    }
    bool explainsInPicture() const override { return track() && track()->steps() > 0; }
    QWidget* drawer() override;
    bool isBusy() const override { return bench().judging.isRunning(); }
    void stop() override { bench().judging.stop(); }

protected:
    void mazeChanged() override;
    void answerChanged() override;
    void timeChanged() override;
    void deactivated() override;

private:
    void showPane(bool showsClaim);
    void refreshPicture();

    ProgramPane* m_program = nullptr;
    ClaimPane* m_claim;
    bool m_showsClaim = false;
    std::unique_ptr<QWidget> m_drawer;
    QLabel* m_transcriptHeading;
    QPlainTextEdit* m_transcript;
    std::optional<int> m_pauseStep; ///< Playing will pause at this step, once.
};

} // namespace boomoo::app
