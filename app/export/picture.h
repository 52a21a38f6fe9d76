#pragma once

#include "stage/puzzle.h"

#include <QImage>

namespace boomoo::app {

/// A maze as it is exported: painted as on the canvas, with the track's inset beside it if it has one.
class Picture {
public:
    static constexpr int narrowest = 64;
    static constexpr int widest = 8192;
    static constexpr int usualWidth = 800;

    /// Without a track, the pieces stand at their starts.
    Picture(const Puzzle& puzzle, MazePtr maze, TrackPtr track, const Theme& theme, int width);

    QSize size() const { return m_size; }
    int steps() const { return m_track ? m_track->steps() : 0; }

    QImage image(double time) const;
    QByteArray svg(double time, const QString& title) const;

private:
    void paint(QPainter& painter, double time) const;

    const Puzzle& m_puzzle;
    MazePtr m_maze;
    TrackPtr m_track;
    Theme m_theme;
    QSize m_size;
    QRectF m_mazeArea;
    QRectF m_insetArea;
};

QByteArray encodePng(const QImage& image);

} // namespace boomoo::app
