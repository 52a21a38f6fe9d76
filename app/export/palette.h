#pragma once

#include <QImage>

#include <unordered_map>

namespace boomoo::app {

/// A palette holds up to 255 colours for a whole animation. Large flat areas keep their exact colours, and
/// nothing is dithered, so what stands still in the picture stays the same from frame to frame.
class Palette {
public:
    /// Counts the colours of an image, which must be in `QImage::Format_RGB32`.
    void sample(const QImage& image);

    /// Ends the sampling and chooses the colours.
    void choose();

    /// Returns red, green and blue for each colour.
    std::vector<std::uint8_t> bytes() const;

    /// Returns the index of each pixel's nearest colour, row by row.
    std::vector<std::uint8_t> indicesOf(const QImage& image);

private:
    std::unordered_map<QRgb, int> m_counts;
    std::vector<QRgb> m_colours;
    std::unordered_map<QRgb, std::uint8_t> m_nearest;
};

} // namespace boomoo::app
