#pragma once

#include "stage/stage.h"

#include <QPointer>
#include <QTimer>

#include <array>

class QLabel;

namespace boomoo::app {

class ZoomBar;

/// The canvas shows the stage's exhibit, with whatever the stage paints over it. Zooming and panning end
/// here, and act on the pane that was pointed at last; the rest of the mouse goes to the stage.
class Canvas : public QWidget {
    Q_OBJECT

public:
    enum Pane { TrackPane, DiagramPane };

    explicit Canvas(const Workbench& bench);

    const Stage* stage() const { return m_stage; }
    void setStage(Stage* stage);

    /// Returns the stage's exhibit, framed or not as the user has chosen. There must be a stage.
    Exhibit exhibit() const;
    Exhibit::Areas areas() const;
    /// The diagram's pane has a camera only while there is a diagram.
    Camera camera(Pane pane = TrackPane) const;
    Pane pane() const { return m_pane; }
    bool isFitted() const { return !m_chosenViews[TrackPane] && !m_chosenViews[DiagramPane]; }
    /// Tells whether `frame` would show another view than this one.
    bool canFrame() const;
    /// These give up the user's zoom, and show the whole picture, or close in on the track's focus.
    void showAll();
    void frame();
    void zoom(double factor);
    void pan(QPointF pixels);

    /// Keeps the stage's leader in the middle.
    void setFollowing(bool following);

    /// Returns the cell under the pointer, if the picture is of the maze.
    std::optional<Cell> hoveredCell() const;

    /// The keys point at this place, which is in the diagram if there is one.
    std::optional<QRectF> keyPlace() const { return m_keyPlace; }
    /// Frames a place, and acts as if the mouse were there.
    void pointByKey(Pointer::Kind kind, QRectF place);
    /// A click goes to this function first, and to the stage only if it returns false.
    void setClickFilter(std::function<bool(Pane, Cell)> filter) { m_clickFilter = std::move(filter); }

signals:
    void viewChanged();
    void hoverChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Drag { None, Stage, Undecided, View };

    void fit(bool isFramed);
    /// Puts the stage's widgets at the inset, and the zoom bar in its corner.
    void placeWidgets();
    void pointAt(QPointF position);
    void setView(Pane pane, const Camera& camera);
    /// A picture of another size is shown whole.
    void followBounds();
    void zoomAt(double factor, QPointF anchor);
    void reveal(Cell cell);
    void follow();
    void say(const QString& message);
    void placeToast();
    bool tell(Pointer::Kind kind, QPointF position, Qt::MouseButton button = Qt::NoButton);

    const Workbench& m_bench;
    QPointer<Stage> m_stage;
    std::array<std::optional<Camera>, 2> m_chosenViews; ///< A picture that is fitted to its pane has none.
    Pane m_pane = TrackPane;
    bool m_following = false;
    bool m_isFramed = true;
    std::optional<QPointF> m_pointer;
    std::optional<QRectF> m_keyPlace;
    std::function<bool(Pane, Cell)> m_clickFilter;
    Drag m_drag = Drag::None;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    QPointF m_dragFrom;
    ZoomBar* m_zoomBar;
    QLabel* m_toast;
    QTimer m_toastTimer;
};

} // namespace boomoo::app
