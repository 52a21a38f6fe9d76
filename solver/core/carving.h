#pragma once

#include "core/budget.h"
#include "core/random.h"

#include <boomoo/grid.h>

namespace boomoo {

int floorNeighbours(const Grid& grid, Cell cell);

/// Whether a wall cell could become a dead end of the floor without opening the border, closing a loop or a
/// 2×2 block, or leaving walls that touch only at a corner.
bool canCarve(const Grid& grid, Cell cell);

/// Corridors that branch like a tree, carved until no cell can be. Both sides must be at least 3.
Grid carveCorridors(int width, int height, Random& random, Budget& budget);

/// Carves such corridors on from the floor that there is. They are all dead ends.
void carveOn(Grid& grid, Random& random, Budget& budget);

std::vector<Cell> floorCells(const Grid& grid);

/// Any cell that is not on the border.
Cell innerCell(const Grid& grid, Random& random);

} // namespace boomoo
