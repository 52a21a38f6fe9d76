#include "formats/decode.h"

#include <algorithm>
#include <memory>
#include <unicode/ucnv.h>

namespace boomoo {
namespace {

struct Lookalike {
    std::string_view written;
    std::string_view meant;
};

/// This table holds what editors, word processors and web pages make of a maze's few characters. The first
/// match counts.
constexpr auto lookalikes = std::to_array<Lookalike>({
    // These are line ends.
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\u2028", "\n"},
    {"\u2029", "\n"},
    // These are spaces. A0 is the hard space of Windows-1252.
    {"\u00A0", " "},
    {"\u2000", " "},
    {"\u2001", " "},
    {"\u2002", " "},
    {"\u2003", " "},
    {"\u2004", " "},
    {"\u2005", " "},
    {"\u2006", " "},
    {"\u2007", " "},
    {"\u2008", " "},
    {"\u2009", " "},
    {"\u200A", " "},
    {"\u202F", " "},
    {"\u3000", " "},
    {"%XA0", " "},
    // These are three dots, in Unicode and in Windows-1252.
    {"\u2026", "..."},
    {"%X85", "..."},
    // A byte order mark, zero-width and direction marks, a page break and the end mark of DOS are dropped.
    {"\uFEFF", ""},
    {"\u200B", ""},
    {"\u200C", ""},
    {"\u200D", ""},
    {"\u200E", ""},
    {"\u200F", ""},
    {"\u2060", ""},
    {"\f", ""},
    {"\x1A", ""},
});

struct Utf8Text {
    std::string text;
    bool hasStrayBytes = false;
};

/// ICU calls this for bytes that do not fit the encoding. The context points at a pointer to a flag.
void escapeStrayBytes(const void* context, UConverterToUnicodeArgs* arguments, const char* bytes,
                      std::int32_t length, UConverterCallbackReason reason, UErrorCode* status) {
    if (reason <= UCNV_IRREGULAR) {
        **static_cast<bool* const*>(context) = true;
    }
    UCNV_TO_U_CALLBACK_ESCAPE(UCNV_ESCAPE_ICU, arguments, bytes, length, reason, status);
}

Utf8Text toUtf8(std::string_view bytes) {
    constexpr int longestEscape = 4;
    const auto size = static_cast<std::int32_t>(bytes.size());
    const auto buffer =
        std::make_unique_for_overwrite<char[]>(longestEscape * size + 1); // NOLINT(*-c-arrays)
    bool hasStrayBytes = false;
    bool* const flag = &hasStrayBytes;
    UErrorCode status = U_ZERO_ERROR;
    const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status);
    const icu::LocalUConverterPointer converter(ucnv_open(marked != nullptr ? marked : "UTF-8", &status));
    ucnv_setToUCallBack(converter.getAlias(), escapeStrayBytes, static_cast<const void*>(&flag), nullptr,
                        nullptr, &status);
    const std::int32_t length = ucnv_toAlgorithmic(UCNV_UTF8, converter.getAlias(), buffer.get(),
                                                   longestEscape * size + 1, bytes.data(), size, &status);
    if (U_FAILURE(status) != 0) {
        refuse({Fact::Id::NotText});
    }
    return {{buffer.get(), static_cast<std::size_t>(length)}, hasStrayBytes};
}

bool isPlain(char c) {
    return (c >= ' ' && c <= '~' && c != '%') || c == '\n' || c == '\t';
}

/// `controlLength` counts the bytes of the control character that a text begins with, if any.
std::size_t controlLength(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.front());
    if (first < ' ' || first == 0x7F) {
        return 1;
    }
    return first == 0xC2 && static_cast<unsigned char>(text[1]) < 0xA0 ? 2 : 0;
}

constexpr std::size_t fullWidthLength = 3;

/// `asciiOfFullWidth` returns the ASCII character whose full-width form a text begins with, or 0. Those forms
/// are U+FF01 to U+FF5E.
char asciiOfFullWidth(std::string_view text) {
    const std::string_view first = text.substr(0, fullWidthLength);
    if (first < "\uFF01" || first > "\uFF5E") {
        return 0;
    }
    return static_cast<char>(' ' + ((first[1] & 1) << 6) + (first[2] & 0x3F));
}

} // namespace

std::string decodeText(std::string_view bytes, FullWidth fullWidth, std::vector<Diagnostic>& notes,
                       WorkMeter& work) {
    if (bytes.size() > maxFileBytes) {
        refuse({Fact::Id::FileTooLarge, {maxFileBytes >> 20}});
    }
    if (bytes.empty()) {
        return {};
    }
    Utf8Text decoded = toUtf8(bytes);
    std::erase(decoded.text, '\0'); // It counts as nothing, even between CR and LF.
    std::string text;
    text.reserve(decoded.text.size());
    std::size_t lineStart = 0;
    std::size_t searched = 0;
    for (std::string_view rest = decoded.text; !rest.empty(); work.spend()) {
        if (const std::size_t end = std::string_view(text).substr(searched).rfind('\n');
            end != std::string_view::npos) {
            lineStart = searched + end + 1;
        }
        searched = text.size();
        lineStart = std::min(text.find_first_not_of(" \t", lineStart), text.size());
        // A caption is words, which keep their own spaces and dots.
        const bool isCaption = std::string_view(text).substr(lineStart).starts_with("; ");
        const auto begins = [&](const Lookalike& spelling) {
            return rest.starts_with(spelling.written) && (spelling.meant == "\n" || !isCaption) &&
                   (decoded.hasStrayBytes || !rest.starts_with('%'));
        };
        if (const std::size_t plain = std::ranges::find_if_not(rest, isPlain) - rest.begin(); plain > 0) {
            text += rest.substr(0, plain);
            rest.remove_prefix(plain);
        } else if (const std::size_t known = std::ranges::find_if(lookalikes, begins) - lookalikes.begin();
                   known < lookalikes.size()) {
            text += lookalikes[known].meant;
            rest.remove_prefix(lookalikes[known].written.size());
        } else if (const char ascii = asciiOfFullWidth(rest);
                   ascii != 0 && fullWidth == FullWidth::ToAscii && !isCaption) {
            text += ascii;
            rest.remove_prefix(fullWidthLength);
        } else if (const std::size_t control = controlLength(rest); control > 0) {
            text += notACharacter; // No control character may reach a message.
            rest.remove_prefix(control);
        } else {
            text += rest.front();
            rest.remove_prefix(1);
        }
    }
    if (decoded.hasStrayBytes) {
        notes.push_back(diagnosticAt(0, 0, {Fact::Id::StrayBytes}));
    }
    return text;
}

bool tellsOfStrayBytes(const std::vector<Diagnostic>& notes) {
    return std::ranges::any_of(notes,
                               [](const Diagnostic& note) { return note.fact.id == Fact::Id::StrayBytes; });
}

} // namespace boomoo
