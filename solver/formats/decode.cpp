#include "formats/decode.h"

#include "formats/refusal.h"

#include <algorithm>
#include <bit>

namespace boomoo {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement = 0xFFFD;

struct Encoding {
    std::size_t unitBytes = 1;
    bool bigEndian = false;
};

/// By the byte order mark, or else by where the zero bytes of the first ASCII characters lie.
Encoding encodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
        return {4, bytes[0] == 0};
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return {2, bytes[0] == '\xFE'};
    }
    for (const int zero : {0, 1}) {
        if (bytes.size() >= 4 && bytes[zero] == 0 && bytes[zero + 2] == 0 && bytes[1 - zero] != 0) {
            return {2, zero == 0};
        }
    }
    return {};
}

class Decoder {
public:
    explicit Decoder(std::string_view bytes) : m_rest(bytes), m_encoding(encodingOf(bytes)) {}

    bool atEnd() const { return m_rest.size() < m_encoding.unitBytes; }
    bool guessed() const { return m_guessed; }

    char32_t next() {
        const char32_t first = unit();
        if (first < 0x80) {
            return first;
        }
        const char32_t code = m_encoding.unitBytes == 1 ? restOfUtf8(first) : restOfUtf16(first);
        return code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? replacement : code;
    }

private:
    char32_t unit() {
        char32_t value = 0;
        for (std::size_t i = 0; i < m_encoding.unitBytes; ++i) {
            value = value << 8 | static_cast<unsigned char>(
                                     m_rest[m_encoding.bigEndian ? i : m_encoding.unitBytes - 1 - i]);
        }
        m_rest.remove_prefix(m_encoding.unitBytes);
        return value;
    }

    char32_t restOfUtf16(char32_t first) {
        if (first >> 10 != 0xD800 >> 10 || atEnd()) {
            return first;
        }
        return 0x10000 + ((first & 0x3FF) << 10 | (unit() & 0x3FF));
    }

    char32_t restOfUtf8(char32_t first) {
        const int more = std::countl_one(static_cast<unsigned char>(first)) - 1;
        const std::string_view tail = m_rest.substr(0, more);
        if (more < 1 || more > 3 || std::ssize(tail) < more ||
            !std::ranges::all_of(tail, [](char c) { return (c & 0xC0) == 0x80; })) {
            m_guessed = true;
            constexpr char32_t ellipsis = 0x85; // From 0xA0 on, Windows-1252 is Unicode.
            return first == ellipsis ? U'…' : first >= 0xA0 ? first : replacement;
        }
        char32_t code = first & 0x3F >> more;
        for (int i = 0; i < more; ++i) {
            code = code << 6 | (unit() & 0x3F);
        }
        return code < 0x80 ? replacement : code;
    }

    std::string_view m_rest;
    Encoding m_encoding;
    bool m_guessed = false;
};

bool isFancySpace(char32_t c) {
    return c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x3000;
}

/// Byte order marks, zero-width and direction marks, a page break, and the end-of-file mark of DOS.
bool isInvisible(char32_t c) {
    return c == 0xFEFF || (c >= 0x200B && c <= 0x200F) || c == 0x2060 || c == '\f' || c == 0x1A;
}

void appendUtf8(char32_t c, std::string& text) {
    const int more = c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
    text += static_cast<char>(0xFF80 >> more | c >> 6 * more);
    for (int i = more - 1; i >= 0; --i) {
        text += static_cast<char>(0x80 | (c >> 6 * i & 0x3F));
    }
}

} // namespace

std::string decodeText(std::string_view bytes, std::vector<Diagnostic>& notes) {
    if (bytes.size() > maxFileBytes) {
        refuse(0, 0, "the file is larger than the limit of " + std::to_string(maxFileBytes >> 20) + " MiB");
    }
    std::string text;
    text.reserve(bytes.size());
    Decoder decoder(bytes);
    for (char32_t c = 0, previous = 0; !decoder.atEnd(); previous = c) {
        c = decoder.next();
        if ((c >= ' ' && c < 0x7F) || c == '\t') {
            text += static_cast<char>(c);
        } else if (c == '\r' || c == '\n' || c == 0x2028 || c == 0x2029) {
            text.append(c == '\n' && previous == '\r' ? 0 : 1, '\n');
        } else if (isFancySpace(c)) {
            text += ' ';
        } else if (c == U'…') { // What a word processor makes of three floor dots.
            text += "...";
        } else if (c == 0) {
            refuse(0, 0, "this is not a text file; a maze is plain text");
        } else if (!isInvisible(c)) {
            appendUtf8(c < 0xA0 ? replacement : c, text); // No control character reaches a message.
        }
        if (text.size() > maxFileBytes + 4) {
            refuse(0, 0, "this is not a text file, or its text is larger than the limit of 64 MiB");
        }
    }
    if (decoder.guessed()) {
        notes.push_back({0, 0, "the text is not UTF-8, and was read as Windows-1252"});
    }
    return text;
}

} // namespace boomoo
