#include "puzzles/cow/gallery.h"

#include "puzzles/cow/board_art.h"
#include "render/lettering.h"

#include <QPixmapCache>

namespace boomoo::app {
namespace {

constexpr int boardSide = 54;

} // namespace

QPixmap pictureOf(Board board, int side, const Theme& theme, double pixelRatio) {
    const QSize size(side, side);
    const QString key =
        QString::fromStdString(board.text()) + theme.well.name() + QString::number(pixelRatio * size.width());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(size * pixelRatio);
        picture.setDevicePixelRatio(pixelRatio);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        drawBoard(painter, QRect({}, size), theme, board);
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

Gallery::Gallery(const Theme& theme) : PaintedList(tr("Winning boards")), m_theme(theme) {
    setObjectName("gallery");
    setFlow(LeftToRight);
    setWrapping(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);

    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
}

void Gallery::setEntries(int count, std::function<Entry(int)> entryAt) {
    m_entryAt = std::move(entryAt);
    setCount(count);
}

QSize Gallery::sizeHint() const {
    return minimumSizeHint();
}

QSize Gallery::minimumSizeHint() const {
    return itemSize();
}

QSize Gallery::itemSize() const {
    return {scaled(boardSide) + 10, scaled(boardSide + 16) + 9};
}

void Gallery::paintItem(QPainter& painter, const Item& item) const {
    const Entry shown = entry(item.row);
    paintPlate(painter, item);
    painter.drawPixmap(item.rect.topLeft() + QPoint(5, 5),
                       pictureOf(shown.board, scaled(boardSide), m_theme, devicePixelRatio()));
    painter.setFont(uiFont(10, shown.tone == Tone::Good ? QFont::Bold : QFont::Normal));
    painter.setPen(shown.tone == Tone::Good ? m_theme.good : m_theme.muted);
    painter.drawText(item.rect.adjusted(0, scaled(boardSide) + 6, 0, -3), Qt::AlignCenter, shown.caption);
}

QString Gallery::rowText(int row) const {
    const Entry shown = entry(row);
    return QString::fromStdString(shown.board.text()) + ' ' + shown.caption;
}

} // namespace boomoo::app
