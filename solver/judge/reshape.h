#pragma once

#include <boomoo/formats.h>

#include <functional>

// These functions change a finished maze of any puzzle. The result may be unfinished, or break any rule.
namespace boomoo {

/// A `CellMap` tells where a cell goes, or that it is dropped.
using CellMap = std::function<std::optional<Cell>(Cell)>;

/// `remapped` moves or drops the floor together with the pieces, onto a grid of another size.
Maze remapped(const Maze& maze, int width, int height, const CellMap& map);

/// The maze gets more wall at the right and at the bottom.
Maze padded(const Maze& maze, int width, int height);

/// `turned` returns one of the maze's eight turns and mirror images.
Maze turned(const Maze& maze, int symmetry);
inline constexpr int symmetries = 8;
inline constexpr int transposition = 4;

} // namespace boomoo
