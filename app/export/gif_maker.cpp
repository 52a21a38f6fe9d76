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

/// Returns the moments of a clip that is played smoothly, with more frames for its slow steps. It returns
/// none if that would take too many frames.
std::vector<double> smoothTimes(const Track& track, GifMaker::Clip clip, int framesPerStep) {
    std::vector<double> times{1.0 * clip.first};
    for (int step = clip.first; step < clip.last; ++step) {
        const int frames = qRound(framesPerStep * track.slowness(step));
        for (int frame = 1; frame <= frames; ++frame) {
            times.push_back(step + 1.0 * frame / frames);
        }
        if (times.size() > mostFrames + 1) {
            return {};
        }
    }
    return times;
}

} // namespace

GifMaker::Clip GifMaker::wholeOf(int steps) {
    return {0, steps, std::max(std::clamp(steps / 16, 4, 10), steps / 40)};
}

GifMaker::GifMaker(Picture picture, Clip clip) : m_picture(std::move(picture)) {
    for (int framesPerStep = framesPerSecond / clip.stepsPerSecond; framesPerStep > 1 && m_times.empty();
         --framesPerStep) {
        m_times = smoothTimes(m_picture.track(), clip, framesPerStep);
        m_seconds = (frames() - 1.0) / framesPerStep / clip.stepsPerSecond;
    }
    if (m_times.empty()) {
        const int shown = std::min(clip.steps(), mostFrames);
        for (int frame = 0; frame <= shown; ++frame) {
            m_times.push_back(std::round(clip.first + 1.0 * clip.steps() * frame / std::max(shown, 1)));
        }
        m_seconds = 1.0 * clip.steps() / clip.stepsPerSecond;
    }
    m_samples = std::min(frames(), mostSamples);
}

QString GifMaker::thinningNote(int steps) {
    return steps > mostFrames ? tr("The GIF shows %1 of the %Ln step(s), evenly spread.", nullptr, steps)
                                    .arg(Words::number(mostFrames))
                              : QString();
}

bool GifMaker::advance() {
    if (m_done < m_samples) {
        m_palette.sample(m_picture.image(m_times[(frames() - 1) * m_done / std::max(m_samples - 1, 1)]));
    } else {
        if (m_done == m_samples) {
            m_palette.choose();
            m_writer.emplace(m_picture.size(), m_palette.bytes());
        }
        const int frame = m_done - m_samples;
        m_writer->addFrame(m_palette.indicesOf(m_picture.image(m_times[frame])), delayOf(frame));
    }
    if (++m_done == workInAll()) {
        m_bytes = m_writer->finish();
    }
    return m_done < workInAll();
}

int GifMaker::delayOf(int frame) const {
    // Rounding each frame's end, and not its length, keeps the speed true.
    const auto endOf = [this](int number) {
        return qRound(100 * m_seconds * number / std::max(frames() - 1, 1));
    };
    const int delay = std::clamp(endOf(frame + 1) - endOf(frame), shortestDelay, longestDelay);
    if (frame + 1 == frames()) {
        return lastDelay;
    }
    return frame == 0 ? std::max(delay, firstDelay) : delay;
}

} // namespace boomoo::app
