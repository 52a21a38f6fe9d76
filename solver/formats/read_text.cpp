#include "formats/read_text.h"

#include "core/budget.h"

namespace boomoo {
namespace {

/// Text has a stray control character at most, and a picture or an archive has one in every ten bytes or so.
bool isFullOfControls(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = text.find(notACharacter); at != text.npos; at = text.find(notACharacter, at + 1)) {
        ++count;
    }
    return count * 100 > text.size();
}

} // namespace

std::optional<Diagnostic> readText(std::string_view bytes, const Control& control,
                                   std::vector<Diagnostic>& notes, const std::function<void(Lines)>& read,
                                   FullWidth fullWidth) {
    std::string text;
    try {
        Budget budget(control);
        const Reason limit = budget.run([&] {
            text = decodeText(bytes, fullWidth, notes, budget.work);
            read(Lines(text, budget.work));
        });
        if (limit == Reason::None) {
            return std::nullopt;
        }
        const bool lacksMemory = limit == Reason::MemoryLimit || limit == Reason::OutOfMemory;
        return diagnosticAt(0, 0, lacksMemory ? Fact{Fact::Id::FileOutOfMemory} : limitFact(limit, control));
    } catch (const Refusal& refusal) {
        if (isFullOfControls(text)) {
            return diagnosticAt(0, 0, {Fact::Id::NotText});
        }
        // A maze in full-width characters that was saved as GBK cannot be recognized.
        const bool isUnreadable = refusal.diagnostic.fact.id == Fact::Id::NoMaze && tellsOfStrayBytes(notes);
        return isUnreadable ? diagnosticAt(0, 0, {Fact::Id::StrayBytes}) : refusal.diagnostic;
    }
}

} // namespace boomoo
