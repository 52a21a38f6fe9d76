#pragma once

#include "puzzles/ghosts/search/search_clock.h"
#include "puzzles/ghosts/states/table_diagram.h"

namespace boomoo::app {

/// This table shows a search spreading, the way to the state that it expands, and the moves from there.
class SearchTable : public TableDiagram {
    Q_DECLARE_TR_FUNCTIONS(SearchTable)

public:
    SearchTable(std::shared_ptr<const GhostMaze> maze, std::shared_ptr<const TableChoice> choice,
                SearchClock clock);

    Legend legend(const Theme& theme) const override;
    const PairTable::Squares& squaresAt(double time) const override;
    /// Unless the other ghosts are fixed, they stand as in the square's nearest state.
    std::optional<Pose> poseIn(Cell square, Pose marked, double time) const override;

    /// The result is the step at which a square's nearest state is expanded, if it ever is.
    std::optional<int> stepIn(Cell square, double time) const;

protected:
    Pose ownPoseAt(double time) const override { return m_clock.poseAt(qRound(time)); }
    void paintWays(Scene& scene, double time) const override;
    bool hasTrailsAt(double time) const override {
        return m_clock.isResult(qRound(time)) && !m_clock.record().way().empty();
    }
    bool showsOthers() const override { return choice().fixesOthers; }

private:
    /// The tuple holds the other ghosts' cells. It is empty unless they are fixed.
    SearchRecord::Tuple fixedAt(double time) const;
    PairTable::Squares squaresOf(const SearchRecord::Moment& moment, const SearchRecord::Tuple& fixed) const;
    Cell squareOfState(std::span<const int> state) const;

    SearchClock m_clock;
    PairTable m_table;
    // These are a cache: the picture depends on the time and the choice alone.
    mutable std::optional<std::pair<SearchRecord::Moment, SearchRecord::Tuple>> m_shown;
    mutable PairTable::Squares m_squares;
};

} // namespace boomoo::app
