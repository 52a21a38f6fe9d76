#pragma once

#include "core/budget.h"

#include <boomoo/grid.h>

#include <vector>

namespace boomoo {

/// The cells that can be reached from `start` by moves onto cells of the grid that `enter` accepts. `enter`
/// is asked about each cell at most once, and not about `start`.
template <typename Enter>
std::vector<Cell> flood(const Grid& grid, Cell start, Enter&& enter) {
    std::vector<bool> seen(static_cast<std::size_t>(grid.width()) * grid.height());
    std::vector<Cell> reached{start};
    seen[grid.index(start)] = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Cell direction : directions) {
            const Cell cell = reached[next] + direction;
            if (grid.contains(cell) && !seen[grid.index(cell)]) {
                seen[grid.index(cell)] = true;
                if (enter(cell)) {
                    reached.push_back(cell);
                }
            }
        }
    }
    return reached;
}

/// The grid cut into regions: cells of one kind, wall or floor, that hang together through four neighbours.
class Regions {
public:
    Regions(const Grid& grid, Budget& budget);

    int of(Cell cell) const { return m_regionOf[m_grid.index(cell)]; }
    int count(bool floor) const;

    /// The cells of one kind that lie outside its largest region.
    std::vector<Cell> strays(bool floor) const;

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
