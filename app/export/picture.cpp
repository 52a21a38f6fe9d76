#include "export/picture.h"

#include "model/words.h"
#include "render/lettering.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace boomoo::app {
namespace {

// These lengths are fractions of the picture's width.
constexpr double pictureMargin = 0.025;
constexpr double tallest = 2;
constexpr double diagramHeight = 0.62;
constexpr double stepHeight = 0.034;
constexpr double storyHeight = 0.066; // This is room for three small lines or two large ones.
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

Picture::Picture(Exhibit exhibit, const Theme& theme, int width, const Caption& caption, bool showsStep)
    : m_exhibit(std::move(exhibit)), m_theme(theme), m_textScale(1.0 * width / usualWidth) {
    const double gap = std::round(pictureMargin * width);
    double top = addText(caption.title, artFont(qCeil(titleHeight * width), QFont::Bold), gap, width);
    top = addText(caption.notes, artFont(qCeil(notesHeight * width)), top, width);
    top = std::round(caption.empty() ? top : top + gap / 2);

    const double legend = legendHeight(m_exhibit.legend(theme), width - 2 * gap, m_textScale);
    const double step = showsStep ? std::ceil(stepHeight * width) : 0;
    const double story = legend > 0 || showsStep ? std::ceil(storyHeight * width) : 0;
    const double natural =
        m_exhibit.diagram ? diagramHeight * width : m_exhibit.heightForWidth(width - 2 * gap, m_textScale);
    const double mainHeight =
        std::min({natural, tallest * width, widest - top - 2 * gap - legend - step - story});
    const QRectF main(gap, top, width - 2 * gap, std::ceil(mainHeight));
    m_areas = m_exhibit.split(main, m_textScale);
    m_areas.legend = QRectF(gap, main.bottom() + (story > 0 ? gap / 2 : 0), width - 2 * gap, legend);
    m_stepArea = QRectF(m_areas.legend.bottomLeft(), QSizeF(width - 2 * gap, step));
    m_storyArea = QRectF(m_stepArea.bottomLeft(), QSizeF(width - 2 * gap, story));
    m_size = QSize(width, qRound(m_storyArea.bottom() + (story > 0 ? gap / 2 : gap)));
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
    const Camera camera = m_exhibit.trackCamera(m_areas.track, 1, m_textScale);
    painter.fillRect(QRect({}, m_size), m_theme.panel);
    paintTrack(painter, camera, time);
    for (const Text& text : m_texts) {
        painter.setFont(text.font);
        painter.setPen(text.font.bold() || m_theme.print ? m_theme.text : m_theme.muted);
        painter.drawText(text.area, textFlags | Qt::TextDontClip, text.words);
    }
    if (m_exhibit.diagram) {
        m_exhibit.paintDiagram(painter, m_theme, m_exhibit.diagramCamera(m_areas.diagram, 1, m_textScale),
                               time, m_textScale);
    }
    paintLegend(painter, m_exhibit.legend(m_theme), m_areas.legend, m_theme, m_textScale);
    paintStory(painter, qCeil(time));
    if (track().hasInset()) {
        track().paintInset(painter, m_areas.inset, camera, m_theme, time);
    }
}

void Picture::paintTrack(QPainter& painter, const Camera& camera, double time) const {
    {
        Scene scene(painter, m_theme, camera, m_textScale);
        track().paintBackground(scene);
        m_exhibit.paintTrack(scene, time);
    }
    m_exhibit.paintFrame(painter, m_theme, camera, QRect({}, m_size), m_theme.panel);
}

void Picture::paintStory(QPainter& painter, int step) const {
    painter.setPen(m_theme.text);
    if (!m_stepArea.isEmpty()) {
        const QString own = track().positionText();
        painter.setFont(artFont(qCeil(0.72 * m_stepArea.height()), QFont::Bold));
        painter.drawText(
            m_stepArea, Qt::AlignCenter | Qt::TextDontClip,
            (own.isEmpty() ? tr("Step %1 of %2") : own).arg(Words::number(step), Words::number(steps())));
    }
    if (!m_storyArea.isEmpty()) {
        // A picture with a legend has longer sentences.
        const int pixels = m_areas.legend.isEmpty() ? 19 : designFontPixels;
        painter.setFont(artFont(qCeil(pixels * m_textScale)));
        painter.drawText(m_storyArea, textFlags | (m_stepArea.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop),
                         m_exhibit.caption(step));
    }
}

QByteArray encodePng(const QImage& image, const std::stop_token& stop) {
    StoppableBuffer buffer(stop);
    return image.save(&buffer, "PNG") ? buffer.data() : QByteArray();
}

} // namespace boomoo::app
