#pragma once

#include "puzzles/ghosts/plan_track.h"
#include "puzzles/ghosts/search/heat_map.h"
#include "puzzles/ghosts/search/search_clock.h"

#include <QCoreApplication>

namespace boomoo::app {

/// This track shows a search on the maze: the ghosts in the state that is being expanded, and at the end the
/// plan.
class SearchTrack : public MazeTrack {
    Q_DECLARE_TR_FUNCTIONS(SearchTrack)

public:
    /// With no table beside it, the maze itself shows what has been found: one ghost's distances, or else
    /// discs. `chosenGhost` is then the only one with discs, or -1 for all that fit.
    SearchTrack(std::shared_ptr<const GhostMaze> maze, SearchClock clock, bool hasTable,
                int chosenGhost = -1);

    int steps() const override { return m_clock.steps(); }
    bool isGrowing() const override { return m_clock.search().isPart; }
    QString positionText() const override;
    QString caption(int step) const override;
    Legend legend(const Theme& theme) const override;
    void paint(Scene& scene, double time) const override;
    std::vector<Lane> lanes(const Theme& /*theme*/) const override { return {{}}; }
    void paintLane(const LaneView& view, int lane) const override;

    const SearchClock& clock() const { return m_clock; }

private:
    /// With only one ghost, each state is a cell, which shows its distance.
    void paintDistances(Scene& scene, const SearchRecord::Moment& moment) const;
    /// This draws the ghosts, with the move that the lit line is about.
    void paintPose(Scene& scene, int step) const;

    std::shared_ptr<const GhostMaze> m_maze;
    SearchClock m_clock;
    bool m_hasTable;
    std::optional<PlanTrack> m_plan;
    mutable std::optional<HeatMap> m_heat; ///< This is a cache: the picture depends on the time alone.
};

/// Each ghost that moves gets an arrow.
void paintJointMove(Scene& scene, const GhostMaze& maze, std::span<const Cell> from,
                    std::span<const Cell> to);

} // namespace boomoo::app
