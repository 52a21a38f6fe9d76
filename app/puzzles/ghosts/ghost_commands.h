#pragma once

#include "puzzles/ghosts/plan_opener.h"
#include "stage/puzzle_commands.h"

namespace boomoo::app {

/// These commands handle the files of path-finding research. They open scenarios and plans, and export a maze
/// or its plan in those formats.
class GhostCommands : public PuzzleCommands {
    Q_OBJECT

public:
    GhostCommands(const Workbench& bench, Host& host);

    QList<QAction*> importActions() const override { return {m_openPlan}; }
    QList<QAction*> exportActions() const override { return {m_exportPlan, m_exportScenario}; }

    /// Opens a plan or a scenario. For a scenario it asks how many agents to open, and where a missing map
    /// is.
    bool takeOver(const IncomingText& text, const Fact& refusal) override;

private:
    /// Returns the selected maze, or null if it is not a ghost maze.
    const GhostMaze* maze() const;
    void askForAgents(const QString& path, int agents);
    void askForMap(const QString& path, const QString& mapName);
    /// A bare map gets the ghosts of the plan, if there is one.
    void openMaze(const QString& path, const system::ScenarioChoice& choice,
                  const PlanOpener::PlanPtr& plan = {});
    void openPlan();
    void exportPlan();
    void exportScenario();
    void refresh();

    const Workbench& m_bench;
    Host& m_host;
    /// The number of agents last asked for is used again once a missing map has been found.
    int m_agents = 0;
    PlanOpener m_plans{m_bench, m_host, std::bind_front(&GhostCommands::openMaze, this)};
    QAction* m_openPlan;
    QAction* m_exportPlan;
    QAction* m_exportScenario;
};

} // namespace boomoo::app
