#pragma once

#include "puzzles/ghosts/plan_track.h"
#include "puzzles/ghosts/search/heat_map.h"

#include <boomoo/experimental/ghost_search.h>

#include <QCoreApplication>

namespace boomoo::app {

/// A plain search, an expansion or a layer at a step. The last step shows the plan, if one was found.
class SearchTrack : public MazeTrack {
    Q_DECLARE_TR_FUNCTIONS(SearchTrack)

public:
    /// `chosenGhost` is the only one with a heat map, or -1 for all that fit.
    SearchTrack(std::shared_ptr<const GhostMaze> maze, std::shared_ptr<const SearchRecord> record,
                bool byLayers, int chosenGhost);

    int steps() const override;
    void paint(Scene& scene, double time) const override;
    void paintLane(const LaneView& view, int lane) const override;

    /// How many expansions are done at a moment, and the step at which so many are.
    int expansionsAt(double time) const;
    int stepAfter(int expansions) const;

    /// Where the ghosts are posed at a step: in the state that was expanded last, or else at their starts.
    std::vector<std::optional<Cell>> poseAt(int step) const;

private:
    int expansionsAfter(int step) const;
    void paintNumbers(Scene& scene) const;
    /// For a cell whose number a piece hides. It is legible at any zoom.
    void paintNumberTag(Scene& scene, Cell cell) const;

    std::shared_ptr<const GhostMaze> m_maze;
    std::shared_ptr<const SearchRecord> m_record;
    bool m_byLayers;
    std::optional<PlanTrack> m_plan;
    mutable HeatMap m_heat; ///< A cache: the picture depends on the time alone.
};

} // namespace boomoo::app
