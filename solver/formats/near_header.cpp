#include "formats/near_header.h"

#include "core/ascii.h"
#include "formats/cow_text.h"
#include "formats/ghost_text.h"
#include "formats/survey.h"

#include <algorithm>
#include <charconv>

namespace boomoo {
namespace {

/// `numbersAmongWords` returns the first few numbers of a line, whatever stands between them.
std::vector<Number> numbersAmongWords(std::string_view text) {
    constexpr std::size_t mostNumbers = 16;
    constexpr std::size_t escapeLength = 4;
    std::vector<Number> numbers;
    for (std::size_t offset = 0; offset < text.size() && numbers.size() < mostNumbers;) {
        if (isDigit(text[offset])) {
            Number number{0, {}, offset};
            const char* end = std::from_chars(&text[offset], text.data() + text.size(), number.value).ptr;
            number.text = {&text[offset], end};
            numbers.push_back(number);
            offset += number.text.size();
        } else {
            offset += text.substr(offset).starts_with("%X") ? escapeLength : 1;
        }
    }
    return numbers;
}

/// `areListed` tells whether only spaces, commas and the like stand between two numbers.
bool areListed(std::string_view text, const Number& first, const Number& second) {
    const std::size_t end = first.offset + first.text.size();
    return text.substr(end, second.offset - end).find_first_not_of(" \t,;|、") == std::string_view::npos;
}

/// `isMostlyNumbers` tells whether a line is little more than numbers up to its comment, as "9x4 2" and "N =
/// 6 // big" are.
bool isMostlyNumbers(std::string_view text) {
    text = text.substr(0, std::min(text.find("//"), text.find_first_of("#(")));
    text = text.substr(0, text.find_last_not_of(" \t") + 1);
    const auto isPartOfWord = [](char c) { return isLetter(c) || (c & 0x80) != 0; };
    return !text.empty() && isDigit(text.back()) && std::ranges::count_if(text, isPartOfWord) < 3;
}

int countRows(Lines rows) {
    int count = 0;
    while (count <= GhostMaze::maxSide && looksLikeRow(rows.take().text)) {
        ++count;
    }
    return count;
}

bool givesGhostSize(std::string_view text, const std::vector<Number>& numbers, const Lines& rows) {
    const int width = rows.peek().width();
    const int height = countRows(rows);
    const bool isBoard = cow_text::looksLikeBoardRow(rows.peek().text);
    for (std::size_t at = 0; at + 1 < numbers.size(); ++at) {
        const int first = numbers[at].value;
        const int second = numbers[at + 1].value;
        const bool hasThird = at + 2 < numbers.size();
        const bool isPair = areListed(text, numbers[at], numbers[at + 1]);
        const bool isTriple = isPair && hasThird && areListed(text, numbers[at + 1], numbers[at + 2]);
        const bool bothFit = height > 0 && std::minmax(first, second) == std::minmax(width, height);
        const bool oneFits = first == width || (height > 0 && second == height);
        if (isBoard ? isTriple && bothFit : (isTriple && oneFits) || (bothFit && (isPair || hasThird))) {
            return true;
        }
    }
    return false;
}

bool givesCowSide(const std::vector<Number>& numbers, const Lines& rows) {
    constexpr std::size_t longestLabel = 32; // A number further on is part of a sentence.
    const int side = countRows(rows);
    return std::ranges::any_of(numbers, [side](const Number& number) {
        return number.value == side && number.offset <= longestLabel;
    });
}

} // namespace

bool beginsWithNearHeader(Lines lines) {
    const Line line = lines.take();
    const std::vector<Number> numbers = numbersAmongWords(line.text);
    if (numbers.empty()) {
        // Bytes that are not UTF-8 may be full-width digits.
        const Line& row = lines.peek();
        return line.text.starts_with("%X") && row.number == line.number + 1 && looksLikeRow(row.text);
    }
    if (const std::string_view next = lines.peek().text;
        next.starts_with("//") || next.starts_with("; ") || next.starts_with("```")) {
        lines.take(); // A comment or a code fence does not part a header from its rows.
    }
    const Line& row = lines.peek();
    if (ghost_text::endsRows(row)) {
        return false;
    }
    if (givesGhostSize(line.text, numbers, lines)) {
        return true;
    }
    if (!looksLikeRow(row.text) || cow_text::looksLikeBoardRow(row.text)) {
        return false;
    }
    const bool isCow = cow_text::beginsMaze(lines);
    if (isCow && givesCowSide(numbers, lines)) {
        return true;
    }
    return row.number == line.number + 1 && isMostlyNumbers(line.text) &&
           (isCow || numbers.size() > 1 || numbers.front().offset == 0);
}

} // namespace boomoo
