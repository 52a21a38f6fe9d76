#include "puzzles/ghosts/search/successor_list.h"

#include "puzzles/ghosts/ghost_art.h"
#include "puzzles/ghosts/states/state_text.h"
#include "render/lettering.h"

namespace boomoo::app {
namespace {

using Fate = SearchRecord::Successor::Verdict;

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
    setMinimumHeight(44);
}

void SuccessorList::setStep(const SearchClock& clock, int step) {
    setCount(0);
    markRow(-1);
    m_from = clock.poseAt(step);
    m_successors = clock.triedAt(step);
    m_to.clear();
    for (const SearchRecord::Successor& successor : m_successors) {
        m_to.push_back(clock.cellsOf(successor.state));
    }
    setCount(static_cast<int>(m_successors.size()));
    m_undecided = -1;
    if (clock.stride() == Stride::Line && count() > 0) {
        const bool isLastLine = clock.isResult(step + 1) || clock.momentAt(step + 1).moves != count();
        m_undecided = isLastLine || clock.momentAt(step).line == SearchLine::Push ? -1 : count() - 1;
        scrollToBottom();
    }
}

QString SuccessorList::rowText(int row) const {
    return StateText::tuple(m_successors[row].state) + ' ' + verdictOf(row);
}

QSize SuccessorList::itemSize() const {
    return {100, scaled(22)};
}

void SuccessorList::paintItem(QPainter& painter, const Item& item) const {
    const SearchRecord::Successor& successor = m_successors[item.row];
    paintPlate(painter, item);
    QRect rest = item.rect.adjusted(6, 0, -6, 0);
    if (m_from.size() <= mostArrows) {
        for (std::size_t ghost = 0; ghost < m_from.size(); ++ghost, rest.adjust(arrowPitch, 0, 0, 0)) {
            drawMove(painter, QPointF(rest.left() + 5, rest.center().y() + 1),
                     m_to[item.row][ghost] - m_from[ghost], inkColour(m_maze.ghosts[ghost].letter, m_theme));
        }
    }
    const bool isNews =
        successor.verdict == Fate::New || successor.verdict == Fate::Shorter || successor.endsSearch;
    painter.setFont(uiFont(12, isNews ? QFont::DemiBold : QFont::Normal));
    painter.setPen(isNews ? m_theme.good : successor.verdict == Fate::Seen ? m_theme.muted : m_theme.bad);
    QRect verdict;
    painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, verdictOf(item.row), &verdict);
    painter.setFont(uiFont(12));
    painter.setPen(isNews || item.row == m_undecided ? m_theme.text : m_theme.muted);
    painter.drawText(rest, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(StateText::tuple(successor.state), Qt::ElideLeft,
                                                      rest.width() - verdict.width() - 8));
}

QString SuccessorList::verdictOf(int row) const {
    if (row == m_undecided) {
        return {};
    }
    const std::array words{tr("new"), tr("shorter way"), tr("seen before"), tr("same cell"), tr("swap")};
    return m_successors[row].endsSearch ? tr("plan found")
                                        : words[static_cast<int>(m_successors[row].verdict)];
}

} // namespace boomoo::app
