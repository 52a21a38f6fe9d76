#pragma once

#include "render/exhibit.h"
#include "stage/workbench.h"

#include <QWidget>

class QVBoxLayout;

namespace boomoo::app {

/// This event tells a stage what the mouse does on the canvas.
struct Pointer {
    enum class Kind {
        Press,
        Move,
        Release,
        Click, ///< A press that the stage did not take has ended without dragging the view.
        Leave,
    };

    Kind kind;
    QPointF point; ///< The point is in maze units, and may lie outside the maze.
    Qt::MouseButton button = Qt::NoButton;
    double pieceSize = 1; ///< A piece is this many cells wide, which is more than one on a large maze.

    Cell cell() const { return cellAt(point); }

    /// Returns the index of the piece that is drawn under the pointer, or -1.
    int pieceAmong(std::span<const QPointF> centres) const;
    int pieceAmong(std::span<const Cell> cells) const;
};

/// A stage is one mode of one puzzle. The widget is the panel beside the maze; the window also asks it what
/// to paint and to play, and hands it the mouse and the keys. Its actions make up the Tools menu. Except in
/// Draw and Judge, an edit replaces the stage.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(const Workbench& bench);

    /// Returns the least height, so that the stage's lists shrink before the panel as a whole has to scroll.
    int heightForWidth(int width) const override;

    /// Returns a width that the panel should have at least, for a font of 13 pixels. It may change with the
    /// track.
    virtual int wantedWidth() const { return 0; }

    /// Returns the view that the stage was opened with.
    const View& view() const { return m_view; }

    /// Returns what the timeline plays, or null.
    const TrackPtr& track() const { return m_track; }
    /// Returns what the canvas shows: the track or else the maze standing still, and the diagram if there is
    /// one.
    Exhibit exhibit() const;

    /// Returns a maze from outside the document that is shown instead of the selected one, or null.
    virtual MazePtr guestMaze() const { return nullptr; }
    MazePtr shownMaze() const { return guestMaze() ? guestMaze() : m_bench.document().maze(); }
    virtual const Puzzle& shownPuzzle() const { return m_bench.puzzle(); }

    /// Tells whether the story belongs above the picture even while the panel shows.
    virtual bool explainsInPicture() const { return false; }

    /// Tells whether the stage marks something that may lie outside the track's focus.
    virtual bool needsWholePicture() const { return false; }

    /// Stages take turns on the one clock. Each finds it as it left it.
    void setActive(bool active);
    /// Tells the active stage of a change that it outlasts.
    void follow(Changes changes);

    /// Paints what lies over the track's background.
    virtual void paint(Scene& scene) const;

    /// Handles the mouse over the maze. Returning true for a press takes the drag, which would otherwise move
    /// the view.
    virtual bool pointer(const Pointer& /*event*/) { return false; }
    /// Handles the mouse over the diagram, in the diagram's units.
    virtual void diagramPointer(const Pointer& /*event*/) {}

    /// Returns whether the stage takes a pasted text for itself.
    virtual bool takePasted(const QString& /*text*/) { return false; }

    /// Tells whether a key belongs to this stage, even if it is also a shortcut of the window.
    virtual bool wantsKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void key(QKeyEvent& /*event*/) {}

    /// The canvas calls this when it shows another part of the picture.
    virtual void cameraChanged(const Camera& /*camera*/) {}

    /// Tells the status bar what moves through a cell at this moment, if anything.
    virtual QString describe(Cell /*cell*/) const { return {}; }

    /// Says in a line what is happening at this moment.
    virtual QString story() const { return exhibit().caption(step()); }

    /// Returns the point that the camera can follow.
    virtual std::optional<QPointF> leader() const { return std::nullopt; }

    /// Returns what Undo and Redo act on, or null for the document.
    virtual QUndoStack* history() { return nullptr; }

    /// Returns a widget to show under the maze in place of the timeline. It may change with the track.
    virtual QWidget* drawer() { return nullptr; }

    /// These return widgets for the canvas to put over the track's inset and under it, or null. The stage
    /// owns them. The one under the inset tells the story.
    virtual QWidget* overInset() const { return nullptr; }
    virtual QWidget* underInset() const { return nullptr; }
    /// Returns an action that needs a button while the panel is away for presenting, or null.
    virtual QAction* mainAction() const { return nullptr; }
    /// Tells whether work of the stage's own is running. Esc stops it.
    virtual bool isBusy() const { return false; }
    virtual void stop() {}

signals:
    void trackChanged();
    void pictureChanged();
    /// Work of the stage's own has begun or ended, or its actions can do something else.
    void busyChanged();
    /// The stage wants a cell to be brought into view.
    void cellWanted(boomoo::Cell cell);
    /// The stage wants a lane of the timeline to be brought into view.
    void laneWanted(int lane);
    /// The message is shown over the maze for a moment.
    void said(const QString& message);

protected:
    // These are called while the stage is active, and when it becomes active.
    virtual void mazeChanged() {}
    virtual void answerChanged() {}
    virtual void timeChanged() {}

    virtual void deactivated() {}

    /// Returns a handler for the stage's jobs, which calls `workFailed` and says what went wrong.
    Job::OnFailure onFailure();
    virtual void workFailed() {}

    void setTrack(TrackPtr track, int step = 0);
    /// Replaces the track by one that begins alike, and lets the clock run on.
    void extendTrack(TrackPtr track);
    void setDiagram(DiagramPtr diagram);

    bool isActive() const { return m_isActive; }
    double time() const { return m_isActive ? m_bench.playback.time() : m_stepWhenLeft; }
    int step() const { return m_isActive ? m_bench.playback.step() : m_stepWhenLeft; }

    const Workbench& bench() const { return m_bench; }
    QVBoxLayout& column() { return *m_column; }

private:
    /// Goes to the view's step, once the work that makes the track is over.
    void goToFirstStep();

    const Workbench& m_bench;
    View m_view;
    QVBoxLayout* m_column;
    TrackPtr m_track;
    DiagramPtr m_diagram;
    int m_stepWhenLeft = 0;
    bool m_isActive = false;
};

} // namespace boomoo::app
