#pragma once

#include "core/problem.h"

#include <boomoo/formats.h>

namespace boomoo {

/// The contest rule, if any, that a file of `count` mazes like this one breaks.
std::optional<Problem> fileProblem(const Maze& maze, std::size_t count);

/// No fewer bytes than the maze takes in a file.
std::size_t textBytes(const Maze& maze);

} // namespace boomoo
