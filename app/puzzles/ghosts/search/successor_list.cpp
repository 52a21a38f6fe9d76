#include "puzzles/ghosts/search/successor_list.h"

#include "puzzles/ghosts/ghost_art.h"
#include "render/lettering.h"

namespace boomoo::app {
namespace {

using Verdict = SearchRecord::Successor::Verdict;

constexpr std::size_t mostSuccessors = 625; // All that four ghosts can have.
constexpr std::size_t mostArrows = 4;
constexpr int arrowPitch = 16;

void drawMove(QPainter& painter, QPointF centre, Cell move, const QColor& colour) {
    const QPointF along(move.column * 4.5, move.row * 4.5);
    const QPointF across(-along.y(), along.x());
    painter.setPen(QPen(colour, move == Cell{} ? 4 : 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (move == Cell{}) {
        painter.drawPoint(centre);
    } else {
        painter.drawLine(centre - along, centre + along);
        painter.drawPolyline(QPolygonF({centre + across * 0.8, centre + along, centre - across * 0.8}));
    }
}

} // namespace

SuccessorList::SuccessorList(const GhostMaze& maze, const Theme& theme)
    : PaintedList(tr("Successors")), m_maze(maze), m_theme(theme) {
    setObjectName("successors");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setMinimumHeight(66);
}

void SuccessorList::setExpansion(const SearchRecord& record, int expansion) {
    clear();
    m_record = &record;
    m_from = record.tupleOf(record.expanded(expansion));
    m_successors = record.successorsOf(expansion, mostSuccessors);
    setCount(static_cast<int>(m_successors.size()));
}

void SuccessorList::clear() {
    setCount(0);
    markRow(-1);
}

std::vector<std::pair<Cell, Cell>> SuccessorList::movesOf(int row) const {
    std::vector<std::pair<Cell, Cell>> moves;
    moves.reserve(m_from.size());
    for (std::size_t ghost = 0; ghost < m_from.size(); ++ghost) {
        moves.emplace_back(m_record->cellOf(m_from[ghost]), m_record->cellOf(m_successors[row].state[ghost]));
    }
    return moves;
}

QString SuccessorList::rowText(int row) const {
    return tupleText(m_successors[row].state) + ' ' + verdictOf(row);
}

QSize SuccessorList::itemSize() const {
    return {100, scaled(22)};
}

void SuccessorList::paintItem(QPainter& painter, const Item& item) const {
    const SearchRecord::Successor& successor = m_successors[item.row];
    paintPlate(painter, item);
    QRect rest = item.rect.adjusted(6, 0, -6, 0);
    if (m_from.size() <= mostArrows) {
        const auto moves = movesOf(item.row);
        for (std::size_t ghost = 0; ghost < moves.size(); ++ghost, rest.adjust(arrowPitch, 0, 0, 0)) {
            drawMove(painter, QPointF(rest.left() + 5, rest.center().y() + 1),
                     moves[ghost].second - moves[ghost].first,
                     inkColour(m_maze.ghosts[ghost].letter, m_theme));
        }
    }
    const bool isNews = successor.verdict == Verdict::New || successor.endsSearch;
    painter.setFont(uiFont(12, isNews ? QFont::DemiBold : QFont::Normal));
    painter.setPen(isNews ? m_theme.good : successor.verdict == Verdict::Seen ? m_theme.muted : m_theme.bad);
    QRect verdict;
    painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, verdictOf(item.row), &verdict);
    painter.setFont(uiFont(12));
    painter.setPen(isNews ? m_theme.text : m_theme.muted);
    painter.drawText(rest, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(tupleText(successor.state), Qt::ElideLeft,
                                                      rest.width() - verdict.width() - 8));
}

QString SuccessorList::verdictOf(int row) const {
    const std::array words{tr("new"), tr("seen before"), tr("same cell"), tr("swap")};
    return m_successors[row].endsSearch ? tr("plan found")
                                        : words[static_cast<int>(m_successors[row].verdict)];
}

QString tupleText(std::span<const int> state) {
    QStringList numbers;
    for (const int number : state) {
        numbers << QString::number(number);
    }
    return '(' + numbers.join(", ") + ')';
}

} // namespace boomoo::app
