#pragma once

#include "kit/painted_list.h"
#include "render/theme.h"

#include <boomoo/experimental/ghost_search.h>

namespace boomoo::app {

/// The moves that one expansion tried, each with the state that it leads to and what became of it.
class SuccessorList : public PaintedList {
    Q_OBJECT

public:
    SuccessorList(const GhostMaze& maze, const Theme& theme);

    void setExpansion(const SearchRecord& record, int expansion);
    void clear();

    /// Each ghost's cell before and after the move in a row.
    std::vector<std::pair<Cell, Cell>> movesOf(int row) const;

    QString rowText(int row) const override;

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const Item& item) const override;

private:
    QString verdictOf(int row) const;

    const GhostMaze& m_maze;
    const Theme& m_theme;
    const SearchRecord* m_record = nullptr;
    std::vector<int> m_from;
    std::vector<SearchRecord::Successor> m_successors;
};

/// "(12, 40, 7)".
QString tupleText(std::span<const int> state);

} // namespace boomoo::app
