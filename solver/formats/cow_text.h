#pragma once

#include "formats/lines.h"

namespace boomoo::cow_text {

/// `looksLikeRow` tells whether a line is taken for a row of a cow maze, perhaps a damaged one, rather than
/// for prose.
bool looksLikeRow(std::string_view text);

/// `looksLikeBoardRow` tells whether a line is three squares of a tic-tac-toe board, as problem pages show
/// them.
bool looksLikeBoardRow(std::string_view text);

/// `beginsMaze` tells whether the rows that begin here, under no header, are a cow maze's rather than a ghost
/// maze's.
bool beginsMaze(Lines lines);

/// `readWithHeader` reads a header of one number, and its rows.
CowMaze readWithHeader(Lines& lines, std::vector<Diagnostic>& notes);

/// `readWithoutHeader` reads as many rows as the first has cells.
CowMaze readWithoutHeader(Lines& lines, std::vector<Diagnostic>& notes);

void write(const CowMaze& maze, std::string& text);

inline std::string_view endMark(const CowMaze& /*maze*/) {
    return "";
}

/// The maze's header and rows take at most this many bytes.
inline std::size_t mostBytes(const CowMaze& maze) {
    return (3 * maze.grid.width() + 1) * maze.grid.width() + shortLineBytes;
}

} // namespace boomoo::cow_text
