#pragma once

#include "export/gif_writer.h"
#include "export/palette.h"
#include "export/picture.h"

#include <QCoreApplication>

#include <vector>

namespace boomoo::app {

/// A GifMaker turns a picture's track into an animated GIF in memory. It works a frame at a time, so that the
/// caller can show progress and cancel.
class GifMaker {
    Q_DECLARE_TR_FUNCTIONS(GifMaker)

public:
    static constexpr int widest = 1600;

    /// A clip says which steps are shown, and how fast.
    struct Clip {
        int first = 0;
        int last = 0;
        int stepsPerSecond = 1;

        int steps() const { return last - first; }
    };

    /// Returns a clip of a whole track, at a speed that suits its length.
    static Clip wholeOf(int steps);

    /// Returns the fastest speed that makes sense for a track.
    static int fastestFor(int steps) { return std::max(50, steps / 8); }

    GifMaker(Picture picture, Clip clip);

    /// Returns a note that not all steps of a track this long get a frame, or an empty text if they do.
    static QString thinningNote(int steps);

    int workInAll() const { return m_samples + frames(); }
    int workDone() const { return m_done; }

    /// Does one piece of the work. Returns false once none is left.
    bool advance();

    /// Returns the file. It is empty until the work is done, and if the encoder has failed.
    QByteArray bytes() const { return m_bytes; }

private:
    int frames() const { return static_cast<int>(m_times.size()); }
    int delayOf(int frame) const;

    Picture m_picture;
    std::vector<double> m_times; ///< Each frame shows one of these moments.
    double m_seconds = 0;        ///< The frames are spread evenly over this time.
    int m_samples = 0;
    int m_done = 0;
    Palette m_palette;
    std::optional<GifWriter> m_writer;
    QByteArray m_bytes;
};

} // namespace boomoo::app
