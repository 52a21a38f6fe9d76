#include "export/gif_maker.h"

#include "model/words.h"

#include <cgif.h>

namespace boomoo::app {
namespace {

constexpr int mostFrames = 400;
constexpr int mostFramesPerStep = 6;
constexpr int mostSamples = 12;
// In hundredths of a second.
constexpr int frameDelay = 4;
constexpr int stillFrameDelay = 10; // For a track with no frames between its steps.
constexpr int firstDelay = 80;
constexpr int lastDelay = 180;

int appendTo(void* bytes, const std::uint8_t* data, std::size_t size) {
    static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data),
                                            static_cast<qsizetype>(size));
    return 0;
}

} // namespace

GifMaker::GifMaker(Picture picture)
    : m_picture(std::move(picture)),
      m_framesPerStep(std::clamp(mostFrames / std::max(m_picture.steps(), 1), 1, mostFramesPerStep)),
      m_frames(std::min(m_picture.steps() * m_framesPerStep, mostFrames) + 1),
      m_samples(std::min(m_frames, mostSamples)) {}

GifMaker::~GifMaker() {
    if (m_encoder != nullptr) {
        cgif_close(m_encoder);
    }
}

QString GifMaker::thinningNote(int steps) {
    return steps > mostFrames ? tr("The GIF shows %1 of the %Ln step(s), evenly spread.", nullptr, steps)
                                    .arg(Words::number(mostFrames))
                              : QString();
}

bool GifMaker::advance() {
    if (m_done < m_samples) {
        m_palette.sample(m_picture.image(timeOf((m_frames - 1) * m_done / std::max(m_samples - 1, 1))));
    } else {
        if (m_done == m_samples) {
            begin();
        }
        if (m_encoder == nullptr) {
            return false;
        }
        addFrame(m_done - m_samples);
    }
    if (++m_done == workInAll()) {
        m_isWhole =
            cgif_close(std::exchange(m_encoder, nullptr)) == CGIF_OK; // This reports any earlier failure too.
    }
    return m_done < workInAll();
}

double GifMaker::timeOf(int frame) const {
    const double time = 1.0 * m_picture.steps() * frame / std::max(m_frames - 1, 1);
    return m_framesPerStep > 1 ? time : std::round(time);
}

void GifMaker::begin() {
    m_palette.choose();
    std::vector<std::uint8_t> colours = m_palette.bytes();
    CGIF_Config config{};
    config.pGlobalPalette = colours.data();
    config.numGlobalPaletteEntries = colours.size() / 3;
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = m_picture.size().width();
    config.height = m_picture.size().height();
    config.pWriteFn = appendTo;
    config.pContext = &m_bytes;
    m_encoder = cgif_newgif(&config);
}

void GifMaker::addFrame(int frame) {
    std::vector<std::uint8_t> indices = m_palette.indicesOf(m_picture.image(timeOf(frame)));
    CGIF_FrameConfig config{};
    config.pImageData = indices.data();
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    config.delay = frame + 1 == m_frames ? lastDelay
                   : frame == 0          ? firstDelay
                   : m_framesPerStep > 2 ? frameDelay
                                         : stillFrameDelay;
    cgif_addframe(m_encoder, &config);
}

} // namespace boomoo::app
