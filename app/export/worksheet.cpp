#include "export/worksheet.h"

#include "export/picture.h"
#include "model/words.h"
#include "render/lettering.h"

#include <QPagedPaintDevice>

namespace boomoo::app {
namespace {

// A page is this many units wide, which makes a unit about as large as a screen's pixel.
constexpr double pageWidth = 720;
constexpr double gutter = 24;
constexpr int mostAnswersWithPictures = 12;

class Pages {
    Q_DECLARE_TR_FUNCTIONS(Pages)

public:
    Pages(const Worksheet& sheet, QPagedPaintDevice& device)
        : m_sheet(sheet),
          m_device(device),
          m_painter(&device),
          m_theme(sheet.puzzle.theme(Look::Print)),
          m_height(pageWidth * device.height() / std::max(device.width(), 1)) {}

    bool isReady() const { return m_painter.isActive(); }

    void addMaze(int index) {
        const int columns = m_sheet.mazesPerPage > 2 ? 2 : 1;
        if (index % m_sheet.mazesPerPage == 0) {
            beginPage(m_sheet.title, index == 0 ? m_sheet.puzzle.about().rules : QString());
        }
        QRectF box = boxAt(index % m_sheet.mazesPerPage, columns, m_sheet.mazesPerPage / columns, gutter);
        const MazePtr& maze = m_sheet.mazes[index];
        write(box, nameOf(index), artFont(15, QFont::Bold), 2);
        write(box, QString::fromStdString(captionOf(*maze).notes), artFont(12), 4);
        constexpr double answerHeight = 34;
        box.setTop(draw(box.adjusted(0, 0, 0, -answerHeight), m_sheet.puzzle.stillOf(maze)) + 12);
        box.setHeight(answerHeight);
        write(box, tr("Answer: ______________"), artFont(13), 1);
    }

    void addAnswer(int index, const AnswerPtr& answer) {
        const bool hasPictures = m_sheet.mazes.size() <= mostAnswersWithPictures;
        const int columns = m_sheet.mazes.size() <= 4 || !hasPictures ? 2 : 3;
        const int rows = hasPictures ? columns + 1 : 50;
        if (index % (columns * rows) == 0) {
            beginPage(tr("Answers"), m_sheet.title);
        }
        QRectF box = boxAt(index % (columns * rows), columns, rows, hasPictures ? gutter : 0);
        const QString words = answer->cutShort ? answer->wording().summary : answer->wording().headline;
        if (!hasPictures) {
            write(box, tr("%1. %2").arg(Words::number(index + 1), words), artFont(12), 1);
            return;
        }
        write(box, nameOf(index), artFont(12), 1);
        write(box, words, artFont(14, QFont::Bold), 1);
        const TrackPtr track = m_sheet.puzzle.trackOf(m_sheet.mazes[index], answer);
        draw(box, track ? track : m_sheet.puzzle.stillOf(m_sheet.mazes[index]));
    }

private:
    QString nameOf(int index) const {
        const QString title = QString::fromStdString(captionOf(*m_sheet.mazes[index]).title);
        return title.isEmpty() ? tr("Maze %1").arg(Words::number(index + 1))
                               : tr("%1. %2").arg(Words::number(index + 1), title);
    }

    void beginPage(const QString& heading, const QString& text) {
        if (m_pages++ > 0) {
            m_device.newPage();
        }
        m_painter.resetTransform();
        m_painter.scale(m_device.width() / pageWidth, m_device.width() / pageWidth);
        m_body = QRectF(0, 0, pageWidth, m_height - 20);
        m_painter.setFont(artFont(10));
        m_painter.setPen(m_theme.muted);
        m_painter.drawText(QRectF(0, 0, pageWidth, m_height), Qt::AlignBottom | Qt::AlignHCenter,
                           Words::number(m_pages));
        write(m_body, heading, artFont(24, QFont::Bold), 2);
        write(m_body, text, artFont(13), 5);
        m_body.adjust(0, 14, 0, 0);
    }

    QRectF boxAt(int place, int columns, int rows, double gap) const {
        const auto [row, column] = std::div(place, columns);
        const QSizeF pitch((m_body.width() + gap) / columns, (m_body.height() + gap) / rows);
        return {m_body.topLeft() + QPointF(column * pitch.width(), row * pitch.height()),
                pitch - QSizeF(gap, gap)};
    }

    /// Writes at most `mostLines` lines at the top of a box, and shrinks the box by their height.
    void write(QRectF& box, const QString& text, const QFont& font, int mostLines) {
        if (text.isEmpty()) {
            return;
        }
        m_painter.setFont(font);
        m_painter.setPen(m_theme.text);
        const QFontMetricsF metrics(font, &m_device);
        const QString shown = metrics.elidedText(text.left(2000).simplified(), Qt::ElideRight,
                                                 box.width() * (mostLines > 1 ? 0.85 * mostLines : 1));
        QRectF used;
        m_painter.drawText(box, Qt::TextWordWrap | Qt::TextDontClip, withBreaks(shown), &used);
        box.setTop(used.bottom() + 3);
    }

    /// Draws a track as large as fits, and returns where the drawing ends. A walk is shown at its last step,
    /// and a plan at its first.
    double draw(const QRectF& box, const TrackPtr& track) {
        const Picture picture({track}, m_theme, Picture::usualWidth);
        const double scale =
            std::min(box.width() / picture.size().width(), box.height() / picture.size().height());
        m_painter.save();
        m_painter.translate(box.topLeft());
        m_painter.scale(scale, scale);
        picture.paint(m_painter, track->hasInset() ? track->steps() : 0);
        m_painter.restore();
        return box.top() + scale * picture.size().height();
    }

    const Worksheet& m_sheet;
    QPagedPaintDevice& m_device;
    QPainter m_painter;
    Theme m_theme;
    double m_height;
    QRectF m_body; ///< The body is the part of the page below the heading.
    int m_pages = 0;
};

} // namespace

bool paintWorksheet(const Worksheet& sheet, QPagedPaintDevice& device, const Control& control,
                    const std::function<void(int)>& onProgress) {
    Pages pages(sheet, device);
    const int count = static_cast<int>(sheet.mazes.size());
    for (int done = 0; done < 2 * count; onProgress(++done)) {
        if (!pages.isReady() || control.stop.stop_requested()) {
            return false;
        }
        const int index = done % count;
        if (done < count) {
            pages.addMaze(index);
        } else {
            pages.addAnswer(index, sheet.answers[index]
                                       ? sheet.answers[index]
                                       : sheet.puzzle.solve(*sheet.mazes[index], control, {}));
        }
    }
    return !control.stop.stop_requested();
}

} // namespace boomoo::app
