
#include <boomoo/ghosts.h>

#include <algorithm>
#include <cstdlib>

namespace boomoo {
namespace {

using Id = Fact::Id;

PlanFault faultOf(PlanFault::Kind kind, int step, std::vector<int> ghosts, const Fact& fact) {
    return {kind, step, std::move(ghosts), fact.cells, inEnglish(fact), fact};
}

void checkGhost(const GhostMaze& maze, const Plan& plan, int index, int step,
                std::vector<PlanFault>& faults) {
    const Ghost& ghost = maze.ghosts[index];
    const Cell here = plan.paths[index][step];
    const Cell before = plan.paths[index][std::max(step - 1, 0)];
    const auto add = [&](PlanFault::Kind kind, Id id, std::vector<Cell> cells) {
        faults.push_back(faultOf(kind, step, {index}, {id, {}, std::move(cells), {ghost.letter}}));
    };
    if (step == 0 && here != ghost.start) {
        add(PlanFault::Kind::WrongStart, Id::PlanWrongStart, {here});
    }
    if (!maze.grid.isFloor(here) && (step == 0 || here != before)) {
        add(PlanFault::Kind::Wall, maze.grid.contains(here) ? Id::PlanIntoWall : Id::PlanOffTheMap, {here});
    }
    if (std::llabs(0LL + here.row - before.row) + std::llabs(0LL + here.column - before.column) > 1) {
        add(PlanFault::Kind::Jump, Id::PlanJump, {before, here});
    }
    if (step == plan.steps() && here != ghost.goal) {
        add(PlanFault::Kind::Unfinished, Id::PlanNotHome, {here});
    }
}

void checkPair(const GhostMaze& maze, const Plan& plan, int first, int second, int step,
               std::vector<PlanFault>& faults) {
    const Path& a = plan.paths[first];
    const Path& b = plan.paths[second];
    const auto add = [&](PlanFault::Kind kind, Id id, std::vector<Cell> cells) {
        const std::string letters{maze.ghosts[first].letter, maze.ghosts[second].letter};
        faults.push_back(faultOf(kind, step, {first, second}, {id, {}, std::move(cells), letters}));
    };
    if (a[step] == b[step]) {
        add(PlanFault::Kind::SharedCell, Id::PlanMeeting, {a[step]});
    } else if (step > 0 && a[step] == b[step - 1] && b[step] == a[step - 1]) {
        add(PlanFault::Kind::Swap, Id::PlanSwap, {a[step], b[step]});
    }
}

} // namespace

std::vector<PlanFault> checkPlan(const GhostMaze& maze, const Plan& plan) {
    const int ghosts = static_cast<int>(maze.ghosts.size());
    if (std::ssize(plan.paths) != ghosts) {
        return {faultOf(PlanFault::Kind::Malformed, 0, {},
                        {Id::PlanGhostCount, {std::ssize(plan.paths), ghosts}})};
    }
    const auto isWhole = [&](const Path& path) {
        return !path.empty() && std::ssize(path) == plan.steps() + 1;
    };
    if (!std::ranges::all_of(plan.paths, isWhole)) {
        return {faultOf(PlanFault::Kind::Malformed, 0, {}, {Id::PlanRagged})};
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
