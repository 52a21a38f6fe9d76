#include "puzzles/cow/board_views.h"

#include "kit/keys.h"
#include "puzzles/cow/cow_art.h"
#include "render/lettering.h"

namespace boomoo::app {

SquareGrid::SquareGrid(const QString& accessibleName, int side, const Theme& theme)
    : m_theme(theme), m_side(side) {
    setAccessibleName(accessibleName);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

QSize SquareGrid::sizeHint() const {
    return {scaled(m_side), scaled(m_side)};
}

void SquareGrid::light(int square) {
    m_lit = square;
    update();
}

bool SquareGrid::event(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) {
        pointAt(-1);
    } else if (event->type() == QEvent::FocusIn) {
        pointAt(0);
    } else if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (isPlain(key) && (directionOf(key) || key.key() == Qt::Key_Space)) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void SquareGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSquares(painter);
    if (m_lit >= 0) {
        const QRectF box = squareRect(rect(), m_lit).adjusted(1, 1, -1, -1);
        painter.setPen(QPen(m_theme.link, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box, box.width() / 8, box.width() / 8);
    }
}

void SquareGrid::mouseMoveEvent(QMouseEvent* event) {
    pointAt(squareAt(rect(), event->position()));
}

void SquareGrid::mousePressEvent(QMouseEvent* event) {
    if (const int square = squareAt(rect(), event->position()); square >= 0) {
        emit squarePicked(square);
    }
}

void SquareGrid::keyPressEvent(QKeyEvent* event) {
    const int square = std::max(m_lit, 0);
    if (const std::optional<Cell> way = directionOf(*event)) {
        pointAt(std::clamp(square / 3 + way->row, 0, 2) * 3 + std::clamp(square % 3 + way->column, 0, 2));
    } else if (event->key() == Qt::Key_Space || isEnter(*event)) {
        emit squarePicked(square);
    } else {
        event->ignore();
    }
}

void SquareGrid::pointAt(int square) {
    if (square != m_lit) {
        light(square);
        emit squarePointedAt(square);
    }
}

void BoardView::setBoard(Board board) {
    if (std::exchange(m_board, board) != board || accessibleDescription().isEmpty()) {
        setAccessibleDescription(QString::fromStdString(board.text()));
        update();
    }
}

void BoardView::paintSquares(QPainter& painter) const {
    drawBoard(painter, rect(), theme(), m_board);
}

LiveBoard::LiveBoard(const Theme& theme) : BoardView(tr("The board now"), 0, theme) {
    setObjectName("liveBoard");
}

BoardFilter::BoardFilter(int side, const Theme& theme)
    : SquareGrid(tr("Filter the winning boards"), side, theme) {
    setObjectName("filter");
    setToolTip(tr("Click a square to show only boards with M there, with O, or with nothing"));
    setCursor(Qt::PointingHandCursor);
    connect(this, &SquareGrid::squarePicked, this, [this](int square) {
        constexpr std::array<std::optional<Letter>, 5> cycle{std::nullopt, Letter::M, Letter::O, Letter::None,
                                                             std::nullopt};
        m_pattern.squares[square] = *(std::ranges::find(cycle, m_pattern.squares[square]) + 1);
        update();
        emit changed();
    });
}

void BoardFilter::setPattern(const BoardPattern& pattern) {
    m_pattern = pattern;
    update();
    emit changed();
}

void BoardFilter::paintSquares(QPainter& painter) const {
    drawEmptyBoard(painter, rect(), theme());
    for (int square = 0; square < Board::squares; ++square) {
        const std::optional<Letter> wanted = m_pattern.squares[square];
        const QRectF box = squareRect(rect(), square);
        if (!wanted) {
            drawLetters(painter, QStringLiteral("?"), box.center(), 0.3 * box.height(), theme().muted);
        } else if (wanted == Letter::None) {
            painter.fillRect(QRectF(-0.2 * box.width(), -1, 0.4 * box.width(), 2).translated(box.center()),
                             theme().text);
        } else {
            drawLetters(painter, QChar(static_cast<char>(*wanted)), box.center(),
                        boardLetterHeight * box.height(), letterColour(*wanted, theme()));
        }
    }
}

} // namespace boomoo::app
