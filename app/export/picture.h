#pragma once

#include "render/exhibit.h"

#include <boomoo/caption.h>

#include <QCoreApplication>
#include <QImage>

#include <stop_token>

namespace boomoo::app {

/// A picture is an exhibit laid out for export. It is painted as on the canvas, with a caption above if it
/// has one. A picture that needs a legend also says, under that, what each step shows.
class Picture {
    Q_DECLARE_TR_FUNCTIONS(Picture)
public:
    static constexpr int narrowest = 64;
    static constexpr int widest = 8192;
    static constexpr int usualWidth = 800;

    /// With `showsStep`, the step's number and its story are written under the picture.
    Picture(Exhibit exhibit, const Theme& theme, int width, const Caption& caption = {},
            bool showsStep = false);

    QSize size() const { return m_size; }
    const Track& track() const { return *m_exhibit.track; }
    int steps() const { return track().steps(); }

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

    void paintTrack(QPainter& painter, const Camera& camera, double time) const;
    void paintStory(QPainter& painter, int step) const;

    Exhibit m_exhibit;
    Theme m_theme;
    QSize m_size;
    std::vector<Text> m_texts;
    double m_textScale;
    Exhibit::Areas m_areas;
    QRectF m_stepArea;
    QRectF m_storyArea;
};

/// Returns nothing if memory runs out, or once the token is stopped.
QByteArray encodePng(const QImage& image, const std::stop_token& stop = {});

} // namespace boomoo::app
