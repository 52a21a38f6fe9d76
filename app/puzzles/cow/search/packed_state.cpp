#include "puzzles/cow/search/packed_state.h"

#include "model/words.h"
#include "puzzles/cow/cow_art.h"
#include "render/lettering.h"

#include <boomoo/experimental/cow_position.h>

#include <bit>

namespace boomoo::app {
namespace {

constexpr int boardBits = 2 * Board::squares;
constexpr int contestPositionBits = 5;
constexpr double fieldHeight = 20;
constexpr double rowHeight = 38;

} // namespace

PackedState::PackedState(const Grid& grid, const Theme& theme)
    : m_theme(theme), m_positionBits(std::max<int>(contestPositionBits, std::bit_width(grid.width() - 1U))) {
    setObjectName("packedState");
    setAccessibleName(tr("The state as one integer"));
    setToolTip(tr("%1 bits for her row, %1 for her column, and 2 for each square: 00 empty, 01 M, 10 O")
                   .arg(m_positionBits));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize PackedState::sizeHint() const {
    return {0, scaled(2 * rowHeight + 17)};
}

void PackedState::setState(Cell cell, Board board) {
    m_cell = cell;
    m_board = board;
    setAccessibleDescription(QString::number(value()));
    update();
}

quint64 PackedState::value() const {
    return static_cast<quint64>(m_cell.row << m_positionBits | m_cell.column) << boardBits |
           packedBits(m_board);
}

void PackedState::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double half = width() / 2.0;
    const double high = scaled(fieldHeight);
    paintField(painter, {0, 0, half, high}, m_cell.row, m_positionBits, m_theme.text,
               tr("row %1").arg(m_cell.row));
    paintField(painter, {half, 0, half, high}, m_cell.column, m_positionBits, m_theme.text,
               tr("column %1").arg(m_cell.column));
    const double pitch = 1.0 * width() / Board::squares;
    for (int square = 0; square < Board::squares; ++square) {
        const Letter letter = m_board.at(square);
        paintField(painter, {square * pitch, 1.0 * scaled(rowHeight), pitch, high},
                   packedBits(m_board) >> 2 * (Board::squares - 1 - square) & 3, 2,
                   letter == Letter::None ? m_theme.muted : letterColour(letter, m_theme),
                   letter == Letter::None ? QStringLiteral("·") : QString(static_cast<char>(letter)));
    }
    painter.setFont(uiFont(12));
    painter.setPen(m_theme.text);
    painter.drawText(rect(), Qt::AlignBottom,
                     tr("These %1 bits make %2")
                         .arg(2 * m_positionBits + boardBits)
                         .arg(Words::number(static_cast<long long>(value()))));
}

void PackedState::paintField(QPainter& painter, const QRectF& rect, unsigned bits, int width,
                             const QColor& ink, const QString& label) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme.well);
    painter.drawRoundedRect(rect.adjusted(1, 0, -1, 0), 4, 4);
    painter.setPen(ink);
    painter.setFont(uiFont(12, QFont::DemiBold));
    const double pitch = scaled(10);
    for (int bit = 0; bit < width; ++bit) {
        const QRectF box(rect.center().x() + (width / 2.0 - bit - 1) * pitch, rect.top(), pitch,
                         rect.height());
        painter.drawText(box, Qt::AlignCenter, QString::number(bits >> bit & 1));
    }
    painter.setFont(uiFont(10));
    painter.setPen(m_theme.muted);
    painter.drawText(rect.translated(0, rect.height() - 2), Qt::AlignCenter, label);
}

} // namespace boomoo::app
