#include "puzzles/cow/watch/board_strip.h"

#include "kit/controls.h"
#include "kit/fitting_label.h"
#include "puzzles/cow/gallery.h"
#include "render/lettering.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace boomoo::app {

class BoardStrip::Pictures : public QWidget {
public:
    Pictures(BoardStrip& strip, const Theme& theme) : m_strip(strip), m_theme(theme) {
        setObjectName("nearBoards");
        setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override { return {0, scaled(usualSide)}; }

    void set(std::vector<Board> boards, int chosen) {
        m_boards = std::move(boards);
        m_chosen = chosen;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const auto& [index, place] : places()) {
            if (index == m_chosen) {
                painter.setPen(QPen(m_theme.link, 2.5));
                painter.drawRoundedRect(QRectF(place).adjusted(1.5, 1.5, -1.5, -1.5), 7, 7);
            }
            painter.drawPixmap(
                place.topLeft() + QPoint(padding, padding),
                pictureOf(m_boards[index], place.width() - 2 * padding, m_theme, devicePixelRatio()));
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        for (const auto& [index, place] : places()) {
            if (place.contains(event->pos())) {
                emit m_strip.picked(index);
            }
        }
    }

private:
    static constexpr int usualSide = 62;
    static constexpr int smallestSide = 40;
    static constexpr int padding = 4;

    /// Returns the boards that fit, with the chosen one as near the middle as it can be.
    std::vector<std::pair<int, QRect>> places() const {
        const int all = static_cast<int>(m_boards.size());
        const int side = height();
        const int count = side < smallestSide ? 0 : std::min(width() / side, all);
        const int first = std::clamp(m_chosen - count / 2, 0, all - count);
        std::vector<std::pair<int, QRect>> places(count);
        for (int place = 0; place < count; ++place) {
            places[place] = {first + place,
                             QRect((width() - count * side) / 2 + place * side, 0, side, side)};
        }
        return places;
    }

    BoardStrip& m_strip;
    const Theme& m_theme;
    std::vector<Board> m_boards;
    int m_chosen = -1;
};

BoardStrip::BoardStrip(QAction* previous, QAction* next, QAction* playAll, const Theme& theme)
    : m_position(new FittingLabel("strong")), m_pictures(new Pictures(*this, theme)) {
    m_position->setObjectName("boardPosition");
    m_position->setAlignment(Qt::AlignCenter);
    QToolButton* tour = makeToolButton(playAll, Qt::ToolButtonTextOnly);
    tour->setProperty("role", "raised");
    QBoxLayout* row = makeRow({makeToolButton(previous), m_position, makeToolButton(next), tour}, 2);
    row->setStretchFactor(m_position, 1);
    QBoxLayout* column = makeColumn({m_pictures}, 2);
    column->insertLayout(0, row);
    column->setStretchFactor(m_pictures, 1);
    setLayout(column);
}

void BoardStrip::set(std::vector<Board> boards, int chosen, QStringList texts) {
    m_pictures->set(std::move(boards), chosen);
    m_position->setChoices(std::move(texts));
}

} // namespace boomoo::app
