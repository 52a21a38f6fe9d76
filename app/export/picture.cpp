#include "export/picture.h"

#include "render/lettering.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace boomoo::app {
namespace {

// These lengths are fractions of the picture's width.
constexpr double pictureMargin = 0.025;
constexpr double insetSide = 0.25;
constexpr double tallest = 2;
constexpr double diagramHeight = 0.62;
constexpr double storyHeight = 0.066; // This is room for three lines.
constexpr double titleHeight = 0.034;
constexpr double notesHeight = 0.021;

constexpr int longestText = 800;
constexpr int textFlags = Qt::AlignHCenter | Qt::TextWordWrap;

/// Removes the characters that XML does not allow.
QString printable(QString text) {
    return text.removeIf(
        [](QChar c) { return (c.category() == QChar::Other_Control && c != '\n') || c.isNonCharacter(); });
}

/// This buffer refuses to be written once its token is stopped, which ends an encoder early.
class StoppableBuffer : public QBuffer {
public:
    explicit StoppableBuffer(std::stop_token stop) : m_stop(std::move(stop)) {}

protected:
    qint64 writeData(const char* data, qint64 size) override {
        return m_stop.stop_requested() ? -1 : QBuffer::writeData(data, size);
    }

private:
    std::stop_token m_stop;
};

} // namespace

Picture::Picture(Exhibit exhibit, const Theme& theme, int width, const Caption& caption)
    : m_exhibit(std::move(exhibit)), m_theme(theme), m_textScale(1.0 * width / usualWidth) {
    const QSize bounds = m_exhibit.track->bounds();
    const double gap = std::round(pictureMargin * width);
    double top = addText(caption.title, artFont(qCeil(titleHeight * width), QFont::Bold), gap, width);
    top = addText(caption.notes, artFont(qCeil(notesHeight * width)), top, width);
    top = std::round(caption.empty() ? top : top + gap / 2);

    const double inset = m_exhibit.hasInset() ? std::round(insetSide * width) : 0;
    const double mainWidth = width - 2 * gap - (inset > 0 ? inset + gap : 0);
    const double legend = legendHeight(m_exhibit.legend(theme), width - 2 * gap, m_textScale);
    const double story = legend > 0 ? std::ceil(storyHeight * width) : 0;
    const double natural = m_exhibit.diagram ? diagramHeight * width
                                             : mainWidth * (bounds.height() + Camera::rimCells) /
                                                   (bounds.width() + Camera::rimCells);
    const double mainHeight = std::min({natural, tallest * width, widest - top - gap - legend - story});
    const QRectF main(gap, top, mainWidth, std::ceil(std::max(mainHeight, inset)));
    m_areas = m_exhibit.split(main, m_textScale);
    m_areas.legend = QRectF(gap, main.bottom() + (legend > 0 ? gap / 2 : 0), width - 2 * gap, legend);
    m_storyArea = QRectF(m_areas.legend.bottomLeft(), QSizeF(width - 2 * gap, story));
    m_insetArea = QRectF(width - gap - inset, std::round(main.center().y() - inset / 2), inset, inset);
    m_size = QSize(width, qRound(m_storyArea.bottom() + gap));
}

double Picture::addText(const std::string& words, const QFont& font, double top, int width) {
    QString text = withBreaks(printable(QString::fromStdString(words)));
    if (text.isEmpty()) {
        return top;
    }
    if (text.size() > longestText || text.count('\n') > 20) {
        text = text.left(longestText).section('\n', 0, 20) + u'…';
    }
    QRectF area(pictureMargin * width, top, (1 - 2 * pictureMargin) * width, widest);
    area.setHeight(QFontMetricsF(font).boundingRect(area, textFlags, text).height() + font.pixelSize() / 4.0);
    m_texts.push_back({text, font, area});
    return area.bottom();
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
    QByteArray bytes = buffer.buffer();
    const QByteArray placeholder = "TITLE";
    return bytes.replace(bytes.indexOf(placeholder), placeholder.size(),
                         printable(title).toHtmlEscaped().toUtf8());
}

void Picture::paint(QPainter& painter, double time) const {
    const double gap = m_areas.track.left();
    painter.fillRect(QRect({}, m_size), m_theme.panel);
    for (const Text& text : m_texts) {
        painter.setFont(text.font);
        painter.setPen(text.font.bold() || m_theme.print ? m_theme.text : m_theme.muted);
        painter.drawText(text.area, textFlags | Qt::TextDontClip, text.words);
    }
    {
        Scene scene(painter, m_theme,
                    Camera(m_exhibit.track->bounds(), m_areas.track.adjusted(-gap, -gap, gap, gap), 1, gap),
                    m_textScale);
        m_exhibit.track->paintBackground(scene);
        m_exhibit.paintTrack(scene, time);
    }
    if (m_exhibit.diagram) {
        m_exhibit.paintDiagram(painter, m_theme, m_exhibit.diagramCamera(m_areas.diagram, 1, m_textScale),
                               time, m_textScale);
    }
    if (!m_storyArea.isEmpty()) {
        paintLegend(painter, m_exhibit.legend(m_theme), m_areas.legend, m_theme, m_textScale);
        painter.setFont(artFont(qCeil(designFontPixels * m_textScale)));
        painter.setPen(m_theme.text);
        painter.drawText(m_storyArea, textFlags | Qt::AlignVCenter, m_exhibit.caption(qRound(time)));
    }
    if (!m_insetArea.isEmpty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        m_exhibit.track->paintInset(painter, m_insetArea, m_theme, time);
    }
}

QByteArray encodePng(const QImage& image, const std::stop_token& stop) {
    StoppableBuffer buffer(stop);
    return image.save(&buffer, "PNG") ? buffer.data() : QByteArray();
}

} // namespace boomoo::app
