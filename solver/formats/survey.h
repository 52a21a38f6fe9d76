#pragma once

#include "formats/lines.h"

// Looks over a text before it is read, to tell what belongs to a maze from the page around it.
namespace boomoo {

/// Whether a line is taken for a row of either puzzle's maze rather than for prose.
bool looksLikeRow(std::string_view text);

/// Whether the next line has the form of either puzzle's header, and a row of that puzzle follows it.
bool beginsWithHeader(Lines lines);

bool holdsHeader(Lines lines);

/// Where the rows of a maze without a header begin.
struct BareMaze {
    int firstLine = 0; ///< 0 if no line looks like a row.
    int spacing = 1;   ///< From row to row, in lines: 2 if the text is double-spaced.
};

BareMaze findBareMaze(Lines lines);

/// The first of some rows that stand behind line numbers, as `cat -n` and many pages show them.
std::optional<Line> findNumberedRows(Lines lines);

} // namespace boomoo
