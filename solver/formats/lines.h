#pragma once

#include "formats/refusal.h"

#include <optional>
#include <string_view>
#include <vector>

namespace boomoo {

/// A line that is not blank, without the spaces and tabs at its ends.
struct Line {
    std::string_view text;
    int number = 0;
    int indent = 0;

    /// The file's column of the byte `text[offset]`.
    int columnOf(std::size_t offset) const;

    /// The character that begins at `text[offset]`, in quotes.
    std::string quotedAt(std::size_t offset) const;

    [[noreturn]] void refuseAt(std::size_t offset, std::string cause) const {
        refuse(number, columnOf(offset), std::move(cause));
    }
};

/// Walks through decoded text and passes over blank lines. Copy it to look ahead.
class Lines {
public:
    explicit Lines(std::string_view text);

    bool atEnd() const { return m_current.text.empty(); }
    const Line& peek() const { return m_current; }
    Line take();

private:
    std::string_view m_rest;
    Line m_current;
};

/// A whole number in a line. One too large to hold counts as the largest that can be.
struct Number {
    int value;
    std::string_view text;
    std::size_t offset;
};

/// The numbers in `text` from `offset` on, if there are at most four and nothing else but spaces and tabs.
std::vector<Number> numbersIn(std::string_view text, std::size_t offset = 0);

/// The start of a text, in quotes, short enough for a message.
std::string quoted(std::string_view text);

} // namespace boomoo
