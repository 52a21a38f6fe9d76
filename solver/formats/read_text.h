#pragma once

#include "formats/decode.h"
#include "formats/lines.h"

namespace boomoo {

/// Every reader goes through `readText`, which decodes the bytes and hands their lines to `read`. It returns
/// the refusal or the limit that ended the reading, if any.
std::optional<Diagnostic> readText(std::string_view bytes, const Control& control,
                                   std::vector<Diagnostic>& notes, const std::function<void(Lines)>& read,
                                   FullWidth fullWidth = FullWidth::ToAscii);

} // namespace boomoo
