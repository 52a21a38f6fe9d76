#pragma once

#include "puzzles/ghosts/search/depth_chart.h"
#include "puzzles/ghosts/search/recordings.h"
#include "puzzles/ghosts/search/search_table.h"
#include "puzzles/ghosts/search/search_track.h"
#include "puzzles/ghosts/search/textbook_search.h"

namespace boomoo::app {

/// The race shows the searches side by side, over a chart and a table. Each expands one state at a time.
class RaceTrack : public Track {
    Q_DECLARE_TR_FUNCTIONS(RaceTrack)

public:
    /// Each search must have a record. With a `choice` they are shown as tables, and otherwise on the maze.
    RaceTrack(const std::shared_ptr<const GhostMaze>& maze, const std::vector<RecordedSearch>& searches,
              std::optional<SolverRun> solverRun, const std::shared_ptr<const TableChoice>& choice);

    QSize bounds() const override { return {16, 10}; }
    int steps() const override { return m_steps; }
    int pace() const override;
    bool isGrowing() const override { return m_isGrowing; }
    QString positionText() const override { return tr("%1 of %2 states expanded"); }
    QString caption(int step) const override;
    Legend legend(const Theme& theme) const override;

    void paintBackground(Scene& /*scene*/) const override {}
    void paint(Scene& scene, double time) const override;
    std::vector<Lane> lanes(const Theme& theme) const override;
    void paintLane(const LaneView& view, int lane) const override;

    /// The table has headings, a row for each search, and one for the solver once it has run.
    QList<QStringList> figuresAt(int step) const;
    /// The standing says in a few words which search is done first.
    QString standingAt(int step) const;

private:
    struct Runner {
        std::shared_ptr<const SearchTrack> track;
        std::shared_ptr<const SearchTable> table; ///< It may be null.

        const SearchRecord& record() const { return track->clock().record(); }
        TextbookSearch entry() const { return TextbookSearch::of(record().algorithm()); }
        bool isOver(int step) const { return step >= record().expansionCount() && !track->isGrowing(); }
    };

    /// The returned records have their result by then. The shortest comes first.
    std::vector<const SearchRecord*> finishedAt(int step) const;
    void paintRunner(Scene& scene, const QRectF& area, int runner, int step) const;
    void paintFigures(Scene& scene, const QRectF& area, int step) const;

    std::vector<Runner> m_runners;
    std::optional<SolverRun> m_solverRun;
    int m_steps = 0;
    bool m_isGrowing = false;
    mutable DepthChart m_chart; ///< This is a cache: the picture depends on the time alone.
};

} // namespace boomoo::app
