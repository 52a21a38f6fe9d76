#pragma once

#include "kit/controls.h"
#include "model/settings.h"
#include "window/workspace.h"

namespace boomoo::app {

/// This class carries out the actions that depend on the mode or change the view: the modes, undo, solving,
/// zoom and looks.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    ViewCommands(const Workbench& bench, Workspace& workspace);

signals:
    void themeChosen();
    void languageChosen();

private:
    void connectModes();
    void connectZoom();
    void connectLooks();
    /// Makes the actions a choice of one, which the setting remembers.
    void connectChoice(const settings::Number& setting,
                       std::initializer_list<std::pair<int, QAction*>> choices,
                       void (ViewCommands::*chosen)());
    void connectWork();
    /// Returns what Undo and Redo act on, or null for the document.
    QUndoStack* stageHistory() const;
    void refresh();

    const Workbench& m_bench;
    const Actions& m_actions;
    Workspace& m_workspace;
};

} // namespace boomoo::app
