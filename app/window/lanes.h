#pragma once

#include "stage/stage.h"

#include <QAbstractScrollArea>

namespace boomoo::app {

/// This widget shows a track's lanes over a ruler of steps, with the playhead. Dragging scrubs; many lanes
/// scroll. For a track without lanes, and while presenting, it is only a slim scrubber.
class Lanes : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Lanes(const Workbench& bench);

    void setTrack(TrackPtr track);
    bool isSlim() const { return m_laneCount == 0; }

    /// Scrolls until a lane is in view.
    void showLane(int lane);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

    /// Returns where a step lies in the viewport.
    double xOf(double step) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF lanesRect() const;
    int laneHeight() const;
    void fitScrollBar();
    double timeAt(double x) const;
    void paintScrubber(QPainter& painter) const;
    void paintRuler(QPainter& painter) const;
    void paintFaultSteps(QPainter& painter) const;

    const Workbench& m_bench;
    TrackPtr m_track;
    int m_laneCount = 0;
};

} // namespace boomoo::app
