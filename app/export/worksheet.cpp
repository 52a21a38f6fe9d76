#include "export/worksheet.h"

#include "export/page.h"
#include "model/words.h"
#include "render/lettering.h"

#include <QCoreApplication>
#include <QPagedPaintDevice>

namespace boomoo::app {
namespace {

// These lengths are in a page's units.
constexpr double gutter = 24;
constexpr double footerHeight = 20;
constexpr double keyCardSide = 42;
constexpr QSizeF keyPictureSize(280, 170);
constexpr int mostAnswersWithPictures = 12;

class Pages {
    Q_DECLARE_TR_FUNCTIONS(Pages)

public:
    /// `beginPage` readies the painter for the page with that number, from 0, in the page's units.
    Pages(const Worksheet& sheet, QPainter& painter, double height, std::function<void(int)> beginPage)
        : m_sheet(sheet), m_painter(painter), m_height(height), m_beginPage(std::move(beginPage)) {}

    int count() const { return m_pages; }

    void addMaze(int index) {
        if (index % m_sheet.mazesPerPage == 0) {
            beginMazes(index == 0);
        }
        QRectF box = boxAt(index % m_sheet.mazesPerPage);
        const MazePtr& maze = m_sheet.mazes[index];
        m_page.write(box, nameOf(index), artFont(15, QFont::Bold), 2);
        m_page.write(box, QString::fromStdString(captionOf(*maze).notes), artFont(12), 4);

        constexpr double questionHeight = 28;
        const double cardSide = !m_handout.blankCard       ? 0
                                : m_sheet.mazesPerPage > 4 ? 36
                                : m_sheet.mazesPerPage > 1 ? 50
                                                           : 76;
        QRectF picture =
            box.adjusted(0, 0, 0, -questionHeight - cardSide * (m_sheet.mazesPerPage == 1 ? 2.3 : 1.15));
        m_page.draw(picture, m_sheet.puzzle.stillOf(maze));
        box.setTop(picture.top() + 6);
        m_page.write(box, m_handout.question, artFont(13), 1);
        const std::vector blanks(static_cast<std::size_t>(Page::width / 30), m_handout.blankCard);
        for (int row = 0; row < 3 && cardSide > 0 && box.height() >= cardSide; ++row) {
            m_page.drawCards(box, blanks, cardSide);
        }
    }

    void addAnswer(int index, const AnswerPtr& answer) {
        const MazePtr& maze = m_sheet.mazes[index];
        const bool hasPicture = m_sheet.mazes.size() <= mostAnswersWithPictures;
        constexpr double headingHeight = 80;
        if (index == 0 || m_body.height() < headingHeight + (hasPicture ? keyPictureSize.height() : 0)) {
            beginKey();
        }
        m_page.write(m_body, nameOf(index), artFont(12), 1);
        m_page.write(m_body, answer->cutShort ? answer->wording().summary : answer->wording().headline,
                     artFont(14, QFont::Bold), 1);
        QRectF picture(m_body.topLeft(), keyPictureSize);
        const int page = m_pages;
        if (hasPicture) {
            const TrackPtr track = m_sheet.puzzle.trackOf(maze, answer);
            m_page.draw(picture, track ? track : m_sheet.puzzle.stillOf(maze));
            m_body.setLeft(keyPictureSize.width() + gutter / 2);
        }
        addDetails(m_sheet.puzzle.keyDetails(*maze, answer, m_sheet.mostCards));
        m_body.setLeft(0);
        m_body.setTop(std::max(m_body.top(), page == m_pages ? picture.top() : 0) + gutter / 2);
    }

private:
    QString nameOf(int index) const {
        const QString title = QString::fromStdString(captionOf(*m_sheet.mazes[index]).title);
        return title.isEmpty() ? tr("Maze %1").arg(Words::number(index + 1))
                               : tr("%1. %2").arg(Words::number(index + 1), title);
    }

    void beginPage() {
        m_beginPage(m_pages++);
        m_body = QRectF(0, 0, Page::width, m_height - footerHeight);
        m_painter.setFont(artFont(10));
        m_painter.setPen(m_theme.muted);
        m_painter.drawText(QRectF(0, 0, Page::width, m_height), Qt::AlignBottom | Qt::AlignHCenter,
                           Words::number(m_pages));
    }

    void beginMazes(bool hasRules) {
        constexpr double nameWidth = 270;
        beginPage();
        QRectF name(Page::width - nameWidth, 10, nameWidth, 20);
        m_page.write(name, tr("Name: ________________________________"), artFont(13), 1);
        m_body.setRight(name.left() - gutter);
        m_page.write(m_body, m_sheet.title, artFont(24, QFont::Bold), 2);
        m_body.setRight(Page::width);
        m_body.setTop(std::max(m_body.top(), name.top()) + 4);
        for (int rule = 0; hasRules && rule < m_handout.rules.size(); ++rule) {
            QRectF number = m_body;
            m_page.write(number, Words::number(rule + 1) + '.', artFont(12, QFont::Bold), 1);
            m_body.setLeft(18);
            m_page.write(m_body, m_handout.rules[rule], artFont(12), 3);
            m_body.setLeft(0);
        }
        m_body.adjust(0, 12, 0, 0);
    }

