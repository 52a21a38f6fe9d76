#include "puzzles/ghosts/ghost_commands.h"

#include "kit/form_dialog.h"
#include "model/paths.h"
#include "puzzles/ghosts/ghost_answer.h"
#include "system/scenario_files.h"

#include <boomoo/experimental/mapf.h>

#include <QFileInfo>
#include <QTimer>

namespace boomoo::app {

GhostCommands::GhostCommands(const Workbench& bench, Host& host)
    : m_bench(bench),
      m_host(host),
      m_openPlan(makeAction(&bench.window,
                            {"openPlan", tr("Open a &plan…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_O}})),
      m_exportPlan(makeAction(&bench.window, {"exportPlan", tr("Export the p&lan…")})),
      m_exportScenario(makeAction(&bench.window, {"exportScenario", tr("Export as &Moving AI files…")})) {
    whenTriggered(m_openPlan, this, [this] { openPlan(); });
    whenTriggered(m_exportPlan, this, [this] { exportPlan(); });
    whenTriggered(m_exportScenario, this, [this] { exportScenario(); });
    bench.model.on(Change::Answer, this, [this] { refresh(); });
}

bool GhostCommands::takeOver(const IncomingText& text, const Fact& refusal) {
    if (refusal.id == Fact::Id::IsPlan) {
        m_plans.open(text);
        return true;
    }
    if (refusal.id == Fact::Id::MapMissing || refusal.id == Fact::Id::WrongMap) {
        askForMap(text.path, QString::fromStdString(refusal.text));
        return false; // The error is shown too, and stays if the user gives up.
    }
    if (refusal.id != Fact::Id::IsScenario || text.path.isEmpty()) {
        return false;
    }
    if (const auto agents = static_cast<int>(refusal.numbers.front()); agents > 1) {
        askForAgents(text.path, agents);
    } else {
        openMaze(text.path, {agents});
    }
    return true;
}

const GhostMaze* GhostCommands::maze() const {
    return std::get_if<GhostMaze>(m_bench.document().maze().get());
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
    connect(dialog, &QDialog::accepted, this, [this, path, field] { openMaze(path, {field->number()}); });
    dialog->open();
}

void GhostCommands::askForMap(const QString& path, const QString& mapName) {
    askForFileToOpen(m_bench.window, tr("Where is the map “%1”?").arg(mapName),
                     {tr("Moving AI maps"), {"map"}}, path,
                     [this, path](const QString& map) { openMaze(path, {m_agents, toDiskPath(map)}); });
}

void GhostCommands::openMaze(const QString& path, const system::ScenarioChoice& choice,
                             const PlanOpener::PlanPtr& plan) {
    m_agents = choice.agents;
    const auto parse = [choice, plan](const std::filesystem::path& file, const system::FileBytes& bytes,
                                      const Control& control) {
        system::LoadedMazes loaded = system::parseAny(file, bytes, choice, control);
        if (plan && !plan->text->isFleet() && loaded.format == system::Format::Map) {
            auto& map = std::get<GhostMaze>(loaded.content.mazes.front());
            map.ghosts = checkPlanText(map, *plan->text, control).maze.ghosts;
        }
        return loaded;
    };
    m_host.openWith(path, parse, plan ? std::optional(View{.plan = plan}) : std::nullopt);
}

void GhostCommands::openPlan() {
    askForFileToOpen(m_bench.window, tr("Open a plan"), {tr("Plans"), {"plan", "txt"}},
                     m_bench.document().origin().path, [this](const QString& path) { m_plans.open({path}); });
}

void GhostCommands::exportPlan() {
    m_host.exportFiles({tr("Plans"), {"plan", "txt"}},
                       [answer = ghostAnswer(m_bench.answers.selected())](const QString& path) {
                           return std::vector<FileToWrite>{{path, writePlan(*answer->solution.plan)}};
                       });
}

void GhostCommands::exportScenario() {
    m_host.exportFiles({tr("Moving AI scenarios"), {"scen"}},
                       [maze = ghostMaze(m_bench.document().maze())](const QString& path) {
                           std::vector<FileToWrite> files;
                           for (auto& [file, bytes] : system::scenarioFiles(*maze, toDiskPath(path))) {
                               files.push_back({fromDiskPath(file), std::move(bytes)});
                           }
                           return files;
                       });
}

void GhostCommands::refresh() {
    const auto answer = ghostAnswer(m_bench.answers.selected());
    const auto isWhole = [](const Ghost& ghost) { return ghost.start && ghost.goal; };
    m_openPlan->setEnabled(maze() != nullptr || !m_bench.document().isOpen());
    for (QAction* action : {m_exportPlan, m_exportScenario}) {
        action->setVisible(maze() != nullptr);
    }
    m_exportPlan->setEnabled(answer && answer->solution.plan);
    // A scenario has no way to say that a start or a goal is missing.
    m_exportScenario->setEnabled(maze() != nullptr && std::ranges::all_of(maze()->ghosts, isWhole));
}

} // namespace boomoo::app
