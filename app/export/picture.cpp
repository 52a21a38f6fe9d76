#include "export/picture.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace boomoo::app {
namespace {

// As shares of the width.
constexpr double margin = 0.025;
constexpr double insetSide = 0.25;
constexpr double tallest = 2;

} // namespace

Picture::Picture(TrackPtr track, const Theme& theme, int width) : m_track(std::move(track)), m_theme(theme) {
    const QSize bounds = m_track->bounds();
    const double gap = std::round(margin * width);
    const double inset = m_track->hasInset() ? std::round(insetSide * width) : 0;
    const double mainWidth = width - 2 * gap - (inset > 0 ? inset + gap : 0);
    const double mainHeight =
        std::min({mainWidth * (bounds.height() + Camera::rimCells) / (bounds.width() + Camera::rimCells),
                  tallest * width, widest - 2 * gap});
    m_mainArea = QRectF(gap, gap, mainWidth, std::ceil(std::max(mainHeight, inset)));
    m_insetArea = QRectF(width - gap - inset, std::round(m_mainArea.center().y() - inset / 2), inset, inset);
    m_size = QSize(width, qRound(m_mainArea.height() + 2 * gap));
}

QImage Picture::image(double time) const {
    QImage image(m_size, QImage::Format_RGB32);
    if (!image.isNull()) {
        QPainter painter(&image);
        paint(painter, time);
    }
    return image;
}

QByteArray Picture::svg(double time, const QString& title) const {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(m_size);
    generator.setViewBox(QRect({}, m_size));
    generator.setResolution(96);
    // The generator's own title is escaped in some releases of Qt and not in others, so one is put in
    // afterwards.
    generator.setTitle(QStringLiteral("TITLE"));
    generator.setDescription(QStringLiteral("BooMoo"));
    QPainter painter(&generator);
    paint(painter, time);
    painter.end();
    QString printable = title;
    printable.removeIf([](QChar c) { return c.category() == QChar::Other_Control || c.isNonCharacter(); });
    return buffer.buffer().replace("TITLE", printable.toHtmlEscaped().toUtf8());
}

void Picture::paint(QPainter& painter, double time) const {
    const double gap = m_mainArea.left();
    painter.fillRect(QRect({}, m_size), m_theme.panel);
    {
        Scene scene(painter, m_theme,
                    Camera(m_track->bounds(), m_mainArea.adjusted(-gap, -gap, gap, gap), 1, gap));
        m_track->paintBackground(scene);
        m_track->paint(scene, time);
    }
    if (!m_insetArea.isEmpty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        m_track->paintInset(painter, m_insetArea, m_theme, time);
    }
}

QByteArray encodePng(const QImage& image) {
    QBuffer buffer;
    return image.save(&buffer, "PNG") ? buffer.data() : QByteArray();
}

} // namespace boomoo::app
