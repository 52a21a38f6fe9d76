#pragma once

#include "model/answers.h"
#include "model/judging.h"
#include "model/playback.h"
#include "render/exhibit.h"
#include "stage/actions.h"
#include "stage/puzzle.h"

#include <QWidget>

class QVBoxLayout;

namespace boomoo::app {

/// The parts of a window that all its modes share.
struct Workbench {
    Document& document;
    Answers& answers;
    Playback& playback;
    Judging& judging;
    const Theme& theme;
    const Actions& actions;
    QWidget& window;

    /// Only while a document is open.
    const Puzzle& puzzle() const { return static_cast<const Puzzle&>(document.rules()); }
};

/// What the mouse does on the canvas.
struct Pointer {
    enum class Kind {
        Press,
        Move,
        Release,
        Click, ///< A press that the stage did not take has ended without dragging the view.
        Leave,
    };

    Kind kind;
    QPointF point; ///< In maze units. It may lie outside the maze.
    Qt::MouseButton button = Qt::NoButton;

    double pieceSize = 1; ///< In cells. On a large maze, a piece outgrows its cell.

    Cell cell() const { return cellAt(point); }

    /// The piece that is drawn under the pointer, by its place among the centres, or -1.
    int pieceAmong(std::span<const QPointF> centres) const;
    int pieceAmong(std::span<const Cell> cells) const;
};

/// One mode of one puzzle. The widget is the panel beside the maze; the window also asks it what to paint and
/// to play, and hands it the mouse and the keys. Its actions make up the Tools menu. Except in Draw and
/// Judge, an edit replaces the stage.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(const Workbench& bench);

    /// The least, so that its lists give way before the panel as a whole has to scroll.
    int heightForWidth(int width) const override;

    /// What the timeline plays. May be null.
    const TrackPtr& track() const { return m_track; }

    /// What the canvas shows: the track, or else the maze standing still; and the diagram, if there is one.
    Exhibit exhibit() const;

    /// A maze from outside the document that it shows instead of the selected one, or null.
    virtual MazePtr guestMaze() const { return nullptr; }
    MazePtr shownMaze() const { return guestMaze() ? guestMaze() : m_bench.document.maze(); }
    virtual const Puzzle& shownPuzzle() const { return m_bench.puzzle(); }

    /// Whether the story and the track's inset belong with the picture even while the panel is there.
    virtual bool explainsInPicture() const { return false; }

    /// Stages take turns on the one clock. Each finds it as it left it.
    void setActive(bool active);

    /// Paints what lies over the track's background.
    virtual void paint(Scene& scene) const;

    /// Returning true for a press takes the drag, which would otherwise move the view.
    virtual bool pointer(const Pointer& /*event*/) { return false; }

    /// The same over the diagram, in its units.
    virtual void diagramPointer(const Pointer& /*event*/) {}
    /// Is offered text that is pasted. Returns whether it takes it.
    virtual bool takePasted(const QString& /*text*/) { return false; }
    /// Whether a key belongs to this stage, even if it is also a shortcut of the window.
    virtual bool wantsKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void key(QKeyEvent& /*event*/) {}

    /// The canvas shows another part of the picture.
    virtual void viewChanged(const Camera& /*camera*/) {}

    /// For the status bar: what moves through a cell at this moment, if anything.
    virtual QString describe(Cell /*cell*/) const { return {}; }

    /// What is happening at this moment, in a line, for when the panel is away.
    virtual QString story() const { return exhibit().caption(step()); }

    /// The point that the view can follow.
    virtual std::optional<QPointF> leader() const { return std::nullopt; }

    /// What Undo and Redo act on, if not the document.
    virtual QUndoStack* history() { return nullptr; }

    /// A widget to show under the maze in place of the timeline. It may change with the track.
    virtual QWidget* drawer() { return nullptr; }

    /// Work of the stage's own, which Esc stops.
    virtual bool isBusy() const { return false; }
    virtual void stop() {}

signals:
    void trackChanged();
    void pictureChanged();
    void busyChanged();                 ///< Or what its commands can do.
    void cellWanted(boomoo::Cell cell); ///< Should be brought into view.
    void laneWanted(int lane);          ///< Likewise, on the timeline.
    void said(const QString& message);  ///< Shown over the maze for a moment.

protected:
    /// Called while the stage is active, and on becoming so.
    virtual void mazeChanged() {}
    virtual void answerChanged() {}
    virtual void timeChanged() {}

    /// Called on ceasing to be active.
    virtual void rested() {}

    /// For the stage's jobs: says what went wrong, and then calls `workFailed`.
    Job::OnFailure onFailure();
    virtual void workFailed() {}

    void setTrack(TrackPtr track, int step = 0);
    /// Replaces the track by one that begins alike, and lets the clock run on.
    void extendTrack(TrackPtr track);
    void setDiagram(DiagramPtr diagram);
    bool isActive() const { return m_isActive; }
    double time() const { return m_isActive ? m_bench.playback.time() : m_restingStep; }
    int step() const { return m_isActive ? m_bench.playback.step() : m_restingStep; }

    const Workbench& bench() const { return m_bench; }
    QVBoxLayout& column() { return *m_column; }

private:
    const Workbench& m_bench;
    QVBoxLayout* m_column;
    TrackPtr m_track;
    DiagramPtr m_diagram;
    int m_restingStep = 0;
    bool m_isActive = false;
};

} // namespace boomoo::app