    void beginKey() {
        beginPage();
        m_page.write(m_body, tr("Answers"), artFont(24, QFont::Bold), 1);
        m_page.write(m_body, m_sheet.title, artFont(13), 2);
        m_body.adjust(0, 12, 0, 0);
    }

    /// Details that do not fit on the page go on to the next.
    void addDetails(const KeyDetails& details) {
        constexpr int mostLines = 12;
        for (const QString& line : details.lines) {
            if (m_body.height() < m_page.heightOf(line, artFont(12), mostLines, m_body.width())) {
                beginKey();
            }
            m_page.write(m_body, line, artFont(12), mostLines);
        }
        for (std::span cards(details.cards); !cards.empty();) {
            if (m_body.height() < keyCardSide) {
                beginKey();
            }
            cards = cards.subspan(m_page.drawCards(m_body, cards, keyCardSide));
        }
    }

    QRectF boxAt(int place) const {
        const int columns = m_sheet.mazesPerPage > 2 ? 2 : 1;
        const int rows = m_sheet.mazesPerPage / columns;
        const auto [row, column] = std::div(place, columns);
        const QSizeF pitch((m_body.width() + gutter) / columns, (m_body.height() + gutter) / rows);
        return {m_body.topLeft() + QPointF(column * pitch.width(), row * pitch.height()),
                pitch - QSizeF(gutter, gutter)};
    }

    const Worksheet& m_sheet;
    QPainter& m_painter;
    double m_height;
    std::function<void(int)> m_beginPage;
    Theme m_theme = m_sheet.puzzle.theme(Look::Print);
    Handout m_handout = m_sheet.puzzle.handout();
    Page m_page{m_painter, m_theme};
    QRectF m_body; ///< The body is the part of the page that is still free.
    int m_pages = 0;
};

AnswerPtr answerOf(const Worksheet& sheet, int index, const Control& control) {
    return sheet.answers[index] ? sheet.answers[index] : sheet.puzzle.solve(*sheet.mazes[index], control, {});
}

} // namespace

bool paintWorksheet(const Worksheet& sheet, QPagedPaintDevice& device, const Control& control,
                    const std::function<void(int)>& onProgress) {
    QPainter painter(&device);
    const double scale = std::max(device.width(), 1) / Page::width;
    Pages pages(sheet, painter, device.height() / scale, [&](int page) {
        if (page > 0) {
            device.newPage();
        }
        painter.setTransform(QTransform::fromScale(scale, scale));
    });
    const int count = static_cast<int>(sheet.mazes.size());
    const int end = sheet.parts == Worksheet::Parts::Mazes ? count : 2 * count;
    for (int done = sheet.parts == Worksheet::Parts::Key ? count : 0; done < end; onProgress(++done)) {
        if (!painter.isActive() || control.stop.stop_requested()) {
            return false;
        }
        if (done < count) {
            pages.addMaze(done);
        } else {
            pages.addAnswer(done - count, answerOf(sheet, done - count, control));
        }
    }
    return !control.stop.stop_requested();
}

QImage previewOf(const Worksheet& sheet, const Control& control) {
    static constexpr QSize paper(840, 1188);
    static constexpr int margin = 60;
    constexpr int gap = 30;
    QImage image(sheet.parts == Worksheet::Parts::Both ? 2 * paper.width() + gap : paper.width(),
                 paper.height(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const auto pagesAt = [&](int left) {
        painter.resetTransform();
        painter.fillRect(QRect(QPoint(left, 0), paper), Qt::white);
        // Pages after the first fall below the image.
        return Pages(sheet, painter, paper.height() - 2 * margin, [&painter, left](int page) {
            painter.setTransform(QTransform::fromTranslate(left + margin, page * paper.height() + margin));
        });
    };
    const int count = static_cast<int>(sheet.mazes.size());
    if (sheet.parts != Worksheet::Parts::Key) {
        Pages pages = pagesAt(0);
        for (int index = 0; index < std::min(count, sheet.mazesPerPage); ++index) {
            pages.addMaze(index);
        }
    }
    if (sheet.parts != Worksheet::Parts::Mazes) {
        Pages pages = pagesAt(image.width() - paper.width());
        for (int index = 0; index < count && pages.count() <= 1 && !control.stop.stop_requested(); ++index) {
            pages.addAnswer(index, answerOf(sheet, index, control));
        }
    }
    painter.end();
    return image;
}

} // namespace boomoo::app
