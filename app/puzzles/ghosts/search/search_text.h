#pragma once

#include "puzzles/ghosts/search/search_clock.h"

#include <QCoreApplication>

namespace boomoo::app {

/// This class puts one moment of a search into words.
class SearchText {
    Q_DECLARE_TR_FUNCTIONS(SearchText)

public:
    SearchText(const GhostMaze& maze, const SearchClock& clock, int step);

    QString title() const;
    QString sentences() const;

private:
    QString aboutResult() const;
    QString aboutLayer() const;
    QString aboutState() const;
    QString aboutLine() const;
    QString aboutMove() const;
    /// The text works out f = g + h, and says where h comes from.
    QString aboutEstimate(std::span<const int> state, int depth) const;

    const GhostMaze& m_maze;
    const SearchClock& m_clock;
    const SearchRecord& m_record;
    int m_step;
    SearchRecord::Moment m_moment;
};

} // namespace boomoo::app
