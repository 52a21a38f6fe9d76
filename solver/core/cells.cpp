#include <boomoo/experimental/cells.h>

namespace boomoo {

std::vector<Cell> borderGaps(const Grid& grid) {
    std::vector<Cell> gaps;
    for (int row = 0; row < grid.height(); ++row) {
        const bool wholeRow = row == 0 || row == grid.height() - 1 || grid.width() < 2;
        for (int column = 0; column < grid.width(); column += wholeRow ? 1 : grid.width() - 1) {
            if (grid.isFloor({row, column})) {
                gaps.push_back({row, column});
            }
        }
    }
    return gaps;
}

} // namespace boomoo
