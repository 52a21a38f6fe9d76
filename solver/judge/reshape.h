#pragma once

#include <boomoo/formats.h>

#include <functional>

// Changes to a finished maze of either puzzle. The result may be unfinished, or break any rule.
namespace boomoo {

/// Tells where a cell goes, or that it is dropped.
using CellMap = std::function<std::optional<Cell>(Cell)>;

/// Moves or drops the floor together with the pieces, onto a grid of another size.
Maze remapped(const Maze& maze, int width, int height, const CellMap& map);

/// With more wall at the right and at the bottom.
Maze padded(const Maze& maze, int width, int height);

/// One of its eight turns and mirror images.
Maze turned(const Maze& maze, int symmetry);
inline constexpr int symmetries = 8;
inline constexpr int transposition = 4;

} // namespace boomoo
