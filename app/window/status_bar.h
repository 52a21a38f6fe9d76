#pragma once

#include "kit/fitting_label.h"
#include "window/canvas.h"

#include <QStatusBar>

namespace boomoo::app {

/// The status bar gives the maze's size, what is under the pointer, and whether the contest's rules are kept.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const Workbench& bench, const Canvas& canvas);

private:
    void refresh();
    QString describe(Cell cell);

    const Workbench& m_bench;
    const Canvas& m_canvas;
    FittingLabel* m_text;
    MazePtr m_sketched;
    Sketch m_sketch;
};

} // namespace boomoo::app
