#pragma once

#include "render/track.h"

#include <boomoo/caption.h>

#include <QImage>

namespace boomoo::app {

/// A track as it is exported: painted as on the canvas, with its inset beside it and a caption above, if it
/// has them.
class Picture {
public:
    static constexpr int narrowest = 64;
    static constexpr int widest = 8192;
    static constexpr int usualWidth = 800;

    Picture(TrackPtr track, const Theme& theme, int width, const Caption& caption = {});

    QSize size() const { return m_size; }
    int steps() const { return m_track->steps(); }

    void paint(QPainter& painter, double time) const;
    QImage image(double time) const;
    QByteArray svg(double time, const QString& title) const;

private:
    struct Text {
        QString words;
        QFont font;
        QRectF area;
    };

    /// Lays a part of the caption out from `top` on, and returns where it ends.
    double addText(const std::string& words, const QFont& font, double top, int width);

    TrackPtr m_track;
    Theme m_theme;
    QSize m_size;
    std::vector<Text> m_texts;
    QRectF m_mainArea;
    QRectF m_insetArea;
};

QByteArray encodePng(const QImage& image);

} // namespace boomoo::app
