#pragma once

#include "model/file_watch.h"
#include "stage/puzzle_commands.h"

namespace boomoo::app {

/// This class brings another solver's plan to Watch. A Moving AI file is first opened anew with the plan's
/// agents, and a plan's file is read again whenever it changes.
class PlanOpener : public QObject {
    Q_OBJECT

public:
    using PlanPtr = std::shared_ptr<const OpenedPlan>;
    using OpenMaze =
        std::function<void(const QString& path, const system::ScenarioChoice& choice, const PlanPtr& plan)>;

    PlanOpener(const Workbench& bench, Host& host, OpenMaze openMaze);

    void open(const IncomingText& text);

private:
    static PlanPtr read(const IncomingText& text, const Control& control);
    void reload();
    void show(const PlanPtr& plan, Mode mode);
    bool needsOtherAgents(const GhostMaze& maze, const PlanText& text) const;

    ViewModel& m_model;
    QWidget& m_window;
    Host& m_host;
    OpenMaze m_openMaze;
    FileWatch m_file;
    Job m_job{[this](const QString& cause) { m_host.showError(cause); }};
};

} // namespace boomoo::app
