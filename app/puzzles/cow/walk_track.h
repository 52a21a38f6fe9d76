#pragma once

#include "puzzles/cow/board_art.h"
#include "puzzles/cow/walk_line.h"
#include "render/track.h"
#include "render/trail.h"

#include <boomoo/experimental/cow_search.h>

#include <QCoreApplication>

namespace boomoo::app {

/// A track of the cow's, which also has a board for each moment.
class CowTrack : public MazeTrack {
public:
    using MazeTrack::MazeTrack;

    bool hasInset() const override { return true; }
    void paintInset(QPainter& painter, const QRectF& rect, const Theme& theme, double time) const override {
        drawBoard(painter, rect, theme, boardAt(time));
    }

    virtual BoardMoment boardAt(double time) const = 0;
    virtual QPointF cowAt(double time) const = 0;
    /// For the graph: the boards from the empty one to the one that matters most at a moment.
    virtual std::vector<Board> wayAt(double time) const = 0;
    /// If this is a search, the boards that it has found by then.
    virtual std::optional<std::span<const DepthFirstRecord::Find>> foundAt(double /*time*/) const {
        return std::nullopt;
    }
};

/// The cow on one walk. Its lane marks the steps at which she writes.
class WalkTrack : public CowTrack {
    Q_DECLARE_TR_FUNCTIONS(WalkTrack)

public:
    /// `boards` has one for each step, if she does not write them by the rules.
    WalkTrack(std::shared_ptr<const CowMaze> maze, Path walk, std::vector<Board> boards = {});

    int steps() const override { return static_cast<int>(m_boards.size()) - 1; }
    void paint(Scene& scene, double time) const override;
    void paintLane(const LaneView& view, int lane) const override;

    BoardMoment boardAt(double time) const override;
    QPointF cowAt(double time) const override { return m_trail.positionAt(time); }
    std::vector<Board> wayAt(double time) const override;
    QString caption(int step) const override;

    const Path& walk() const { return m_trail.path(); }
    Board lastBoard() const { return m_boards.back(); }

private:
    /// Numbers the papers that write, in their order.
    void paintOrder(Scene& scene, double time) const;

    std::shared_ptr<const CowMaze> m_maze;
    Trail m_trail;
    WalkLine m_line;
    std::vector<Board> m_boards; ///< By step.
    std::vector<int> m_writes;   ///< The steps at which the board changes.
};

/// What stepping on a cell does to a board, in a line.
QString describeStep(const CowMaze& maze, Board before, Cell cell);

} // namespace boomoo::app
