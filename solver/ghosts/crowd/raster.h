#pragma once

#include "core/floor_graph.h"

namespace boomoo {

/// A raster numbers the cells of a rectangle round the floor, row by row, walls included. The neighbours of
/// every floor cell then lie at the same offsets, so a loop over the cells can work on many at once.
class Raster {
public:
    explicit Raster(const FloorGraph& graph);

    int size() const { return m_size; }
    /// The cells above and below are this far away. The first row and the last hold no floor.
    int width() const { return m_width; }
    int indexOf(Node node) const { return m_indices[node]; }
    /// This returns 0, 1, 2 or 3 for a move up, down, left or right.
    int wayOf(Node from, Node to) const {
        const int offset = indexOf(to) - indexOf(from);
        return (offset > 0 ? 1 : 0) + (offset == 1 || offset == -1 ? 2 : 0);
    }

private:
    int m_width = 0;
    int m_size = 0;
    std::vector<int> m_indices;
};

} // namespace boomoo
