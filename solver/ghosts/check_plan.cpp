#include "core/phrases.h"

#include <boomoo/ghosts.h>

#include <algorithm>
#include <cstdlib>

namespace boomoo {
namespace {

using Kind = PlanFault::Kind;

void checkGhost(const GhostMaze& maze, const Plan& plan, int index, int step,
                std::vector<PlanFault>& faults) {
    const Ghost& ghost = maze.ghosts[index];
    const Cell here = plan.paths[index][step];
    const Cell before = plan.paths[index][std::max(step - 1, 0)];
    const auto add = [&](Kind kind, std::vector<Cell> cells, const std::string& words) {
        faults.push_back(
            {kind, step, {index}, std::move(cells), std::string("Ghost ") + ghost.letter + words});
    };
    if (step == 0 && here != ghost.start) {
        add(Kind::WrongStart, {here}, " begins at " + placeOf(here) + ", which is not its start.");
    }
    if (!maze.grid.isFloor(here) && (step == 0 || here != before)) {
        add(Kind::Wall, {here},
            (maze.grid.contains(here) ? " walks into the wall at " : " walks off the map, to ") +
                placeOf(here) + ".");
    }
    if (std::llabs(0LL + here.row - before.row) + std::llabs(0LL + here.column - before.column) > 1) {
        add(Kind::Jump, {before, here}, " jumps from " + placeOf(before) + " to " + placeOf(here) + ".");
    }
    if (step == plan.steps() && here != ghost.goal) {
        add(Kind::Unfinished, {here}, " ends at " + placeOf(here) + ", which is not its goal.");
    }
}

void checkPair(const GhostMaze& maze, const Plan& plan, int first, int second, int step,
               std::vector<PlanFault>& faults) {
    const Path& a = plan.paths[first];
    const Path& b = plan.paths[second];
    const auto add = [&](Kind kind, std::vector<Cell> cells, const std::string& words) {
        const std::string both =
            std::string("Ghosts ") + maze.ghosts[first].letter + " and " + maze.ghosts[second].letter;
        faults.push_back({kind, step, {first, second}, std::move(cells), both + words});
    };
    if (a[step] == b[step]) {
        add(Kind::SharedCell, {a[step]}, " meet at " + placeOf(a[step]) + ".");
    } else if (step > 0 && a[step] == b[step - 1] && b[step] == a[step - 1]) {
        add(Kind::Swap, {a[step], b[step]}, " trade places.");
    }
}

} // namespace

std::vector<PlanFault> checkPlan(const GhostMaze& maze, const Plan& plan) {
    const int ghosts = static_cast<int>(maze.ghosts.size());
    if (std::ssize(plan.paths) != ghosts) {
        return {{.message = "The plan moves " + counted(std::ssize(plan.paths), "ghost") +
                            ", but the maze has " + std::to_string(ghosts) + "."}};
    }
    const auto isWhole = [&](const Path& path) {
        return !path.empty() && std::ssize(path) == plan.steps() + 1;
    };
    if (!std::ranges::all_of(plan.paths, isWhole)) {
        return {{.message = "The plan does not place every ghost at every step."}};
    }
    std::vector<PlanFault> faults;
    for (int step = 0; step <= plan.steps() && faults.size() < maxPlanFaults; ++step) {
        for (int ghost = 0; ghost < ghosts; ++ghost) {
            checkGhost(maze, plan, ghost, step, faults);
            for (int other = ghost + 1; other < ghosts; ++other) {
                checkPair(maze, plan, ghost, other, step, faults);
            }
        }
    }
    faults.resize(std::min(faults.size(), maxPlanFaults));
    return faults;
}

} // namespace boomoo
