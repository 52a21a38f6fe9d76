#include "puzzles/ghosts/ghost_formats.h"

#include "formats/movingai_map.h"
#include "formats/plan_text.h"
#include "formats/scenario.h"
#include "puzzles/ghosts/ghost_answer.h"

#include <QDir>
#include <QRegularExpression>

namespace boomoo::app {
namespace {

bool hasPlan(const Maze& maze, const AnswerPtr& answer) {
    return std::holds_alternative<GhostMaze>(maze) && answer && ghostAnswer(answer)->solution.plan;
}

std::vector<FileToWrite> planFile(const Maze& /*maze*/, const AnswerPtr& answer, const QString& path) {
    return {{path, writePlan(*ghostAnswer(answer)->solution.plan)}};
}

/// A scenario has no way to say that a start or a goal is missing.
bool hasWholeGhosts(const Maze& maze, const AnswerPtr& /*answer*/) {
    const auto* ghosts = std::get_if<GhostMaze>(&maze);
    return ghosts != nullptr &&
           std::ranges::all_of(ghosts->ghosts, [](const Ghost& ghost) { return ghost.start && ghost.goal; });
}

std::vector<FileToWrite> scenarioFiles(const Maze& maze, const AnswerPtr& /*answer*/, const QString& path) {
    const QFileInfo chosen(path);
    // Other tools split a scenario's lines at any white space.
    const QString mapName = chosen.completeBaseName().replace(QRegularExpression(R"([\s\\])"), "_") + ".map";
    const QString scenarioPath =
        chosen.suffix() == "map" ? chosen.dir().filePath(chosen.completeBaseName() + ".scen") : path;
    return {{scenarioPath, scenario::write(std::get<GhostMaze>(maze), mapName.toStdString())},
            {chosen.dir().filePath(mapName), movingai_map::write(gridOf(maze))}};
}

} // namespace

std::vector<ExportFormat> ghostFormats() {
    return {{"exportPlan", GhostAnswer::tr("Export &the plan…"), "plan", hasPlan, planFile},
            {"exportScenario", GhostAnswer::tr("Export as &Moving AI files…"), "scen", hasWholeGhosts,
             scenarioFiles}};
}

} // namespace boomoo::app
