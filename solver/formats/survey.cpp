#include "formats/survey.h"

#include "formats/cow_text.h"
#include "formats/ghost_text.h"

#include <algorithm>
#include <charconv>
#include <deque>

namespace boomoo {
namespace {

struct Numbered {
    int number = -1;
    std::string_view rest;
};

Numbered splitOffNumber(std::string_view text) {
    Numbered line;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), line.number).ptr;
    line.rest = text.substr(std::min(text.find_first_not_of(" \t:|", end - text.data()), text.size()));
    return line;
}

} // namespace

bool looksLikeRow(std::string_view text) {
    return ghost_text::looksLikeRow(text) || cow_text::looksLikeRow(text);
}

bool beginsWithHeader(Lines lines) {
    const std::vector<Number> numbers = numbersIn(lines.take().text);
    const Line& row = lines.peek();
    if (numbers.size() == 3) {
        return numbers[0].value != 0 &&
               (looksLikeRow(row.text) || (row.width() == numbers[0].value && !ghost_text::endsRows(row)));
    }
    return numbers.size() == 1 && cow_text::looksLikeRow(row.text) &&
           (numbers[0].value == 1 || !cow_text::looksLikeBoardRow(row.text));
}

bool holdsHeader(Lines lines) {
    while (!lines.atEnd() && !beginsWithHeader(lines)) {
        lines.take();
    }
    return !lines.atEnd();
}

BareMaze findBareMaze(Lines lines) {
    std::deque<Line> above;
    while (!lines.atEnd() && !looksLikeRow(lines.peek().text)) {
        above.push_back(lines.take());
        if (above.size() > GhostMaze::maxSide) {
            above.pop_front();
        }
    }
    if (lines.atEnd()) {
        return {};
    }
    Line first = lines.take();
    const bool hasSecond = looksLikeRow(lines.peek().text) || ghost_text::mayBeRowBeside(first, lines.peek());
    const int spacing = hasSecond ? std::min(lines.peek().number - first.number, 2) : 1;
    // Rows without walls or dots look like words, so the maze may have begun further up.
    while (!above.empty() && first.number - above.back().number <= spacing &&
           ghost_text::mayBeRowBeside(first, above.back())) {
        first = above.back();
        above.pop_back();
    }
    return {first.number, spacing};
}

std::optional<Line> findNumberedRows(Lines lines) {
    std::optional<Line> first;
    int rows = 0;
    for (int expected = -1; !lines.atEnd() && rows < 2;) {
        const Line line = lines.take();
        const auto [number, rest] = splitOffNumber(line.text);
        if (number < 0 || number != expected) {
            first = line;
            rows = 0;
        }
        rows += number >= 0 && looksLikeRow(rest) ? 1 : 0;
        expected = number < std::numeric_limits<int>::max() ? number + 1 : -1;
    }
    return rows == 2 ? first : std::nullopt;
}

} // namespace boomoo
