#pragma once

#include "render/track.h"

#include <QImage>

namespace boomoo::app {

/// A track as it is exported: painted as on the canvas, with its inset beside it if it has one.
class Picture {
public:
    static constexpr int narrowest = 64;
    static constexpr int widest = 8192;
    static constexpr int usualWidth = 800;

    Picture(TrackPtr track, const Theme& theme, int width);

    QSize size() const { return m_size; }
    int steps() const { return m_track->steps(); }

    QImage image(double time) const;
    QByteArray svg(double time, const QString& title) const;

private:
    void paint(QPainter& painter, double time) const;

    TrackPtr m_track;
    Theme m_theme;
    QSize m_size;
    QRectF m_mainArea;
    QRectF m_insetArea;
};

QByteArray encodePng(const QImage& image);

} // namespace boomoo::app
