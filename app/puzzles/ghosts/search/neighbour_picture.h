#pragma once

#include "render/track.h"

#include <boomoo/experimental/ghost_search.h>

#include <QCoreApplication>

namespace boomoo::app {

/// Returns the cells on which a ghost can be after one step, in the order in which the searches try them.
std::vector<Cell> neighboursOf(const Grid& grid, Cell cell);

/// This picture shows the numbered floor, and each ghost with the moves that its list has and those that it
/// leaves out.
class NeighbourPicture : public MazeTrack {
    Q_DECLARE_TR_FUNCTIONS(NeighbourPicture)

public:
    /// The record numbers the floor.
    NeighbourPicture(std::shared_ptr<const GhostMaze> maze, std::shared_ptr<const SearchRecord> record);

    int steps() const override { return 0; }
    Legend legend(const Theme& theme) const override;
    void paint(Scene& scene, double time) const override;

private:
    std::shared_ptr<const GhostMaze> m_maze;
    std::shared_ptr<const SearchRecord> m_record;
};

} // namespace boomoo::app
