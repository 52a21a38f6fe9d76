#include "formats/caption_text.h"

#include <algorithm>

namespace boomoo::caption_text {
namespace {

constexpr std::string_view mark = "; ";

std::string_view contentOf(const Line& line) {
    return line.text.substr(std::min(mark.size(), line.text.size()));
}

void writeLine(std::string line, std::string& text) {
    std::ranges::replace_if(line, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    text.append(mark).append(line).append("\n");
}

} // namespace

bool isCaptionLine(std::string_view text) {
    return text.starts_with(mark) || text == ";";
}

std::vector<Line> takeLines(Lines& lines, int spacing) {
    std::vector<Line> taken;
    while (isCaptionLine(lines.peek().text) &&
           (taken.empty() || lines.peek().number - taken.back().number <= spacing)) {
        taken.push_back(lines.take());
    }
    return taken;
}

Caption read(std::span<const Line> lines) {
    Caption caption{std::string(contentOf(lines.front()))};
    for (const Line& line : lines.subspan(1)) {
        caption.notes.append(contentOf(line)).append("\n");
    }
    caption.notes.resize(caption.notes.find_last_not_of('\n') + 1);
    return caption;
}

void write(const Caption& caption, std::string& text) {
    if (caption.empty()) {
        return;
    }
    writeLine(caption.title, text);
    for (std::string_view rest = caption.notes; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        writeLine(std::string(line), text);
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
}

} // namespace boomoo::caption_text
