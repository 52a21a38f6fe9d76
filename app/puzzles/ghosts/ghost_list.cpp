#include "puzzles/ghosts/ghost_list.h"

#include "puzzles/ghosts/ghost_art.h"
#include "render/lettering.h"

namespace boomoo::app {
namespace {

constexpr int rowHeight = 44;
constexpr int fewestRowsShown = 3;

} // namespace

GhostList::GhostList(const GhostMaze& maze, const Theme& theme)
    : PaintedList(tr("Ghosts")), m_maze(maze), m_theme(theme) {
    setObjectName("ghostList");
    setCount(static_cast<int>(maze.ghosts.size()));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setMaximumHeight(count() * rowHeight);
}

void GhostList::setLines(QStringList lines) {
    m_lines = std::move(lines);
    viewport()->update();
}

QSize GhostList::sizeHint() const {
    return minimumSizeHint();
}

QSize GhostList::minimumSizeHint() const {
    return {0, std::min(count(), fewestRowsShown) * rowHeight};
}

QSize GhostList::itemSize() const {
    return {100, rowHeight};
}

void GhostList::paintItem(QPainter& painter, const Item& item) const {
    const char letter = m_maze.ghosts[item.row].letter;
    paintPlate(painter, item);
    const QRect words = item.rect.adjusted(46, 5, -4, -5);
    painter.setFont(uiFont(13, QFont::DemiBold));
    painter.setPen(m_theme.text);
    painter.drawText(words, m_lines.value(item.row).isEmpty() ? Qt::AlignVCenter : Qt::AlignTop,
                     tr("Ghost %1").arg(letter));
    painter.setFont(uiFont(12));
    painter.setPen(m_theme.muted);
    painter.drawText(
        words, Qt::AlignBottom,
        painter.fontMetrics().elidedText(m_lines.value(item.row), Qt::ElideRight, words.width()));
    painter.translate(item.rect.left() + 22, item.rect.top() + rowHeight / 2.0);
    painter.scale(35, 35);
    drawGhost(painter, letter);
}

QString GhostList::rowText(int row) const {
    return tr("Ghost %1: %2").arg(QChar(m_maze.ghosts[row].letter), m_lines.value(row));
}

} // namespace boomoo::app
