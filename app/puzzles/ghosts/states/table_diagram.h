#pragma once

#include "puzzles/ghosts/states/wave_art.h"
#include "render/exhibit.h"

#include <map>

namespace boomoo::app {

/// A pose says where each ghost stands.
using Pose = std::vector<Cell>;

/// This is what the user has chosen to see in a table.
struct TableChoice {
    PairTable::Pair pair{0, 1};
    bool fixesOthers = false;
    /// The user points at this state, or has dragged the ghosts to it. It is shown in place of the track's
    /// own.
    std::optional<Pose> probe;
};

/// The table of two ghosts' states has a column for each cell of one, and a row for each cell of the other. A
/// square is given as a `Cell`. Subclasses say what a search has found there, and which way leads through it.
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
    QRectF placeBeside(std::optional<QPointF> from, Cell direction, double time) const override {
        return Diagram::placeBeside(from.value_or(centreOf(squareOf(poseAt(time)))), direction, time);
    }
    void paint(Scene& scene, double time) const override;
    void paintLabels(Scene& scene, double time) const override;
    void paintTrack(Scene& scene, const Track& track, double time) const override;

    /// The result is empty if nothing is known of any square.
    virtual const PairTable::Squares& squaresAt(double time) const = 0;
    /// The marked state is the probe, or else the track's own.
    Pose poseAt(double time) const { return choice().probe ? *choice().probe : ownPoseAt(time); }
    /// The result is a state in the square, given the marked one. Outside the table there is none.
    virtual std::optional<Pose> poseIn(Cell square, Pose marked, double time) const;
    Cell squareOf(const Pose& pose) const;
    /// The text says in a few words what is known of the marked square.
    QString describeMark(double time) const;
    /// Anything but floor has the number -1.
    int numberOf(Cell cell) const;

protected:
    virtual Pose ownPoseAt(double time) const = 0;
    virtual QPointF ownMarkAt(double time) const { return centreOf(squareOf(ownPoseAt(time))); }
    virtual void paintWays(Scene& scene, double time) const = 0;
    virtual bool hasTrailsAt(double time) const = 0;
    /// If the other ghosts are shown, the rows and columns of their cells are blocked.
    virtual bool showsOthers() const = 0;

    /// The entries that every table has are put after those of the subclass.
    Legend withCommonEntries(Legend legend, const Theme& theme) const;
    static void paintWay(Scene& scene, const QPolygonF& way, bool isAhead = false);

    int side() const { return static_cast<int>(m_cells.size()); }
    const GhostMaze& maze() const { return *m_maze; }
    const TableChoice& choice() const { return *m_choice; }

private:
    /// In a crowd, only the ghosts of the pair are marked.
    bool isCrowd() const { return maze().ghosts.size() > 4; }
    void paintSquares(Scene& scene, const PairTable::Squares& squares) const;
    void paintGuides(Scene& scene, const Pose& pose) const;
    void paintEnds(Scene& scene) const;
    void paintAxis(Scene& scene, int axis, int marked) const;
    QColor inkOf(int ghost, const Theme& theme) const;

    std::shared_ptr<const GhostMaze> m_maze;
    std::shared_ptr<const TableChoice> m_choice;
    std::vector<Cell> m_cells; ///< A cell's number is its index.
    std::map<Cell, int> m_numbers;
};

} // namespace boomoo::app
