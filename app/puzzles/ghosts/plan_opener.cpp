#include "puzzles/ghosts/plan_opener.h"

#include "model/paths.h"
#include "model/words.h"

#include <QFileInfo>

namespace boomoo::app {

PlanOpener::PlanOpener(const Workbench& bench, Host& host, OpenMaze openMaze)
    : m_bench(bench), m_host(host), m_openMaze(std::move(openMaze)) {
    connect(&m_file, &FileWatch::touched, this, &PlanOpener::reload);
    // Queued, so that the window has its stage for the new document.
    connect(
        &bench.document, &Document::loaded, this,
        [this] {
            if (!m_awaited.isEmpty() && std::exchange(m_awaited, {}) == m_bench.document.origin().path) {
                show();
            }
        },
        Qt::QueuedConnection);
}

void PlanOpener::open(const Offer& offer) {
    m_file.follow(offer.path);
    m_stage.clear();
    m_job.start([offer](const Job::Worker& worker) { return read(offer, {.stop = worker.stop}); },
                [this](Reading reading) {
                    m_reading = std::move(reading);
                    findMaze();
                });
}

PlanOpener::Reading PlanOpener::read(const Offer& offer, const Control& control) {
    const bool isPasted = offer.path.isEmpty();
    const QString name = isPasted ? tr("Pasted plan") : QFileInfo(offer.path).fileName();
    const system::FileBytes file =
        isPasted ? system::FileBytes{offer.pasted.toStdString()} : files::read(offer.path);
    if (file.error) {
        return {{name, Words::of(*file.error)}};
    }
    const auto text = std::make_shared<const PlanText>(readPlan(file.bytes, control));
    return {text->error ? OpenedPlan{name, Words::of(name, *text->error)} : OpenedPlan{name, {}, text},
            files::fingerprintOf(file.bytes)};
}

void PlanOpener::reload() {
    const auto isShown = [this] { return m_stage && m_stage->isReviewing(); };
    if (isShown()) {
        m_job.start(
            [path = m_file.path()](const Job::Worker& worker) { return read({path}, {.stop = worker.stop}); },
            [this, isShown](Reading reading) {
                if (isShown() && reading.fingerprint != m_reading.fingerprint) {
                    m_reading = std::move(reading);
                    findMaze();
                }
            });
    }
}

void PlanOpener::findMaze() {
    const Document& document = m_bench.document;
    const auto* maze = std::get_if<GhostMaze>(document.maze().get());
    if (m_reading.plan.text && !document.isOpen()) {
        m_host.showError(tr("%1 is a plan. Open its maze, map or scenario first.").arg(m_reading.plan.name));
        askForFileToOpen(m_bench.window,
                         tr("Choose the maze, map or scenario for %1").arg(m_reading.plan.name),
                         {tr("Mazes, maps and scenarios"), {"txt", "in", "map", "scen"}}, m_file.path(),
                         [this](const QString& path) { openMaze(path, {}); });
    } else if (m_reading.plan.text && maze != nullptr && needsOtherAgents(*maze)) {
        openMaze(document.origin().path, document.origin().inputs.back());
    } else {
        show();
    }
}

bool PlanOpener::needsOtherAgents(const GhostMaze& maze) const {
    const PlanText& text = *m_reading.plan.text;
    if (m_bench.document.isModified()) {
        return false; // The user's own edits stand.
    }
    switch (m_bench.document.origin().format) {
    case system::Format::Scenario: return maze.ghosts.size() != text.starts.size();
    case system::Format::Map:
        return !std::ranges::equal(maze.ghosts, text.starts, std::equal_to(), &Ghost::start) ||
               !std::ranges::equal(maze.ghosts, text.goals, std::equal_to(), &Ghost::goal);
    case system::Format::Mazes: break;
    }
    return false;
}

void PlanOpener::openMaze(const QString& path, const std::filesystem::path& map) {
    m_awaited = absolutePath(path);
    m_openMaze(path, {static_cast<int>(m_reading.plan.text->starts.size()), map}, m_reading.plan.text);
}

void PlanOpener::show() {
    const OpenedPlan& plan = m_reading.plan;
    const MazePtr selected = m_bench.document.maze();
    const auto* maze = std::get_if<GhostMaze>(selected.get());
    if (maze == nullptr) {
        m_host.showError(!plan.text ? plan.error
                                    : tr("%1 is a plan for ghosts, and this maze is the cow’s. BooMoo reads "
                                         "plans only for ghost mazes and for Moving AI maps and scenarios.")
                                          .arg(plan.name));
        return;
    }
    if (plan.text && maze->ghosts.empty()) {
        if (CheckedPlan checked = checkPlanText(*maze, *plan.text); !checked.error) {
            m_bench.document.replace(std::move(checked.maze));
        }
    }
    if (!m_stage) { // A plan that has only changed on disk does not take the user out of another mode.
        m_stage = &dynamic_cast<GhostWatch&>(m_host.enter(Mode::Watch));
    }
    m_stage->review(plan);
}

} // namespace boomoo::app
