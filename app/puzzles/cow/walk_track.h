#pragma once

#include "puzzles/cow/live_board_art.h"
#include "puzzles/cow/walk_line.h"
#include "render/track.h"
#include "render/trail.h"

#include <boomoo/experimental/cow_search.h>

#include <QCoreApplication>

#include <set>

namespace boomoo::app {

/// A CowTrack is a track that also has a board for each moment.
class CowTrack : public MazeTrack {
public:
    using MazeTrack::MazeTrack;

    bool hasInset() const override { return true; }
    void paintInset(QPainter& painter, const QRectF& rect, const Camera& camera, const Theme& theme,
                    double time) const override {
        paintLiveBoard(painter, rect, camera, theme, boardAt(time));
    }

    virtual BoardMoment boardAt(double time) const = 0;
    virtual QPointF cowAt(double time) const = 0;
    /// Returns the boards that the graph highlights at a moment, from the empty one to the one that matters
    /// most.
    virtual std::vector<Board> wayAt(double time) const = 0;
    /// Returns the boards that a search has found by a moment, or nothing if the track is not a search.
    virtual std::optional<std::span<const DepthFirstRecord::Find>> foundAt(double /*time*/) const {
        return std::nullopt;
    }
};

/// A WalkTrack shows the cow on one walk. A step onto a paper takes longer than others: she walks, the letter
/// flies to the board, and after a win the line lights up. Its lane on the timeline marks the steps at which
/// she writes.
class WalkTrack : public CowTrack {
    Q_DECLARE_TR_FUNCTIONS(WalkTrack)

public:
    /// `boards` gives the board at each step. It is needed only if the cow does not write by the rules.
    WalkTrack(std::shared_ptr<const CowMaze> maze, Path walk, std::vector<Board> boards = {});

    int steps() const override { return static_cast<int>(m_boards.size()) - 1; }
    double slowness(int step) const override;
    QRectF focus() const override { return m_isGame ? QRectF() : m_focus; }
    void paint(Scene& scene, double time) const override;
    void paintOutline(Scene& scene) const override;
    void paintLane(const LaneView& view, int lane) const override;

    BoardMoment boardAt(double time) const override;
    QPointF cowAt(double time) const override { return m_trail.positionAt(walkedAt(time)); }
    std::vector<Board> wayAt(double time) const override;
    QString caption(int step) const override;

    const Path& walk() const { return m_trail.path(); }
    Board lastBoard() const { return m_boards.back(); }
    /// In a game the walk goes on, so the whole maze matters, and so does each paper that can still write.
    void showAsGame() { m_isGame = true; }

protected:
    /// Paints marks that lie over the route and the papers, but under the cow.
    virtual void paintMarks(Scene& /*scene*/, double /*time*/) const {}

private:
    /// Returns the finished flight of the paper that she reaches at a step, if there is one.
    std::optional<Flight> flightOf(int step) const;
    bool winsAt(int step) const { return m_boards[step].wins() && !m_boards[step - 1].wins(); }
    /// Returns how many steps she has walked by a moment. She stands still while a letter flies.
    double walkedAt(double time) const;
    void paintRoute(Scene& scene, double walked) const;
    /// Paints the papers that write, with their order.
    void paintWriters(Scene& scene, double walked) const;
    void paintOrder(Scene& scene, double walked) const;

    std::shared_ptr<const CowMaze> m_maze;
    Trail m_trail;
    WalkLine m_line;
    std::vector<Board> m_boards; ///< Each step has one board.
    std::vector<int> m_writes;   ///< The board changes at these steps.
    std::set<Cell> m_cells;      ///< She steps on these cells.
    QRectF m_focus;
    bool m_isGame = false;
};

/// Says in one line what stepping on a cell does to a board.
QString describeStep(const CowMaze& maze, Board before, Cell cell);

} // namespace boomoo::app
