#pragma once

#include <boomoo/fact.h>

namespace boomoo {

/// The English for an id, with these fields still to be filled in:
///
///     {0} {#0} {0 row}    the first number, as "2,048", "2048" or "2,048 rows"; likewise 1 and 2
///     {seconds}           the first number, from nanoseconds
///     {at} {to} {xy}      the first and the second cell by row and column; the first by x and y
///     {text} {TEXT}       the text, as it is or in capitals
///     {lines}             the first number, a bit for each line of the board, as "row 1 and column 3"
///     {letters}           the text's letters, as "a, b and c"
std::string_view englishPattern(Fact::Id id);

} // namespace boomoo
