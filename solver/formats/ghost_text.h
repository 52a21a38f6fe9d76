#pragma once

#include "formats/lines.h"

#include <span>

namespace boomoo::ghost_text {

/// Whether a line that no header has announced is taken for a row of a maze rather than for prose.
bool looksLikeRow(std::string_view text);

/// Whether a line that follows a maze could be one more row of it.
bool couldExtend(const GhostMaze& maze, std::string_view text);

/// Whether a line has the form `A at 1 5`.
bool isGoalLine(std::string_view text);

/// Reads a header of three numbers, its rows and its goal lines.
GhostMaze readWithHeader(Lines& lines);

/// Reads rows for as long as they come, and their goal lines.
GhostMaze readWithoutHeader(Lines& lines);

void write(const GhostMaze& maze, std::string& text);

} // namespace boomoo::ghost_text
