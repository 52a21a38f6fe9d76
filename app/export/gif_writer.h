#pragma once

#include <QByteArray>
#include <QRect>

#include <span>
#include <vector>

struct GifFileType;

namespace boomoo::app {

/// A GifWriter encodes a looping GIF in memory with giflib. Each frame holds only what differs from the one
/// before.
class GifWriter {
public:
    /// `palette` holds red, green and blue for each of at most 255 colours.
    GifWriter(QSize size, std::span<const std::uint8_t> palette);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter() { finish(); }

    /// Adds a frame that shows for `delay` hundredths of a second. `pixels` holds colour indices, row by row.
    void addFrame(std::vector<std::uint8_t> pixels, int delay);

    /// Ends the file and returns it. The result is empty if the encoder has failed.
    QByteArray finish();

private:
    QRect changedBy(const std::vector<std::uint8_t>& pixels) const;

    QSize m_size;
    std::vector<std::uint8_t> m_shown;
    QByteArray m_bytes;
    GifFileType* m_file = nullptr;
    bool m_isOk = false;
};

} // namespace boomoo::app
