#pragma once

#include "formats/refusal.h"

namespace boomoo {

/// Stands in decoded text for a control character.
inline constexpr std::string_view notACharacter = "\uFFFD";

/// Turns a file's bytes into valid UTF-8 with LF line ends, plain spaces for fancy ones and no invisible
/// characters. The byte order mark tells the encoding; without one it is UTF-8. A byte that does not fit the
/// encoding arrives as an escape such as `%XE9`.
std::string decodeText(std::string_view bytes, std::vector<Diagnostic>& notes);

} // namespace boomoo
