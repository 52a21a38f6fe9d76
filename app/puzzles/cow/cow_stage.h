#pragma once

#include "puzzles/cow/board_views.h"
#include "puzzles/cow/cow_answer.h"
#include "puzzles/cow/free_range.h"
#include "puzzles/cow/gallery.h"
#include "puzzles/cow/walk_track.h"
#include "stage/stage.h"

class QLabel;

namespace boomoo::app {

/// This base class holds what the cow's modes share: the link between the board and the papers, the line
/// about the step, and a gallery.
class CowStage : public Stage {
    Q_OBJECT

public:
    void paint(Scene& scene) const override;
    bool pointer(const Pointer& event) override;
    QString describe(Cell cell) const override;
    std::optional<QPointF> leader() const override;

    QWidget* overInset() const override { return m_board.get(); }
    QWidget* underInset() const override { return m_underBoard.get(); }

protected:
    CowStage(const Workbench& bench, int captionLines);

    /// Puts the caption under the board, and perhaps a widget under the caption.
    void tellUnderBoard(QWidget* below = nullptr);

    void timeChanged() override;
    void play(std::shared_ptr<const CowTrack> track, int step = 0);
    /// Replaces the track by one that begins alike, and lets the clock run on.
    void extendWalk(std::shared_ptr<const CowTrack> track);

    /// Tints the cells that the cow can reach without changing the board.
    void paintFreeRange(Scene& scene) const;

    const std::shared_ptr<const CowMaze>& maze() const { return m_maze; }
    Board boardNow() const { return m_board->board(); }
    QLabel* caption() const { return m_caption; }
    Gallery* gallery() const { return m_gallery; }

private:
    std::shared_ptr<const CowMaze> m_maze;
    std::shared_ptr<const CowTrack> m_track;
    std::unique_ptr<LiveBoard> m_board;
    std::unique_ptr<QWidget> m_underBoard;
    QLabel* m_caption;
    Gallery* m_gallery;
    int m_litSquare = -1;
    mutable FreeRange m_range{m_maze};
};

} // namespace boomoo::app
