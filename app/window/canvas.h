#pragma once

#include "stage/stage.h"

#include <QPointer>
#include <QTimer>

#include <array>

class QLabel;

namespace boomoo::app {

/// The canvas shows the stage's exhibit, with whatever the stage paints over it. Zooming and panning end
/// here, and act on the pane that was pointed at last; the rest of the mouse goes to the stage.
class Canvas : public QWidget {
    Q_OBJECT

public:
    enum Pane { TrackPane, DiagramPane };

    explicit Canvas(const Workbench& bench);

    const Stage* stage() const { return m_stage; }
    void setStage(Stage* stage);

    /// The diagram's pane has a camera only while there is a diagram.
    Camera camera(Pane pane = TrackPane) const;
    Pane pane() const { return m_pane; }
    bool isFitted() const { return !m_chosenViews[TrackPane] && !m_chosenViews[DiagramPane]; }
    void fit();
    void zoom(double factor);
    void pan(QPointF pixels);

    /// Keeps the stage's leader in the middle.
    void setFollowing(bool following);

    /// Shows the track's inset beside it, as an export does.
    void setShowsInset(bool shows);

    /// Returns the cell under the pointer, if the picture is of the maze.
    std::optional<Cell> hoveredCell() const;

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

    /// The area is empty if no inset is shown.
    QRectF insetArea() const;
    Exhibit::Areas areas() const;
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
    bool m_showsInset = false;
    std::optional<QPointF> m_pointer;
    Drag m_drag = Drag::None;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    QPointF m_dragFrom;
    QLabel* m_toast;
    QTimer m_toastTimer;
};

} // namespace boomoo::app
