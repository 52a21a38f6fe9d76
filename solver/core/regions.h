#pragma once

#include "core/budget.h"

#include <boomoo/grid.h>

#include <vector>

namespace boomoo {

/// This class cuts a grid into regions. A region is all wall or all floor, and is connected through the four
/// neighbours of each cell.
class Regions {
public:
    Regions(const Grid& grid, Budget& budget);

    int of(Cell cell) const { return m_regionOf[m_grid.index(cell)]; }
    int count(bool floor) const;

    /// The cells of one kind that lie outside its largest region.
    std::vector<Cell> outsideLargest(bool floor) const;

private:
    struct Region {
        bool floor;
        int size;
    };

    const Grid& m_grid;
    std::vector<int> m_regionOf;
    std::vector<Region> m_regions;
};

} // namespace boomoo
