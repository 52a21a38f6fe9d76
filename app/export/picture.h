#pragma once

#include "render/exhibit.h"

#include <boomoo/caption.h>

#include <QImage>

#include <stop_token>

namespace boomoo::app {

/// A picture is an exhibit laid out for export. It is painted as on the canvas, with its inset beside it and
/// a caption above, if it has them. A picture that needs a legend also says, under that, what each step
/// shows.
class Picture {
public:
    static constexpr int narrowest = 64;
    static constexpr int widest = 8192;
    static constexpr int usualWidth = 800;

    Picture(Exhibit exhibit, const Theme& theme, int width, const Caption& caption = {});

    QSize size() const { return m_size; }
    int steps() const { return m_exhibit.track->steps(); }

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

    Exhibit m_exhibit;
    Theme m_theme;
    QSize m_size;
    std::vector<Text> m_texts;
    double m_textScale;
    Exhibit::Areas m_areas;
    QRectF m_storyArea;
    QRectF m_insetArea;
};

/// Returns nothing if memory runs out, or once the token is stopped.
QByteArray encodePng(const QImage& image, const std::stop_token& stop = {});

} // namespace boomoo::app
