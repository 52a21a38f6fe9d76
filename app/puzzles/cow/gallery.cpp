#include "puzzles/cow/gallery.h"

#include "puzzles/cow/board_art.h"
#include "render/lettering.h"

namespace boomoo::app {

Gallery::Gallery(const Theme& theme) : PaintedList(tr("Winning boards")), m_theme(theme) {
    setObjectName("gallery");
    setFlow(LeftToRight);
    setWrapping(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setMinimumHeight(80);
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
}

void Gallery::setEntries(int count, std::function<Entry(int)> entryAt) {
    m_entryAt = std::move(entryAt);
    setCount(count);
}

QSize Gallery::itemSize() const {
    return {64, 78};
}

void Gallery::paintItem(QPainter& painter, const Item& item) const {
    const Entry shown = entry(item.row);
    paintPlate(painter, item);
    painter.setOpacity(shown.tone == Tone::Bad ? 0.3 : 1);
    drawBoard(painter, QRectF(item.rect.topLeft() + QPoint(5, 5), QSize(54, 54)), m_theme, {shown.board});
    painter.setFont(uiFont(10, shown.tone == Tone::Good ? QFont::Bold : QFont::Normal));
    painter.setPen(shown.tone == Tone::Good ? m_theme.good : m_theme.muted);
    painter.drawText(item.rect.adjusted(0, 60, 0, -3), Qt::AlignCenter, shown.caption);
}

QString Gallery::textOf(int row) const {
    const Entry shown = entry(row);
    return QString::fromStdString(shown.board.text()) + ' ' + shown.caption;
}

} // namespace boomoo::app
