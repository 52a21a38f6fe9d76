#include "core/regions.h"

#include <boomoo/experimental/cells.h>

#include <algorithm>

namespace boomoo {

Regions::Regions(const Grid& grid, Budget& budget)
    : m_grid(grid), m_regionOf(grid.width() * grid.height(), -1) {
    std::vector<Cell> pending;
    for (int seed = 0; seed < std::ssize(m_regionOf); ++seed) {
        if (m_regionOf[seed] >= 0) {
            continue;
        }
        const int number = static_cast<int>(m_regions.size());
        pending.push_back({seed / grid.width(), seed % grid.width()});
        m_regionOf[seed] = number;
        Region region{grid.isFloor(pending.back()), 0};
        while (!pending.empty()) {
            budget.work.spend();
            const Cell here = pending.back();
            pending.pop_back();
            ++region.size;
            for (const Cell direction : directions) {
                const Cell cell = here + direction;
                if (grid.contains(cell) && of(cell) < 0 && grid.isFloor(cell) == region.floor) {
                    m_regionOf[grid.index(cell)] = number;
                    pending.push_back(cell);
                }
            }
        }
        m_regions.push_back(region);
    }
}

int Regions::count(bool floor) const {
    return static_cast<int>(std::ranges::count(m_regions, floor, &Region::floor));
}

std::vector<Cell> Regions::outsideLargest(bool floor) const {
    const auto sizeIfOfKind = [floor](Region region) { return region.floor == floor ? region.size : 0; };
    const auto largest = std::ranges::max_element(m_regions, {}, sizeIfOfKind) - m_regions.begin();
    return cellsWhere(m_grid,
                      [&](Cell cell) { return of(cell) != largest && m_grid.isFloor(cell) == floor; });
}

} // namespace boomoo
