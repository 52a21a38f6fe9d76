#pragma once

#include "stage/puzzle_commands.h"

namespace boomoo::app {

/// The files of path-finding research: opens scenarios and plans, and exports a maze or its plan as such.
class GhostCommands : public PuzzleCommands {
    Q_OBJECT

public:
    GhostCommands(const Workbench& bench, Host& host);

    QList<QAction*> importActions() const override { return {m_openPlan}; }
    QList<QAction*> exportActions() const override { return {m_exportPlan, m_exportScenario}; }

    /// Takes a scenario, once the user has said how many of its agents to open.
    bool takeOver(const QString& path, const system::FileError& refusal) override;

private:
    /// Null unless a ghost maze is selected.
    const GhostMaze* maze() const;
    void askForAgents(const QString& path, int agents);
    void openScenario(const QString& path, int agents);
    void openPlan();
    void exportPlan();
    void exportScenario();
    void refresh();

    const Workbench& m_bench;
    Host& m_host;
    QAction* m_openPlan;
    QAction* m_exportPlan;
    QAction* m_exportScenario;
};

} // namespace boomoo::app
