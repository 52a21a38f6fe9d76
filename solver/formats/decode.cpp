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

/// What editors, word processors and web pages make of a maze's few characters. The first match counts.
constexpr auto lookalikes = std::to_array<Lookalike>({
    // Line ends.
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\u2028", "\n"},
    {"\u2029", "\n"},
    // Spaces. A0 is the hard space of Windows-1252.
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
    // Three dots, likewise.
    {"\u2026", "..."},
    {"%X85", "..."},
    // Nothing: a byte order mark, zero-width and direction marks, a page break, and the end mark of DOS.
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

std::string toUtf8(std::string_view bytes) {
    constexpr int longestEscape = 4;
    const auto size = static_cast<std::int32_t>(bytes.size());
    const auto buffer =
        std::make_unique_for_overwrite<char[]>(longestEscape * size + 1); // NOLINT(*-c-arrays)
    UErrorCode status = U_ZERO_ERROR;
    const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status);
    const icu::LocalUConverterPointer converter(ucnv_open(marked != nullptr ? marked : "UTF-8", &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_ESCAPE, UCNV_ESCAPE_ICU, nullptr, nullptr,
                        &status);
    const std::int32_t length = ucnv_toAlgorithmic(UCNV_UTF8, converter.getAlias(), buffer.get(),
                                                   longestEscape * size + 1, bytes.data(), size, &status);
    if (U_FAILURE(status) != 0) {
        refuse({Fact::Id::NotText});
    }
    return {buffer.get(), static_cast<std::size_t>(length)};
}

bool isPlain(char c) {
    return (c >= ' ' && c <= '~' && c != '%') || c == '\n' || c == '\t';
}

/// The bytes of the control character that a text begins with, or 0.
std::size_t controlLength(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.front());
    if (first < ' ' || first == 0x7F) {
        return 1;
    }
    return first == 0xC2 && static_cast<unsigned char>(text[1]) < 0xA0 ? 2 : 0;
}

} // namespace

std::string decodeText(std::string_view bytes, std::vector<Diagnostic>& notes) {
    if (bytes.size() > maxFileBytes) {
        refuse({Fact::Id::FileTooLarge, {maxFileBytes >> 20}});
    }
    if (bytes.empty()) {
        return {};
    }
    std::string decoded = toUtf8(bytes);
    std::erase(decoded, '\0'); // It counts as nothing, even between CR and LF.
    std::string text;
    text.reserve(decoded.size());
    bool hasStrayBytes = false;
    std::size_t lineStart = 0;
    std::size_t searched = 0;
    for (std::string_view rest = decoded; !rest.empty();) {
        if (const std::size_t end = std::string_view(text).substr(searched).rfind('\n');
            end != std::string_view::npos) {
            lineStart = searched + end + 1;
        }
        searched = text.size();
        // A caption is words, which keep their own spaces and dots.
        const bool isCaption = std::string_view(text).substr(lineStart).starts_with("; ");
        const auto begins = [&](const Lookalike& spelling) {
            return rest.starts_with(spelling.written) && (spelling.meant == "\n" || !isCaption);
        };
        if (const std::size_t plain = std::ranges::find_if_not(rest, isPlain) - rest.begin(); plain > 0) {
            text += rest.substr(0, plain);
            rest.remove_prefix(plain);
        } else if (const auto* known = std::ranges::find_if(lookalikes, begins); known != lookalikes.end()) {
            hasStrayBytes = hasStrayBytes || rest.starts_with('%');
            text += known->meant;
            rest.remove_prefix(known->written.size());
        } else if (const std::size_t control = controlLength(rest); control > 0) {
            text += notACharacter; // So that none reaches a message.
            rest.remove_prefix(control);
        } else {
            text += rest.front();
            rest.remove_prefix(1);
        }
    }
    if (hasStrayBytes) {
        notes.push_back(diagnosticAt(0, 0, {Fact::Id::StrayBytes}));
    }
    return text;
}

} // namespace boomoo
