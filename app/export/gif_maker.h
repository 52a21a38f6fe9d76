#pragma once

#include "export/gif_writer.h"
#include "export/palette.h"
#include "export/picture.h"

#include <QCoreApplication>

namespace boomoo::app {

/// Turns a picture's track into an animated GIF in memory, a frame at a time, so that the caller can
/// show progress and give up.
class GifMaker {
    Q_DECLARE_TR_FUNCTIONS(GifMaker)

public:
    static constexpr int widest = 1600;

    /// Which steps are shown, and how fast.
    struct Clip {
        int first = 0;
        int last = 0;
        int stepsPerSecond = 1;

        int steps() const { return last - first; }
    };

    /// All of a track, at a speed that suits its length.
    static Clip wholeOf(int steps);

    /// The fastest speed that makes sense for a track.
    static int fastestFor(int steps) { return std::max(50, steps / 8); }

    GifMaker(Picture picture, Clip clip);

    /// Says that a track of this many steps will be thinned, or is empty.
    static QString thinningNote(int steps);

    int workInAll() const { return m_samples + m_frames; }
    int workDone() const { return m_done; }

    /// Does one piece of the work. Returns false once none is left.
    bool advance();

    /// Empty until then, and if the encoder has failed.
    QByteArray bytes() const { return m_bytes; }

private:
    double timeOf(int frame) const;
    int delayOf(int frame) const;

    Picture m_picture;
    Clip m_clip;
    int m_framesPerStep;
    int m_frames;
    int m_samples;
    int m_done = 0;
    Palette m_palette;
    std::optional<GifWriter> m_writer;
    QByteArray m_bytes;
};

} // namespace boomoo::app
