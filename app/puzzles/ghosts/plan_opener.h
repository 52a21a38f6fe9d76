#pragma once

#include "model/file_watch.h"
#include "puzzles/ghosts/watch/ghost_watch.h"
#include "stage/puzzle_commands.h"

#include <boomoo/experimental/mapf.h>

#include <QPointer>

namespace boomoo::app {

/// Brings another solver's plan to Watch. A Moving AI file is first opened anew with the plan's agents, and a
/// plan's file is read again whenever it changes.
class PlanOpener : public QObject {
    Q_OBJECT

public:
    using OpenMaze = std::function<void(const QString& path, const system::ScenarioChoice& choice,
                                        const std::shared_ptr<const PlanText>& plan)>;

    PlanOpener(const Workbench& bench, Host& host, OpenMaze openMaze);

    void open(const Offer& offer);

private:
    struct Reading {
        OpenedPlan plan;
        QByteArray fingerprint;
    };

    static Reading read(const Offer& offer, const Control& control);
    void reload();
    void findMaze();
    bool needsOtherAgents(const GhostMaze& maze) const;
    void openMaze(const QString& path, const std::filesystem::path& map);
    void show();

    const Workbench& m_bench;
    Host& m_host;
    OpenMaze m_openMaze;
    Reading m_reading;
    QString m_awaited; ///< The file that is being opened for the plan.
    QPointer<GhostWatch> m_stage;
    FileWatch m_file;
    Job m_job{[this](const QString& cause) { m_host.showError(cause); }};
};

} // namespace boomoo::app
