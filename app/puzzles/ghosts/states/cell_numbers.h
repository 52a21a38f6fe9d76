#pragma once

#include "render/legend.h"

#include <boomoo/ghosts.h>

#include <span>

namespace boomoo::app {

/// Each floor cell's number is written once: in its corner, or on a tag where a ghost or a goal would hide
/// it.
class CellNumbers {
public:
    /// `numberOf` gives -1 for a wall. The maze must be finished.
    CellNumbers(const GhostMaze& maze, std::span<const Cell> pose, std::function<int(Cell)> numberOf);

    /// The corners are painted under the pieces, if the cells have room.
    void paintCorners(Scene& scene) const;
    /// The tags are painted over the pieces. Those of the ghosts show at any zoom.
    void paintTags(Scene& scene) const;

    static LegendEntry legendEntry(const Theme& theme);

private:
    const Grid& m_grid;
    std::span<const Cell> m_pose;
    std::vector<Cell> m_freeGoals;
    std::function<int(Cell)> m_numberOf;
};

} // namespace boomoo::app
