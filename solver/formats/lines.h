#pragma once

#include "core/work_meter.h"
#include "formats/refusal.h"

#include <optional>
#include <string_view>
#include <vector>

namespace boomoo {

/// A header, a goal line or the end mark takes at most this many bytes.
inline constexpr std::size_t shortLineBytes = 16;

/// A `Line` is a line that is not blank, without the spaces and tabs at its ends, or a code fence stuck to
/// its end.
struct Line {
    std::string_view text;
    int number = 0;
    int indent = 0;

    /// This is the longest of the blank lines just above the line.
    struct Blank {
        int number = 0;
        int length = 0;
    } blankAbove;

    /// The width counts characters, not bytes.
    int width() const { return columnOf(text.size()) - indent - 1; }

    /// `columnOf` returns the file's column of the byte `text[offset]`.
    int columnOf(std::size_t offset) const;

    Diagnostic remarkAt(std::size_t offset, const Fact& fact) const {
        return diagnosticAt(number, columnOf(offset), fact);
    }
    [[noreturn]] void refuseAt(std::size_t offset, const Fact& cause) const {
        throw Refusal{remarkAt(offset, cause)};
    }

    /// `refuseCharacterAt` refuses the character that begins at `text[offset]` with that id, or as a byte
    /// that is not UTF-8.
    [[noreturn]] void refuseCharacterAt(std::size_t offset, Fact::Id id) const;
};

/// `Lines` walks through decoded text and passes over blank lines. A copy of it can look ahead. It counts
/// each byte as work, so a stop ends every loop over lines.
class Lines {
public:
    Lines(std::string_view text, WorkMeter& work);

    bool atEnd() const { return m_current.text.empty(); }
    const Line& peek() const { return m_current; }
    Line take();
    WorkMeter& work() const { return *m_work; }

private:
    std::string_view m_rest;
    WorkMeter* m_work;
    Line m_current;
};

/// A `Number` is a whole number in a line. One too large to hold counts as the largest that can be.
struct Number {
    int value;
    std::string_view text;
    std::size_t offset;
};

/// `numbersIn` returns the numbers in `text` from `offset` on, if there are at most four and nothing else but
/// spaces and tabs.
std::vector<Number> numbersIn(std::string_view text, std::size_t offset = 0);

/// `excerpt` returns the start of a text, short enough for a message.
std::string excerpt(std::string_view text);

} // namespace boomoo
