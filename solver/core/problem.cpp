#include "core/problem.h"

#include "core/phrases.h"

namespace boomoo {

void checkWallBorder(const Grid& grid, Problems& problems) {
    std::vector<Cell> gaps;
    for (int row = 0; row < grid.height(); ++row) {
        const bool wholeRow = row == 0 || row == grid.height() - 1 || grid.width() < 2;
        for (int column = 0; column < grid.width(); column += wholeRow ? 1 : grid.width() - 1) {
            if (grid.isFloor({row, column})) {
                gaps.push_back({row, column});
            }
        }
    }
    if (!gaps.empty()) {
        std::string message = "The contest wants a wall border; it is open at " + placeOf(gaps.front()) + ".";
        problems.push_back({Problem::Kind::ContestRule, std::move(message), std::move(gaps)});
    }
}

} // namespace boomoo
