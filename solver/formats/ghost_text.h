#pragma once

#include "formats/lines.h"

#include <span>

namespace boomoo::ghost_text {

/// `looksLikeRow` tells whether a line that no header has announced is taken for a row of a maze rather than
/// for prose.
bool looksLikeRow(std::string_view text);

/// `mayBeRowBeside` tells whether a line that touches the first or the last row of a maze could be one more
/// row, perhaps a damaged one.
bool mayBeRowBeside(const Line& edge, const Line& line);

/// `endsRows` tells whether a line can only be something that comes after the rows.
bool endsRows(const Line& line);

/// `isGoalLine` tells whether a line has the form `A at 1 5`.
bool isGoalLine(std::string_view text);

/// `readWithHeader` reads a header of three numbers, its rows and its goal lines.
GhostMaze readWithHeader(Lines& lines);

/// `readWithoutHeader` reads rows for as long as they come, and their goal lines. Lines touch if they lie at
/// most `spacing` apart.
GhostMaze readWithoutHeader(Lines& lines, int spacing);

void write(const GhostMaze& maze, std::string& text);

/// A file ends with this text.
inline std::string_view endMark(const GhostMaze& /*maze*/) {
    return "0 0 0\n";
}

/// The maze's header, rows and goal lines and the end mark take at most this many bytes.
inline std::size_t mostBytes(const GhostMaze& maze) {
    return (maze.grid.width() + 1) * maze.grid.height() + (GhostMaze::maxGhosts + 2) * shortLineBytes;
}

} // namespace boomoo::ghost_text
