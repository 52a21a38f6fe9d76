#pragma once

#include "render/track.h"
#include "render/trail.h"

#include <boomoo/ghosts.h>

namespace boomoo::app {

/// A PlanTrack shows ghosts following their paths, whether legal or not. Each ghost has a lane on the
/// timeline with its moves and waits.
class PlanTrack : public MazeTrack {
public:
    struct StoryLine {
        int firstStep;
        int lastStep;
        QString text;
        int ghost = 0; ///< The line is mainly about this ghost.
    };

    /// `faults` are marked when their step is shown. They must be in order of step.
    PlanTrack(std::shared_ptr<const GhostMaze> maze, Plan plan, std::vector<PlanFault> faults = {});

    int steps() const override { return m_steps; }
    QString caption(int step) const override;
    void paint(Scene& scene, double time) const override;
    std::vector<Lane> lanes(const Theme& theme) const override;
    void paintLane(const LaneView& view, int lane) const override;

    std::vector<int> faultSteps() const override;

    /// Returns where each ghost is drawn.
    std::vector<QPointF> positionsAt(double time) const;

    const Trail& trail(int ghost) const { return m_trails[ghost]; }

    /// Returns the ghost that stands on a cell at a step, or -1.
    int ghostAt(Cell cell, int step) const;

    /// Rings one ghost and fades the others. Passing -1 shows them all alike.
    void singleOut(int ghost) { m_chosen = ghost; }
    void setFaults(std::vector<PlanFault> faults) { m_faults = std::move(faults); }
    /// Hides all other ghosts.
    void showOnly(std::vector<int> ghosts) { m_shownGhosts = std::move(ghosts); }

    Plan plan() const;
    const std::vector<StoryLine>& story() const { return m_story; }
    void setStory(std::vector<StoryLine> story) { m_story = std::move(story); }
    /// Returns the story line that began last of those that cover a step, or -1.
    int storyLineAt(int step) const;

protected:
    /// Paints marks that lie over the routes and the goals, but under the ghosts.
    virtual void paintMarks(Scene& scene, double time) const;

private:
    double opacityOf(int ghost) const;
    Trail::Style styleOf(int ghost, const Theme& theme) const;
    void paintTrails(Scene& scene, double time) const;
    void paintGhosts(Scene& scene, double time) const;

    std::shared_ptr<const GhostMaze> m_maze;
    int m_steps;
    std::vector<Trail> m_trails;
    std::vector<PlanFault> m_faults;
    int m_chosen = -1;
    std::vector<int> m_shownGhosts; ///< Only these ghosts are shown. An empty list means all of them.
    std::vector<StoryLine> m_story;
};

} // namespace boomoo::app
