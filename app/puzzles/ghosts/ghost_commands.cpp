#include "puzzles/ghosts/ghost_commands.h"

#include "kit/form_dialog.h"
#include "puzzles/ghosts/watch/ghost_watch.h"

#include <boomoo/experimental/mapf.h>

#include <QDir>
#include <QRegularExpression>
#include <QTimer>

namespace boomoo::app {
namespace {

std::vector<FileToWrite> scenarioFiles(const GhostMaze& maze, const QString& path) {
    const QFileInfo chosen(path);
    // Other tools split a scenario's lines at any white space.
    const QString mapName = chosen.completeBaseName().replace(QRegularExpression(R"([\s\\])"), "_") + ".map";
    const QString scenarioPath =
        chosen.suffix() == "map" ? chosen.dir().filePath(chosen.completeBaseName() + ".scen") : path;
    return {{scenarioPath, writeScenario(maze, mapName.toStdString())},
            {chosen.dir().filePath(mapName), writeMap(maze.grid)}};
}

} // namespace

GhostCommands::GhostCommands(const Workbench& bench, Host& host)
    : m_bench(bench),
      m_host(host),
      m_openPlan(makeAction(
          &bench.window,
          {"openPlan", tr("Open a &plan for this maze…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_O}})),
      m_exportPlan(makeAction(&bench.window, {"exportPlan", tr("Export &the plan…")})),
      m_exportScenario(makeAction(&bench.window, {"exportScenario", tr("Export as &Moving AI files…")})) {
    whenTriggered(m_openPlan, this, [this] { openPlan(); });
    whenTriggered(m_exportPlan, this, [this] { exportPlan(); });
    whenTriggered(m_exportScenario, this, [this] { exportScenario(); });
    connect(&bench.answers, &Answers::selectedChanged, this, &GhostCommands::refresh);
    refresh();
}

bool GhostCommands::takeOver(const QString& path, const system::FileError& refusal) {
    const std::optional<int> agents = system::scenarioAgents(refusal);
    if (agents > 1) {
        // Queued, so that at start-up the window comes up before the question.
        QTimer::singleShot(0, this, [=, this] { askForAgents(path, *agents); });
    } else if (agents) {
        openScenario(path, *agents);
    }
    return agents.has_value();
}

const GhostMaze* GhostCommands::maze() const {
    return std::get_if<GhostMaze>(m_bench.document.maze().get());
}

void GhostCommands::askForAgents(const QString& path, int agents) {
    constexpr int usualOfMany = 8;
    const int most = std::min(agents, GhostMaze::maxGhosts);
    auto* dialog = new FormDialog(m_bench.window, tr("Open a scenario"), tr("Open"));
    dialog->form().addRow(
        makeParagraph(tr("%1 lists %Ln agent(s). BooMoo opens the first ones as ghosts, and a maze holds at "
                         "most %2. How many do you want?",
                         nullptr, agents)
                          .arg(QFileInfo(path).fileName(), QString::number(GhostMaze::maxGhosts))));
    const NumberField* field =
        dialog->addNumber("ghosts", tr("&Ghosts"), 1, most, agents == most ? agents : usualOfMany);
    connect(dialog, &QDialog::accepted, this, [this, path, field] { openScenario(path, field->number()); });
    dialog->open();
}

void GhostCommands::openScenario(const QString& path, int agents) {
    m_host.openWith(path, [agents](const std::filesystem::path& file, const system::FileBytes& bytes) {
        return system::parseScenario(file, bytes, agents);
    });
}

void GhostCommands::openPlan() {
    askForFileToOpen(
        m_bench.window, tr("Open a plan"), {tr("Plans"), {"plan", "txt"}}, m_bench.document.origin().path,
        [this](const QString& path) {
            if (m_openPlan->isEnabled()) { // The file may have been reloaded while the dialog was open.
                dynamic_cast<GhostWatch&>(m_host.enter(Mode::Watch)).openPlan(path);
            }
        });
}

void GhostCommands::exportPlan() {
    m_host.exportFiles({tr("Plans"), {"plan", "txt"}},
                       [answer = ghostAnswer(m_bench.answers.selected())](const QString& path) {
                           return std::vector<FileToWrite>{{path, writePlan(*answer->solution.plan)}};
                       });
}

void GhostCommands::exportScenario() {
    m_host.exportFiles({tr("Moving AI scenarios"), {"scen"}},
                       [maze = ghostMaze(m_bench.document.maze())](const QString& path) {
                           return scenarioFiles(*maze, path);
                       });
}

void GhostCommands::refresh() {
    const auto answer = ghostAnswer(m_bench.answers.selected());
    const auto isWhole = [](const Ghost& ghost) { return ghost.start && ghost.goal; };
    m_openPlan->setEnabled(maze() != nullptr && unfinishedParts(*maze()).empty());
    m_exportPlan->setEnabled(answer && answer->solution.plan);
    // A scenario has no way to say that a start or a goal is missing.
    m_exportScenario->setEnabled(maze() != nullptr && std::ranges::all_of(maze()->ghosts, isWhole));
}

} // namespace boomoo::app
