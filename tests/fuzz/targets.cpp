#include "fuzz/targets.h"

#include "model/recovery_file.h"

#include <boomoo/experimental/mapf.h>

#include <stdexcept>

namespace boomoo::test {
namespace {

void require(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

bool isRefusal(const std::optional<Diagnostic>& error) {
    require(!error || (error->fact && !error->message.empty() && error->line >= 0 && error->column >= 0),
            "a refusal has no cause or place");
    return error.has_value();
}

/// The content tells the puzzle, so the two puzzles' targets differ only in the corpus that they start from.
bool mazes(std::string_view bytes) {
    const ReadResult first = readMazes(bytes);
    if (isRefusal(first.error)) {
        return false;
    }
    const ReadResult second = readMazes(writeMazes(first.mazes));
    require(second.mazes == first.mazes && second.notes.empty(), "mazes do not read back");
    return true;
}

bool map(std::string_view bytes) {
    const ReadResult first = readMazes(bytes);
    if (isRefusal(first.error) || !std::holds_alternative<GhostMaze>(first.mazes.front())) {
        return false;
    }
    const GhostMaze bare{std::get<GhostMaze>(first.mazes.front()).grid, {}};
    require(readMazes(writeMap(bare.grid)).mazes == std::vector<Maze>{bare}, "a map does not read back");
    return true;
}

bool scenarioFile(std::string_view bytes) {
    const auto findMap = [](const std::string&) {
        return readMap("type octile\nheight 3\nwidth 6\nmap\n......\n.@@.@.\n......\n").grid;
    };
    const ReadResult first = readScenario(bytes, 0, findMap);
    if (isRefusal(first.error)) {
        return false;
    }
    const std::string text = writeScenario(std::get<GhostMaze>(first.mazes.front()), "a.map");
    require(readScenario(text, 0, findMap).mazes == first.mazes, "a scenario does not read back");
    return true;
}

bool plan(std::string_view bytes) {
    const PlanText first = readPlan(bytes);
    if (isRefusal(first.error)) {
        return false;
    }
    require(readPlan(writePlan(first.plan)).plan == first.plan, "a plan does not read back");
    const GhostMaze walledIn{Grid(1, 1), std::vector<Ghost>(first.plan.paths.size())};
    require(!checkPlan(walledIn, first.plan).empty(), "a plan through walls passes");
    require(checkPlanText({Grid(1, 1), {}}, first).error.has_value(), "a plan starts in a wall");
    return true;
}

bool recovery(std::string_view bytes) {
    const auto first = app::decodeRecovery(bytes);
    if (!std::holds_alternative<app::UnsavedWork>(first)) {
        return false;
    }
    const auto& [origin, selected, drawn, typed] = std::get<app::UnsavedWork>(first);
    const auto second = std::get<app::UnsavedWork>(
        app::decodeRecovery(app::encodeRecovery(origin, selected, writeMazes(drawn), typed)));
    require(second.mazes == drawn && second.selected == selected && second.typedTexts == typed &&
                second.origin.path == origin.path,
            "work does not read back");
    return true;
}

} // namespace

const std::array<FuzzTarget, 6> fuzzTargets{{{"ghosts", mazes},
                                             {"cow", mazes},
                                             {"map", map},
                                             {"scenario", scenarioFile},
                                             {"plan", plan},
                                             {"recovery", recovery}}};

} // namespace boomoo::test
