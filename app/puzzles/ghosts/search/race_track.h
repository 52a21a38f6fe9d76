#pragma once

#include "puzzles/ghosts/search/depth_chart.h"
#include "puzzles/ghosts/search/recordings.h"
#include "puzzles/ghosts/search/search_table.h"
#include "puzzles/ghosts/search/search_track.h"

namespace boomoo::app {

/// The three searches side by side, each expanding one state at a step, over a chart and a table of figures.
class RaceTrack : public Track {
    Q_DECLARE_TR_FUNCTIONS(RaceTrack)

public:
    /// Each search must have a record. With a `choice` they are shown as tables, and otherwise on the maze.
    RaceTrack(const std::shared_ptr<const GhostMaze>& maze, const std::vector<RecordedSearch>& searches,
              std::optional<TunedRun> tuned, const std::shared_ptr<const TableChoice>& choice);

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

    /// The headings, a row for each search, and one for the solver once it has run.
    QList<QStringList> figuresAt(int step) const;
    /// Who is done first, in a few words.
    QString standingAt(int step) const;

private:
    struct Runner {
        std::shared_ptr<const SearchTrack> track;
        std::shared_ptr<const SearchTable> table; ///< May be null.

        const SearchRecord& record() const { return track->clock().record(); }
        bool isOver(int step) const { return step >= record().expansionCount() && !track->isGrowing(); }
    };

    /// The records that have their result by then, the shortest first.
    std::vector<const SearchRecord*> finishedAt(int step) const;
    void paintRunner(Scene& scene, const QRectF& area, int runner, int step) const;
    void paintFigures(Scene& scene, const QRectF& area, int step) const;

    std::vector<Runner> m_runners;
    std::optional<TunedRun> m_tuned;
    int m_steps = 0;
    bool m_isGrowing = false;
    mutable DepthChart m_chart; ///< A cache: the picture depends on the time alone.
};

} // namespace boomoo::app
