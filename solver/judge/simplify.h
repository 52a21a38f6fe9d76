#pragma once

#include <boomoo/formats.h>

#include <functional>

namespace boomoo {

/// Makes a maze that may be simpler, and may also be unfinished or illegal.
using Simplification = std::function<Maze()>;

/// Every single simplification of a finished maze, the boldest first. They refer to the maze.
std::vector<Simplification> simplificationsOf(const Maze& maze);

} // namespace boomoo
