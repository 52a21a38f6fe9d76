#pragma once

#include "puzzles/ghosts/states/plan_table.h"
#include "puzzles/ghosts/states/table_control.h"

namespace boomoo::app {

/// In Watch and Play, this control keeps a `PlanTable` up to date, and finds its wave in the background.
class PlanTableControl : public TableControl {
    Q_OBJECT

public:
    PlanTableControl(Stage& stage, const Workbench& bench, const settings::Number& setting,
                     Job::OnFailure onFailure);

    /// `aim` is where a player means to take the ghosts next.
    void setPlan(Plan plan, std::optional<Pose> aim = std::nullopt);
    /// The result is null while the table is off.
    std::shared_ptr<const PlanTable> planTable() const {
        return std::static_pointer_cast<const PlanTable>(table());
    }
    /// This makes the table anew.
    void refresh();
    bool isBusy() const { return m_searching.isRunning(); }

signals:
    void tableChanged();

private:
    Stage& m_stage;
    const Workbench& m_bench;
    std::shared_ptr<const GhostMaze> m_maze;
    Plan m_plan;
    std::optional<Pose> m_aim;
    std::optional<PairTable::Pair> m_searchedPair;
    PlanTable::Wave m_wave;
    Job m_searching;
};

} // namespace boomoo::app
