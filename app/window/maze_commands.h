#pragma once

#include "window/files/opener.h"

namespace boomoo::app {

/// Carries out the actions that work on whole mazes: copy, paste, add, reorder, resize, turn, clear and
/// generate.
class MazeCommands : public QObject {
    Q_OBJECT

public:
    MazeCommands(const Workbench& bench, Workspace& workspace, Opener& opener);

private:
    void connectList(Opener& opener);
    void connectShapes();
    void reshape(const std::function<Sketch(const Sketch&)>& change);
    void refresh();

    const Workbench& m_bench;
    Document& m_document;
    Workspace& m_workspace;
};

} // namespace boomoo::app
