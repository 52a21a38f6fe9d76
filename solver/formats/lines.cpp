#include "formats/lines.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace boomoo {
namespace {

constexpr std::string_view blanks = " \t";

bool beginsCharacter(char byte) {
    return (byte & 0xC0) != 0x80;
}

std::string_view firstCharacters(std::string_view text, int count) {
    const auto end =
        std::ranges::find_if(text, [&count](char c) { return beginsCharacter(c) && count-- == 0; });
    return text.substr(0, end - text.begin());
}

std::string_view withoutLastBlanks(std::string_view text) {
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Some judges' pages close a sample's code block on its last line.
std::string_view withoutClosingFence(std::string_view text) {
    constexpr std::string_view fence = "```";
    if (text.starts_with(fence) || text.starts_with(';') || !text.ends_with(fence)) {
        return text;
    }
    return withoutLastBlanks(text.substr(0, text.size() - fence.size()));
}

} // namespace

int Line::columnOf(std::size_t offset) const {
    return indent + 1 + static_cast<int>(std::ranges::count_if(text.substr(0, offset), beginsCharacter));
}

void Line::refuseCharacterAt(std::size_t offset, Fact::Id id) const {
    const std::string_view rest = text.substr(offset);
    if (rest.starts_with("%X")) {
        refuseAt(offset, {Fact::Id::StrayByte, {}, {}, std::string(firstCharacters(rest, 4))});
    }
    refuseAt(offset, {id, {}, {}, std::string(firstCharacters(rest, 1))});
}

Lines::Lines(std::string_view text, WorkMeter& work) : m_rest(text), m_work(&work) {
    take();
}

Line Lines::take() {
    const Line taken = m_current;
    m_work->spend(taken.text.size());
    m_current.text = {};
    m_current.blankAbove = {};
    while (m_current.text.empty() && !m_rest.empty()) {
        const std::string_view whole = m_rest.substr(0, m_rest.find('\n'));
        m_rest.remove_prefix(std::min(whole.size() + 1, m_rest.size()));
        m_work->spend();
        ++m_current.number;
        if (const std::size_t first = whole.find_first_not_of(blanks); first != std::string_view::npos) {
            m_current.text = withoutClosingFence(withoutLastBlanks(whole.substr(first)));
            m_current.indent = static_cast<int>(first);
        } else if (std::ssize(whole) > m_current.blankAbove.length) {
            m_current.blankAbove = {m_current.number, static_cast<int>(whole.size())};
        }
    }
    return taken;
}

std::vector<Number> numbersIn(std::string_view text, std::size_t offset) {
    std::vector<Number> numbers;
    while ((offset = text.find_first_not_of(blanks, offset)) != std::string_view::npos) {
        const char* begin = text.data() + offset;
        int value = 0;
        const auto [end, error] = std::from_chars(begin, text.data() + text.size(), value);
        const std::string_view word(begin, end);
        const std::string_view after = text.substr(offset + word.size(), 1);
        if (word.empty() || numbers.size() == 4 ||
            after.find_first_not_of(blanks) != std::string_view::npos) {
            return {};
        }
        if (error == std::errc::result_out_of_range) {
            value = word.starts_with('-') ? std::numeric_limits<int>::min() : std::numeric_limits<int>::max();
        }
        numbers.push_back({value, word, offset});
        offset += word.size();
    }
    return numbers;
}

std::string excerpt(std::string_view text) {
    const std::string_view start = firstCharacters(text, 30);
    return std::string(start) + (start.size() < text.size() ? "…" : "");
}

} // namespace boomoo
