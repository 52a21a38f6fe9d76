#pragma once

#include "formats/lines.h"

// These functions look over a text before it is read, to tell what belongs to a maze from the page around it.
namespace boomoo {

/// `looksLikeRow` tells whether a line is taken for a row of either puzzle's maze rather than for prose.
bool looksLikeRow(std::string_view text);

/// `beginsWithHeader` tells whether the next line has the form of either puzzle's header, and a row of that
/// puzzle follows it.
bool beginsWithHeader(Lines lines);

bool holdsHeader(Lines lines);

/// A `BareMaze` tells where the rows of a maze without a header begin.
struct BareMaze {
    int firstLine = 0; ///< It is 0 if no line looks like a row.
    int spacing = 1;   ///< Rows lie this many lines apart, which is 2 in a double-spaced text.
};

BareMaze findBareMaze(Lines lines);

/// `findNumberedRows` returns the first of some rows that stand behind line numbers, as `cat -n` and many
/// pages show them.
std::optional<Line> findNumberedRows(Lines lines);

} // namespace boomoo
