#pragma once

#include "kit/painted_list.h"
#include "puzzles/ghosts/search/search_clock.h"
#include "render/theme.h"

namespace boomoo::app {

/// The list shows the moves that one expansion tried, each with the state that it leads to and what became of
/// it.
class SuccessorList : public PaintedList {
    Q_OBJECT

public:
    SuccessorList(const GhostMaze& maze, const Theme& theme);

    /// While a search goes by lines, what becomes of the last move shows only once it is decided.
    void setStep(const SearchClock& clock, int step);

    /// The result has each ghost's cell after the move in a row.
    const std::vector<Cell>& cellsAfter(int row) const { return m_to[row]; }

    QString rowText(int row) const override;

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const Item& item) const override;

private:
    QString verdictOf(int row) const;

    const GhostMaze& m_maze;
    const Theme& m_theme;
    std::vector<Cell> m_from;
    std::vector<std::vector<Cell>> m_to;
    int m_undecided = -1; ///< This row does not show its verdict yet.
    std::vector<SearchRecord::Successor> m_successors;
};

} // namespace boomoo::app
