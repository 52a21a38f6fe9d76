#include "export/gif_maker.h"

#include "model/words.h"

namespace boomoo::app {
namespace {

constexpr int mostFrames = 400;
constexpr int framesPerSecond = 25;
constexpr int mostSamples = 12;
// Delays are in hundredths of a second.
constexpr int shortestDelay = 2; // Viewers slow anything shorter down.
constexpr int longestDelay = 60'000;
constexpr int firstDelay = 80;
constexpr int lastDelay = 180;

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
            m_palette.choose();
            m_writer.emplace(m_picture.size(), m_palette.bytes());
        }
        const int frame = m_done - m_samples;
        m_writer->addFrame(m_palette.indicesOf(m_picture.image(timeOf(frame))), delayOf(frame));
    }
    if (++m_done == workInAll()) {
        m_bytes = m_writer->finish();
    }
    return m_done < workInAll();
}

double GifMaker::timeOf(int frame) const {
    const double time = m_clip.first + 1.0 * m_clip.steps() * frame / std::max(m_frames - 1, 1);
    return m_framesPerStep > 1 ? time : std::round(time);
}

int GifMaker::delayOf(int frame) const {
    // Rounding each frame's end, and not its length, keeps the speed true.
    const auto endOf = [this](int number) {
        return qRound(100.0 * m_clip.steps() * number / std::max(m_frames - 1, 1) / m_clip.stepsPerSecond);
    };
    const int delay = std::clamp(endOf(frame + 1) - endOf(frame), shortestDelay, longestDelay);
    if (frame + 1 == m_frames) {
        return lastDelay;
    }
    return frame == 0 ? std::max(delay, firstDelay) : delay;
}

} // namespace boomoo::app
