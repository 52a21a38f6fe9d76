#include "puzzles/ghosts/plan_opener.h"

#include "model/words.h"

#include <QFileInfo>

namespace boomoo::app {

PlanOpener::PlanOpener(const Workbench& bench, Host& host, OpenMaze openMaze)
    : m_model(bench.model), m_window(bench.window), m_host(host), m_openMaze(std::move(openMaze)) {
    connect(&m_file, &FileWatch::touched, this, &PlanOpener::reload);
    m_model.on(Change::View, this, [this] {
        if (const QString path = m_model.view().plan ? m_model.view().plan->path : QString();
            path != m_file.path()) {
            m_file.follow(path);
        }
    });
}

void PlanOpener::open(const IncomingText& text) {
    m_job.start([text](const Job::Worker& worker) { return read(text, {.stop = worker.stop}); },
                [this](const PlanPtr& plan) {
                    // A file that is no plan must not take the place of one that is.
                    if (const PlanPtr& shown = m_model.view().plan; !plan->text && shown && shown->text) {
                        m_host.showError(plan->error);
                    } else {
                        show(plan, Mode::Watch);
                    }
                });
}

PlanOpener::PlanPtr PlanOpener::read(const IncomingText& text, const Control& control) {
    const bool isPasted = text.path.isEmpty();
    const system::FileBytes file =
        isPasted ? system::FileBytes{text.pasted.toStdString()} : files::read(text.path);
    OpenedPlan plan{isPasted ? tr("Pasted plan") : QFileInfo(text.path).fileName(), text.path,
                    files::fingerprintOf(file.bytes)};
    if (file.error) {
        plan.error = Words::of(*file.error);
    } else if (PlanText read = readPlan(file.bytes, control); read.error) {
        plan.error = Words::of(plan.name, *read.error);
    } else {
        plan.text = std::move(read);
    }
    return std::make_shared<const OpenedPlan>(std::move(plan));
}

void PlanOpener::reload() {
    m_job.start(
        [path = m_file.path()](const Job::Worker& worker) { return read({path}, {.stop = worker.stop}); },
        [this](const PlanPtr& plan) {
            const PlanPtr shown = m_model.view().plan;
            if (shown && shown->path == plan->path && shown->fingerprint != plan->fingerprint) {
                show(plan, m_model.mode());
            }
        });
}

void PlanOpener::show(const PlanPtr& plan, Mode mode) {
    Document& document = m_model.document();
    const MazePtr selected = document.maze();
    const auto* maze = std::get_if<GhostMaze>(selected.get());
    const int agents = plan->text ? static_cast<int>(plan->text->plan.paths.size()) : 0;
    if (plan->text && !document.isOpen()) {
        m_host.showError(tr("%1 is a plan. Open its maze, map or scenario first.").arg(plan->name));
        askForFileToOpen(m_window, tr("Choose the maze, map or scenario for %1").arg(plan->name),
                         {tr("Mazes, maps and scenarios"), {"txt", "in", "map", "scen"}}, plan->path,
                         [this, agents, plan](const QString& path) { m_openMaze(path, {agents}, plan); });
    } else if (maze == nullptr) {
        m_host.showError(!plan->text ? plan->error
                                     : tr("%1 is a plan for ghosts, and this maze is the cow’s. BooMoo reads "
                                          "plans only for ghost mazes and for Moving AI maps and scenarios.")
                                           .arg(plan->name));
    } else if (plan->text && needsOtherAgents(*maze, *plan->text)) {
        m_openMaze(document.origin().path, {agents, document.origin().inputs.back()}, plan);
    } else {
        if (plan->text && !plan->text->isFleet() && maze->ghosts.empty()) {
            if (CheckedPlan checked = checkPlanText(*maze, *plan->text); !checked.error) {
                document.replace(std::move(checked.maze));
            }
        }
        m_model.setView({.mode = mode, .plan = plan});
    }
}

bool PlanOpener::needsOtherAgents(const GhostMaze& maze, const PlanText& text) const {
    if (m_model.document().isModified()) {
        return false; // The user's own edits stand.
    }
    const Ends wanted = text.isFleet() ? Ends() : text.ends; // A fleet plays on a map without ghosts.
    switch (m_model.document().origin().format) {
    case system::Format::Scenario: return maze.ghosts.size() != wanted.starts.size();
    case system::Format::Map: return endsOf(maze) != wanted;
    case system::Format::Mazes: break;
    }
    return false;
}

} // namespace boomoo::app
