#include "export/palette.h"

#include <algorithm>
#include <span>

namespace boomoo::app {
namespace {

constexpr std::size_t mostColours = 255; // One index is kept for pixels that do not change.
constexpr std::size_t commonest = 48;

int distance(QRgb a, QRgb b) {
    const int red = qRed(a) - qRed(b);
    const int green = qGreen(a) - qGreen(b);
    const int blue = qBlue(a) - qBlue(b);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/// Calls `visit(colour, length)` for each stretch of equal pixels.
template <typename Visit>
void forEachRun(const QImage& image, Visit visit) {
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.width() * image.height());
    for (auto run = pixels.begin(); run != pixels.end();) {
        const auto end =
            std::find_if(run, pixels.end(), [colour = *run](QRgb other) { return other != colour; });
        visit(*run, static_cast<int>(end - run));
        run = end;
    }
}

} // namespace

void Palette::sample(const QImage& image) {
    forEachRun(image, [this](QRgb colour, int length) { m_counts[colour] += length; });
}

void Palette::choose() {
    struct Candidate {
        int count;
        QRgb colour;
        int error; ///< The error is the distance from the nearest colour chosen so far.

        auto operator<=>(const Candidate&) const = default;
    };
    std::vector<Candidate> candidates;
    candidates.reserve(m_counts.size());
    for (const auto& [colour, count] : m_counts) {
        candidates.push_back({count, colour, distance(0, ~0U)});
    }
    std::ranges::sort(candidates, std::greater<>());
    // The commonest colours, which are the flat areas, are chosen first. Each later choice is the colour with
    // the largest error over all its pixels.
    const auto harm = [](const Candidate& one) { return std::int64_t{one.count} * one.error; };
    while (m_colours.size() < std::min(mostColours, candidates.size())) {
        const QRgb chosen = (m_colours.size() < commonest ? candidates[m_colours.size()]
                                                          : std::ranges::max(candidates, {}, harm))
                                .colour;
        m_colours.push_back(chosen);
        for (Candidate& candidate : candidates) {
            candidate.error = std::min(candidate.error, distance(candidate.colour, chosen));
        }
    }
}

std::vector<std::uint8_t> Palette::bytes() const {
    std::vector<std::uint8_t> bytes;
    for (const QRgb colour : m_colours) {
        for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)}) {
            bytes.push_back(static_cast<std::uint8_t>(channel));
        }
    }
    return bytes;
}

std::vector<std::uint8_t> Palette::indicesOf(const QImage& image) {
    std::vector<std::uint8_t> indices(image.width() * image.height());
    auto next = indices.begin();
    forEachRun(image, [&](QRgb colour, int length) {
        const auto [entry, isNew] = m_nearest.try_emplace(colour);
        if (isNew) {
            entry->second = std::ranges::min_element(
                                m_colours, {}, [colour](QRgb other) { return distance(colour, other); }) -
                            m_colours.begin();
        }
        next = std::fill_n(next, length, entry->second);
    });
    return indices;
}

} // namespace boomoo::app
