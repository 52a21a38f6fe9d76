#pragma once

#include "puzzles/ghosts/states/table_diagram.h"

namespace boomoo::app {

/// This table shows a plan as a line, over the distances that a search for the pair alone has found.
class PlanTable : public TableDiagram {
    Q_DECLARE_TR_FUNCTIONS(PlanTable)

public:
    using Wave = std::shared_ptr<const PairTable::Squares>;

    /// A wave has the distance of each state of the pair alone. It is empty if a limit is reached.
    static Wave waveOf(GhostMaze maze, PairTable::Pair pair, const Control& control = {});

    /// A plan without paths stands for the start. Where a faulty one leaves the floor, its line stays behind.
    PlanTable(std::shared_ptr<const GhostMaze> maze, std::shared_ptr<const TableChoice> choice,
              const Plan& plan, Wave wave);

    Legend legend(const Theme& theme) const override;
    QString caption(int step) const override;
    const PairTable::Squares& squaresAt(double /*time*/) const override { return *m_wave; }

    /// The result is the first step at which the plan is in a square.
    std::optional<int> stepIn(Cell square) const;
    /// The aim is drawn as the move that is to follow the plan's last step.
    void setAim(const Pose& aim) { m_aim = squareOf(aim); }

protected:
    Pose ownPoseAt(double time) const override;
    QPointF ownMarkAt(double time) const override;
    void paintWays(Scene& scene, double time) const override;
    bool hasTrailsAt(double /*time*/) const override { return m_poses.size() > 1; }
    bool showsOthers() const override { return true; }

private:
    std::vector<Pose> m_poses; ///< Each step has one.
    QPolygonF m_way;
    Wave m_wave;
    std::optional<Cell> m_aim;
};

} // namespace boomoo::app
