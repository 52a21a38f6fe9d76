#pragma once

#include "window/canvas.h"

namespace boomoo::app {

/// This class lets keys do what the mouse does in the table of states or the graph of boards. Where there is
/// neither, the keys point at the maze.
class KeyPointer : public QObject {
public:
    KeyPointer(const Workbench& bench, Canvas& canvas);

private:
    void move(Cell direction);
    void refresh();

    const Workbench& m_bench;
    Canvas& m_canvas;
};

} // namespace boomoo::app
