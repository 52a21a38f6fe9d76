#pragma once

#include "modes/draw/draw_stage.h"
#include "window/files/opener.h"

namespace boomoo::app {

/// This class carries out the actions that work on whole mazes, or on Draw's selection: copy, paste, add,
/// reorder, resize, turn, clear and generate.
class MazeCommands : public QObject {
    Q_OBJECT

public:
    MazeCommands(const Workbench& bench, Workspace& workspace, Opener& opener, Notices& notices);

private:
    void connectClipboard(Opener& opener);
    void connectList();
    void connectShapes();
    /// Returns null unless Draw is showing and has cells selected.
    Selection* selection() const;
    void paste(Opener& opener);
    /// Changes the selection, or else the whole maze.
    void reshape(const std::function<Sketch(const Sketch&)>& change);
    void refresh();

    const Workbench& m_bench;
    ViewModel& m_model;
    Workspace& m_workspace;
    Notices& m_notices;
};

} // namespace boomoo::app
