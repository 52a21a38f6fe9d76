#pragma once

#include "kit/controls.h"
#include "window/workspace.h"

namespace boomoo::app {

/// The window's actions that depend on the mode or change the view: the modes, undo, solving, zoom and looks.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    ViewCommands(const Workbench& bench, Workspace& workspace);

signals:
    void themeChosen();

private:
    void addModes();
    void addZoom();
    void addLooks();
    void addWork();
    QAction*
    add(const ActionSpec& spec, const Callback& run, std::function<bool()> isPossible = [] { return true; });
    QUndoStack* stageHistory() const;
    void refresh();

    const Workbench& m_bench;
    Workspace& m_workspace;
    QList<QAction*> m_modes;
    /// These need an open document, and what their function says.
    std::vector<std::pair<QAction*, std::function<bool()>>> m_conditional;
};

} // namespace boomoo::app
