#pragma once

#include <boomoo/formats.h>

namespace boomoo {

/// Turns a file's bytes into valid UTF-8 with LF line ends, plain spaces for fancy ones and no invisible
/// characters. Reads UTF-8, UTF-16 and UTF-32; in UTF-8, a stray byte is taken as Windows-1252, with a note.
/// Refuses what is too large or is no text.
std::string decodeText(std::string_view bytes, std::vector<Diagnostic>& notes);

} // namespace boomoo
