#pragma once

#include "puzzles/ghosts/states/wave_art.h"
#include "render/exhibit.h"

#include <map>

namespace boomoo::app {

/// Where each ghost stands.
using Pose = std::vector<Cell>;

/// What the user has chosen to see in a table.
struct TableChoice {
    PairTable::Pair pair{0, 1};
    bool fixesOthers = false;
    /// A state that is pointed at, or that the ghosts were dragged to. It stands in for the track's own.
    std::optional<Pose> probe;
};

/// The states of two ghosts: a column for each cell of one, and a row for each cell of the other. A square is
/// given as a `Cell`. Subclasses say what a search has found there, and which way leads through it.
class TableDiagram : public Diagram {
    Q_DECLARE_TR_FUNCTIONS(TableDiagram)

public:
    static constexpr int mostCells = 512;

    /// The maze must be finished, with at least two ghosts and at most `mostCells` of floor.
    static bool suits(const GhostMaze& maze);

    TableDiagram(std::shared_ptr<const GhostMaze> maze, std::shared_ptr<const TableChoice> choice);

    QSize bounds() const override { return {side(), side()}; }
    QMarginsF margins() const override { return {46, 40, 12, 22}; }
    double largestUnit() const override { return 38; }
    void paint(Scene& scene, double time) const override;
    void paintLabels(Scene& scene, double time) const override;
    void paintTrack(Scene& scene, const Track& track, double time) const override;

    /// Empty if nothing is known of any.
    virtual const PairTable::Squares& squaresAt(double time) const = 0;
    /// The state that is marked: the probe, or else the track's own.
    Pose poseAt(double time) const { return choice().probe ? *choice().probe : ownPoseAt(time); }
    /// A state in a square, given the one that is marked. Nothing outside the table.
    virtual std::optional<Pose> poseIn(Cell square, Pose marked, double time) const;
    Cell squareOf(const Pose& pose) const;
    /// What is known of the marked square, in a few words.
    QString describeMark(double time) const;
    /// -1 for anything but floor.
    int numberOf(Cell cell) const;

protected:
    virtual Pose ownPoseAt(double time) const = 0;
    virtual QPointF ownMarkAt(double time) const { return centreOf(squareOf(ownPoseAt(time))); }
    virtual void paintWays(Scene& scene, double time) const = 0;
    virtual bool hasTrailsAt(double time) const = 0;
    /// Whether the squares are for the other ghosts as they stand, which shuts some rows and columns.
    virtual bool showsOthers() const = 0;

    /// What every table has, after what a subclass adds.
    Legend withCommonEntries(Legend legend, const Theme& theme) const;
    static void paintWay(Scene& scene, const QPolygonF& way, bool isAhead = false);

    int side() const { return static_cast<int>(m_cells.size()); }
    const GhostMaze& maze() const { return *m_maze; }
    const TableChoice& choice() const { return *m_choice; }

private:
    /// Of a crowd, only the pair is marked.
    bool isCrowd() const { return maze().ghosts.size() > 4; }
    void paintSquares(Scene& scene, const PairTable::Squares& squares) const;
    void paintGuides(Scene& scene, const Pose& pose) const;
    void paintEnds(Scene& scene) const;
    void paintAxis(Scene& scene, int axis, int marked) const;
    QColor inkOf(int ghost, const Theme& theme) const;

    std::shared_ptr<const GhostMaze> m_maze;
    std::shared_ptr<const TableChoice> m_choice;
    std::vector<Cell> m_cells; ///< By number.
    std::map<Cell, int> m_numbers;
};

} // namespace boomoo::app
