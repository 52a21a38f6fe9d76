#include "formats/lines.h"

#include <boomoo/problems.h>

#include <algorithm>

namespace boomoo {
namespace {

using Id = Fact::Id;

/// `found` and `wanted` run from the start of the line to the end of the file, and differ at `offset`.
Fact differenceAt(std::string_view found, std::string_view wanted, std::size_t offset) {
    const std::string_view rest = found.substr(offset);
    if (rest.starts_with('\r')) {
        return {Id::StrictLineEnd};
    }
    if (found.starts_with(';')) {
        return {Id::StrictCaption};
    }
    if (wanted.empty()) {
        return {Id::StrictExtraText};
    }
    if (rest.empty() && wanted[offset] == '\n') {
        return {Id::StrictLastLineEnd};
    }
    if (rest.empty() && wanted == "0 0 0\n") {
        return {Id::StrictNoEndMark};
    }
    if (!rest.empty() && (rest.front() == 0 || (rest.front() & 0x80) != 0)) {
        return {Id::StrictEncoding};
    }
    return {Id::StrictLineDiffers, {}, {}, excerpt(wanted.substr(0, wanted.find('\n')))};
}

} // namespace

std::optional<Diagnostic> checkExactBytes(std::string_view bytes, std::span<const Maze> mazes) {
    std::vector<Maze> bare(mazes.begin(), mazes.end());
    for (Maze& maze : bare) {
        setCaption(maze, {});
    }
    const std::string exact = writeMazes(bare);
    if (bytes == exact) {
        return std::nullopt;
    }
    const std::string_view same = bytes.substr(0, std::ranges::mismatch(bytes, exact).in1 - bytes.begin());
    const std::size_t lineStart = same.rfind('\n') + 1;
    const std::size_t offset = same.size() - lineStart;
    return diagnosticAt(
        static_cast<int>(std::ranges::count(same, '\n')) + 1, static_cast<int>(offset) + 1,
        differenceAt(bytes.substr(lineStart), std::string_view(exact).substr(lineStart), offset));
}

} // namespace boomoo
