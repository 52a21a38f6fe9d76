#include "puzzles/ghosts/ghost_list.h"

#include "puzzles/ghosts/ghost_art.h"
#include "render/lettering.h"

namespace boomoo::app {
namespace {

constexpr int lineHeight = 18;
constexpr int fewestRowsShown = 3;

} // namespace

GhostList::GhostList(const GhostMaze& maze, const Theme& theme)
    : PaintedList(tr("Ghosts")), m_maze(maze), m_theme(theme) {
    setObjectName("ghostList");
    setCount(static_cast<int>(maze.ghosts.size()));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void GhostList::setLines(QStringList lines) {
    m_lines = std::move(lines);
    viewport()->update();
}

QSize GhostList::sizeHint() const {
    return {0, count() * itemSize().height()};
}

QSize GhostList::minimumSizeHint() const {
    return {0, std::min(count(), fewestRowsShown) * itemSize().height()};
}

QSize GhostList::itemSize() const {
    return {100, scaled(2 * lineHeight + 8)};
}

void GhostList::paintItem(QPainter& painter, const Item& item) const {
    const char letter = m_maze.ghosts[item.row].letter;
    paintPlate(painter, item);
    // The picture shows the ghost's letter, so the name is left out when there are two other lines.
    QStringList lines = m_lines.value(item.row).split('\n', Qt::SkipEmptyParts);
    if (lines.size() < 2) {
        lines.prepend(tr("Ghost %1").arg(letter));
    }
    const int line = scaled(lineHeight);
    QRect words(item.rect.left() + scaled(44),
                item.rect.center().y() - line * static_cast<int>(lines.size()) / 2,
                item.rect.width() - scaled(46), line);
    for (const QString& text : lines) {
        const bool isFirst = &text == lines.data();
        painter.setFont(uiFont(12, isFirst ? QFont::DemiBold : QFont::Normal));
        painter.setPen(isFirst ? m_theme.text : m_theme.muted);
        painter.drawText(words, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, words.width()));
        words.translate(0, line);
    }
    painter.translate(item.rect.left() + scaled(22), QRectF(item.rect).center().y());
    painter.scale(scaled(35), scaled(35));
    drawGhost(painter, letter, m_theme);
}

QString GhostList::rowText(int row) const {
    return tr("Ghost %1: %2").arg(QChar(m_maze.ghosts[row].letter), m_lines.value(row));
}

} // namespace boomoo::app
