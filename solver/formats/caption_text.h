#pragma once

#include "formats/lines.h"

// A caption is lines that begin with "; " directly above a header: first the title, then the notes.
namespace boomoo::caption_text {

bool isCaptionLine(std::string_view text);

/// `takeLines` takes the caption lines that begin here and lie at most `spacing` apart.
std::vector<Line> takeLines(Lines& lines, int spacing);

Caption read(std::span<const Line> lines);
void write(const Caption& caption, std::string& text);

} // namespace boomoo::caption_text
