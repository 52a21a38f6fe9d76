#include "core/carving.h"

#include <boomoo/experimental/cells.h>

#include <algorithm>

namespace boomoo {
namespace {

constexpr int branchPercent = 35; // This is how often carving goes on from an old cell instead of the newest.

} // namespace

int floorNeighbours(const Grid& grid, Cell cell) {
    return static_cast<int>(
        std::ranges::count_if(directions, [&](Cell way) { return grid.isFloor(cell + way); }));
}

bool canCarve(const Grid& grid, Cell cell) {
    if (grid.isFloor(cell) || !grid.contains(cell - Cell{1, 1}) || !grid.contains(cell + Cell{1, 1}) ||
        floorNeighbours(grid, cell) != 1) {
        return false;
    }
    return std::ranges::none_of(
        std::array{Cell{-1, -1}, Cell{-1, 1}, Cell{1, -1}, Cell{1, 1}}, [&](Cell corner) {
            return grid.isFloor(cell + corner) && !grid.isFloor(cell + Cell{corner.row, 0}) &&
                   !grid.isFloor(cell + Cell{0, corner.column});
        });
}

Grid carveCorridors(int width, int height, Random& random, Budget& budget) {
    Grid grid(width, height);
    grid.setFloor(innerCell(grid, random), true);
    carveOn(grid, random, budget);
    return grid;
}

void carveOn(Grid& grid, Random& random, Budget& budget) {
    std::vector<Cell> tips = floorCells(grid);
    std::vector<Cell> choices;
    while (!tips.empty()) {
        budget.work.spend();
        if (random.percent(branchPercent)) {
            std::swap(tips.back(), tips[random.below(static_cast<int>(tips.size()))]);
        }
        choices.clear();
        for (const Cell direction : directions) {
            if (canCarve(grid, tips.back() + direction)) {
                choices.push_back(tips.back() + direction);
            }
        }
        if (choices.empty()) {
            tips.pop_back();
        } else {
            tips.push_back(random.pick(choices));
            grid.setFloor(tips.back(), true);
        }
    }
}

std::vector<Cell> floorCells(const Grid& grid) {
    return cellsWhere(grid, [&grid](Cell cell) { return grid.isFloor(cell); });
}

Cell innerCell(const Grid& grid, Random& random) {
    return {random.between(1, grid.height() - 2), random.between(1, grid.width() - 2)};
}

} // namespace boomoo
