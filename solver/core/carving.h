#pragma once

#include "core/budget.h"
#include "core/random.h"

#include <boomoo/grid.h>

namespace boomoo {

int floorNeighbours(const Grid& grid, Cell cell);

/// This tells whether a wall cell could become a dead end of the floor without opening the border, closing a
/// loop or a 2×2 block, or leaving walls that touch only at a corner.
bool canCarve(const Grid& grid, Cell cell);

/// This carves corridors that branch like a tree, until no cell can be carved. Both sides must be at least 3.
Grid carveCorridors(int width, int height, Random& random, Budget& budget);

/// This extends the existing floor with such corridors, which are all dead ends.
void carveOn(Grid& grid, Random& random, Budget& budget);

std::vector<Cell> floorCells(const Grid& grid);

/// This picks a random cell that is not on the border.
Cell innerCell(const Grid& grid, Random& random);

} // namespace boomoo
