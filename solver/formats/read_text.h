#pragma once

#include "formats/decode.h"
#include "formats/lines.h"

namespace boomoo {

/// The frame of every reader: decodes the bytes and hands their lines to `read`. Returns the refusal or the
/// limit that ended it, if any.
std::optional<Diagnostic> readText(std::string_view bytes, const Control& control,
                                   std::vector<Diagnostic>& notes, const std::function<void(Lines)>& read,
                                   FullWidth fullWidth = FullWidth::ToAscii);

} // namespace boomoo
