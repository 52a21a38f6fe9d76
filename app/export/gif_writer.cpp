#include "export/gif_writer.h"

#include <array>
#include <gif_lib.h>
#include <utility>

namespace boomoo::app {
namespace {

constexpr std::uint8_t unchanged = 255; ///< This index is the transparent colour.

int appendBytes(GifFileType* file, const GifByteType* data, int size) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(data), size);
    return size;
}

/// Writes the extension that makes every viewer repeat the animation without end.
bool putLoop(GifFileType* file) {
    constexpr std::string_view name = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    return EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(file, name.size(), name.data()) == GIF_OK &&
           EGifPutExtensionBlock(file, forEver.size(), forEver.data()) == GIF_OK &&
           EGifPutExtensionTrailer(file) == GIF_OK;
}

} // namespace

GifWriter::GifWriter(QSize size, std::span<const std::uint8_t> palette)
    : m_size(size),
      m_shown(static_cast<std::size_t>(size.width()) * size.height(), unchanged),
      m_file(EGifOpen(&m_bytes, appendBytes, nullptr)) {
    std::array<GifColorType, 256> colours{};
    for (std::size_t colour = 0; 3 * colour < palette.size(); ++colour) {
        colours[colour] = {palette[3 * colour], palette[3 * colour + 1], palette[3 * colour + 2]};
    }
    const ColorMapObject map{.ColorCount = colours.size(), .BitsPerPixel = 8, .Colors = colours.data()};
    if (m_file != nullptr) {
        EGifSetGifVersion(m_file, true);
        m_isOk =
            EGifPutScreenDesc(m_file, size.width(), size.height(), 8, 0, &map) == GIF_OK && putLoop(m_file);
    }
}

void GifWriter::addFrame(std::vector<std::uint8_t> pixels, int delay) {
    const QRect rect = changedBy(pixels);
    const GraphicsControlBlock control{
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = delay, .TransparentColor = unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    m_isOk =
        m_isOk &&
        EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) == GIF_OK &&
        EGifPutImageDesc(m_file, rect.x(), rect.y(), rect.width(), rect.height(), false, nullptr) == GIF_OK;
    std::vector<GifPixelType> line(rect.width());
    for (int y = rect.top(); m_isOk && y <= rect.bottom(); ++y) {
        for (int x = 0, at = y * m_size.width() + rect.x(); x < rect.width(); ++x, ++at) {
            line[x] = pixels[at] == m_shown[at] ? unchanged : pixels[at];
        }
        m_isOk = EGifPutLine(m_file, line.data(), rect.width()) == GIF_OK;
    }
    m_shown = std::move(pixels);
}

QByteArray GifWriter::finish() {
    if (m_file != nullptr) {
        m_isOk = EGifCloseFile(std::exchange(m_file, nullptr), nullptr) == GIF_OK && m_isOk;
    }
    return m_isOk ? m_bytes : QByteArray();
}

/// Returns the rectangle that has changed. It has at least one pixel, since a frame cannot be empty.
QRect GifWriter::changedBy(const std::vector<std::uint8_t>& pixels) const {
    QPoint first(m_size.width(), m_size.height());
    QPoint last;
    for (int y = 0, at = 0; y < m_size.height(); ++y) {
        for (int x = 0; x < m_size.width(); ++x, ++at) {
            if (pixels[at] != m_shown[at]) {
                first = {std::min(first.x(), x), std::min(first.y(), y)};
                last = {std::max(last.x(), x), y};
            }
        }
    }
    return first.y() <= last.y() ? QRect(first, last) : QRect(0, 0, 1, 1);
}

} // namespace boomoo::app
