#pragma once

#include "formats/lines.h"

namespace boomoo::cow_text {

/// Whether a line is taken for a row of a cow maze, perhaps a damaged one, rather than for prose.
bool looksLikeRow(std::string_view text);

/// Whether a line is three squares of a tic-tac-toe board, as problem pages show them.
bool looksLikeBoardRow(std::string_view text);

/// Whether the rows that begin here, under no header, are a cow maze's rather than a ghost maze's.
bool beginsMaze(Lines lines);

/// Reads a header of one number, and its rows.
CowMaze readWithHeader(Lines& lines, std::vector<Diagnostic>& notes);

/// Reads as many rows as the first has cells.
CowMaze readWithoutHeader(Lines& lines, std::vector<Diagnostic>& notes);

void write(const CowMaze& maze, std::string& text);

} // namespace boomoo::cow_text
