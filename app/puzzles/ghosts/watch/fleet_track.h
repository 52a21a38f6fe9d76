#pragma once

#include "render/track.h"
#include "render/trail.h"

#include <boomoo/experimental/mapf.h>

namespace boomoo::app {

/// A FleetTrack shows a plan of more agents than there are letters, as numbered discs.
class FleetTrack : public MazeTrack {
public:
    explicit FleetTrack(std::shared_ptr<const CheckedPlan> checked);

    int steps() const override { return m_checked->plan.steps(); }
    void paint(Scene& scene, double time) const override;
    std::vector<int> faultSteps() const override { return m_faultSteps; }

    int agents() const { return static_cast<int>(m_checked->plan.paths.size()); }
    QPointF positionOf(int agent, double time) const;
    /// Returns the agent that stands on a cell at a step, or -1.
    int agentAt(Cell cell, int step) const;

    int chosen() const { return m_chosen; }
    /// Shows one agent's route and goal. Passing -1 shows none.
    void singleOut(int agent);

private:
    void paintFaults(Scene& scene, int step) const;

    std::shared_ptr<const CheckedPlan> m_checked;
    std::vector<int> m_faultSteps;
    int m_chosen = -1;
    std::optional<Trail> m_route;
};

} // namespace boomoo::app
