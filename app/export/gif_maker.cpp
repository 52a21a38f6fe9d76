#include "export/gif_maker.h"

#include "model/words.h"

#include <cgif.h>

namespace boomoo::app {
namespace {

constexpr int mostFrames = 400;
constexpr int framesPerSecond = 25;
constexpr int mostSamples = 12;
// In hundredths of a second.
constexpr int shortestDelay = 2; // Viewers slow anything shorter down.
constexpr int longestDelay = 60'000;
constexpr int firstDelay = 80;
constexpr int lastDelay = 180;

int appendTo(void* bytes, const std::uint8_t* data, std::size_t size) {
    static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data),
                                            static_cast<qsizetype>(size));
    return 0;
}

} // namespace

GifMaker::Clip GifMaker::wholeOf(int steps) {
    return {0, steps, std::max(std::clamp(steps / 16, 4, 10), steps / 40)};
}

GifMaker::GifMaker(Picture picture, Clip clip)
    : m_picture(std::move(picture)),
      m_clip(clip),
      m_framesPerStep(std::max(
          std::min(mostFrames / std::max(clip.steps(), 1), framesPerSecond / clip.stepsPerSecond), 1)),
      m_frames(std::min(clip.steps() * m_framesPerStep, mostFrames) + 1),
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
    const double time = m_clip.first + 1.0 * m_clip.steps() * frame / std::max(m_frames - 1, 1);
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
    // Rounding each frame's end, and not its length, keeps the speed true.
    const auto endOf = [this](int number) {
        return qRound(100.0 * m_clip.steps() * number / std::max(m_frames - 1, 1) / m_clip.stepsPerSecond);
    };
    config.delay = std::clamp(endOf(frame + 1) - endOf(frame), shortestDelay, longestDelay);
    if (frame + 1 == m_frames) {
        config.delay = lastDelay;
    } else if (frame == 0) {
        config.delay = std::max<int>(config.delay, firstDelay);
    }
    cgif_addframe(m_encoder, &config);
}

} // namespace boomoo::app
