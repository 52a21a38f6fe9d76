#pragma once

#include "kit/headline.h"
#include "modes/play/play_controls.h"
#include "puzzles/ghosts/ghost_answer.h"
#include "puzzles/ghosts/ghost_list.h"
#include "puzzles/ghosts/plan_track.h"
#include "puzzles/ghosts/states/plan_table_control.h"

namespace boomoo::app {

/// This stage is Play mode for the ghosts. The player chooses every ghost's move, then takes the step.
class GhostPlay : public Stage {
    Q_OBJECT

public:
    explicit GhostPlay(const Workbench& bench);

    void paint(Scene& scene) const override;
    bool pointer(const Pointer& event) override;
    void diagramPointer(const Pointer& event) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(QKeyEvent& event) override;
    std::optional<QPointF> leader() const override;
    QAction* mainAction() const override { return m_takeStep; }
    QUndoStack* history() override { return &m_game->history(); }
    bool isBusy() const override { return m_lookingAhead.isRunning() || m_table->isBusy(); }
    void stop() override { m_lookingAhead.interrupt(); }

protected:
    void answerChanged() override;
    void workFailed() override { refresh(); }

private:
    void choose(int ghost);
    void aim(int ghost, Cell cell);
    void takeStep();
    void refuse(std::vector<PlanFault> faults);
    void onMoved(int stepsBefore);
    void lookAhead();
    bool isWon() const;
    void refresh();
    void showStanding();

    std::shared_ptr<const GhostMaze> m_maze;
    std::shared_ptr<const GhostAnswer> m_answer;
    std::shared_ptr<Game> m_game;
    std::shared_ptr<PlanTrack> m_track;
    std::vector<Cell> m_aims;                 ///< Each ghost is to go to its cell here in the next step.
    std::vector<PlanFault> m_faults;          ///< These are the faults of the step that was just refused.
    std::optional<GhostSolution> m_remaining; ///< This solution starts from where the ghosts now stand.
    Headline* m_headline;
    GhostList* m_list;
    PlayControls* m_controls;
    QAction* m_takeStep;
    PlanTableControl* m_table;
    Job m_lookingAhead{onFailure()};
};

} // namespace boomoo::app
