#pragma once

#include "core/work_meter.h"
#include "formats/refusal.h"

namespace boomoo {

/// `notACharacter` stands in decoded text for a control character.
inline constexpr std::string_view notACharacter = "\uFFFD";

/// A `FullWidth` says what becomes of the full-width forms of ASCII, which Chinese and Japanese keyboards
/// type. A caption always keeps them.
enum class FullWidth { ToAscii, Kept };

/// `decodeText` turns a file's bytes into valid UTF-8 with LF line ends, plain spaces for fancy ones and no
/// invisible characters. The byte order mark tells the encoding; without one it is UTF-8. A byte that does
/// not fit the encoding arrives as an escape such as `%XE9`, and adds a note.
std::string decodeText(std::string_view bytes, FullWidth fullWidth, std::vector<Diagnostic>& notes,
                       WorkMeter& work);

/// `tellsOfStrayBytes` tells whether `decodeText` has added that note.
bool tellsOfStrayBytes(const std::vector<Diagnostic>& notes);

} // namespace boomoo
