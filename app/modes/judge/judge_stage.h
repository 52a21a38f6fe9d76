#pragma once

#include "modes/judge/claim_pane.h"
#include "modes/judge/program_pane.h"

namespace boomoo::app {

class ClassPane;
class ClassTable;
class OptionsLine;

/// This stage is Judge mode for any puzzle. It shows one of three panes, and plays that pane's evidence up to
/// the first step that breaks a rule.
class JudgeStage : public Stage {
    Q_OBJECT

public:
    enum Pane { Program, Class, TypedAnswer };

    explicit JudgeStage(const Workbench& bench);

    void showPane(Pane pane);

    MazePtr guestMaze() const override { return m_pane == Program ? m_program->maze() : nullptr; }
    const Puzzle& shownPuzzle() const override {
        return guestMaze() ? m_program->puzzle() : bench().puzzle();
    }
    bool explainsInPicture() const override { return track() && track()->steps() > 0; }
    QWidget* drawer() override;
    bool isBusy() const override { return bench().judging.isRunning() || bench().classJudging.isRunning(); }
    void stop() override;

protected:
    void mazeChanged() override;
    void answerChanged() override;
    void timeChanged() override;
    void deactivated() override;

private:
    void openCell(int source, int test);
    void refreshPicture();

    QList<QAction*> m_paneChoices;
    Pane m_pane = Program;
    OptionsLine* m_options = nullptr;
    ProgramPane* m_program = nullptr;
    ClassPane* m_class = nullptr;
    ClaimPane* m_claim;
    QLabel* m_transcriptHeading;
    TextView* m_transcript;
    std::unique_ptr<QWidget> m_transcriptDrawer;
    std::unique_ptr<QWidget> m_tableDrawer;
    std::optional<int> m_pauseStep; ///< Playing will pause at this step, once.
};

} // namespace boomoo::app
