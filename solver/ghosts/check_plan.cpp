#include <boomoo/experimental/faults.h>

#include <algorithm>
#include <climits>
#include <cstdlib>

namespace boomoo {
namespace {

using Id = Fact::Id;
using FaultKind = PlanFault::Kind;

struct AgentMove {
    Cell to;
    Cell from;
    int agent = 0;

    friend auto operator<=>(const AgentMove&, const AgentMove&) = default;
};

void checkMove(const Grid& grid, const Ends& ends, const AgentMove& move, int step, bool isLast,
               std::vector<BriefFault>& faults) {
    const auto [to, from, agent] = move;
    const auto addIf = [&](bool isFault, FaultKind kind) {
        if (isFault) {
            faults.push_back({step, move.agent, -1, kind});
        }
    };
    addIf(step == 0 && to != ends.starts[agent], FaultKind::WrongStart);
    addIf(!grid.isFloor(to) && (step == 0 || to != from), FaultKind::Wall);
    addIf(std::llabs(0LL + to.row - from.row) + std::llabs(0LL + to.column - from.column) > 1,
          FaultKind::Jump);
    addIf(isLast && to != ends.goals[agent], FaultKind::Unfinished);
}

/// The moves must be sorted, which brings those to one cell together.
void checkPairs(std::span<const AgentMove> moves, int step, std::vector<BriefFault>& faults) {
    const std::ptrdiff_t mostPartners = std::ssize(moves) <= GhostMaze::maxGhosts ? std::ssize(moves) : 1;
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        const auto pairWith = [&](auto first, FaultKind kind, const auto& clashes) {
            for (auto other = first; other != moves.end() && other - first < mostPartners && clashes(*other);
                 ++other) {
                faults.push_back(
                    {step, std::min(move->agent, other->agent), std::max(move->agent, other->agent), kind});
            }
        };
        pairWith(move + 1, FaultKind::SharedCell,
                 [&](const AgentMove& other) { return other.to == move->to; });
        if (move->from < move->to) {
            pairWith(
                std::ranges::lower_bound(moves, AgentMove{move->from, move->to}), FaultKind::Swap,
                [&](const AgentMove& other) { return other.to == move->from && other.from == move->to; });
        }
    }
}

/// A fault has one id for ghosts, and one for numbered agents.
std::pair<Id, Id> idsOf(FaultKind kind, bool isOnMap) {
    switch (kind) {
    case FaultKind::WrongStart: return {Id::PlanWrongStart, Id::FleetWrongStart};
    case FaultKind::Wall:
        return isOnMap ? std::pair(Id::PlanIntoWall, Id::FleetIntoWall)
                       : std::pair(Id::PlanOffTheMap, Id::FleetOffTheMap);
    case FaultKind::Jump: return {Id::PlanJump, Id::FleetJump};
    case FaultKind::SharedCell: return {Id::PlanMeeting, Id::FleetMeeting};
    case FaultKind::Swap: return {Id::PlanSwap, Id::FleetSwap};
    default: return {Id::PlanNotHome, Id::FleetNotHome};
    }
}

std::vector<PlanFault> malformed(const Fact& fact) {
    return {{.message = inEnglish(fact), .fact = fact}};
}

} // namespace

Ends endsOf(const GhostMaze& maze) {
    constexpr Cell nowhere{INT_MIN, INT_MIN};
    Ends ends;
    for (const Ghost& ghost : maze.ghosts) {
        ends.starts.push_back(ghost.start.value_or(nowhere));
        ends.goals.push_back(ghost.goal.value_or(nowhere));
    }
    return ends;
}

std::vector<BriefFault> findFaults(const Grid& grid, const Ends& ends, const Plan& plan,
                                   const std::stop_token& stop, std::size_t enough) {
    std::vector<BriefFault> faults;
    std::vector<AgentMove> moves(plan.paths.size());
    for (int step = 0; step <= plan.steps() && faults.size() < enough && !stop.stop_requested(); ++step) {
        const std::ptrdiff_t earlier = std::ssize(faults);
        for (int agent = 0; agent < std::ssize(moves); ++agent) {
            moves[agent] = {plan.paths[agent][step], plan.paths[agent][std::max(step - 1, 0)], agent};
            checkMove(grid, ends, moves[agent], step, step == plan.steps(), faults);
        }
        std::ranges::sort(moves);
        checkPairs(moves, step, faults);
        std::sort(faults.begin() + earlier, faults.end());
    }
    return faults;
}

PlanFault describeFault(const BriefFault& fault, const GhostMaze& maze, const Plan& plan) {
    const Path& path = plan.paths[fault.agent];
    const auto [forGhosts, forAgents] = idsOf(fault.kind, maze.grid.contains(path[fault.step]));
    Fact fact{.id = maze.ghosts.empty() ? forAgents : forGhosts, .cells = {path[fault.step]}};
    if (fault.kind == FaultKind::Jump) {
        fact.cells.insert(fact.cells.begin(), path[fault.step - 1]);
    } else if (fault.kind == FaultKind::Swap) {
        fact.cells.push_back(path[fault.step - 1]);
    }
    std::vector<int> agents{fault.agent};
    if (fault.other >= 0) {
        agents.push_back(fault.other);
    }
    for (const int agent : agents) {
        if (maze.ghosts.empty()) {
            fact.numbers.push_back(agent);
        } else {
            fact.text += maze.ghosts[agent].letter;
        }
    }
    return {fault.kind, fault.step, std::move(agents), fact.cells, inEnglish(fact), fact};
}

std::vector<PlanFault> checkPlan(const GhostMaze& maze, const Plan& plan) {
    if (plan.paths.size() != maze.ghosts.size()) {
        return malformed({Id::PlanGhostCount, {std::ssize(plan.paths), std::ssize(maze.ghosts)}});
    }
    const auto isWhole = [&](const Path& path) {
        return !path.empty() && std::ssize(path) == plan.steps() + 1;
    };
    if (!std::ranges::all_of(plan.paths, isWhole)) {
        return malformed({Id::PlanRagged});
    }
    const std::vector<BriefFault> brief = findFaults(maze.grid, endsOf(maze), plan, {}, maxPlanFaults);
    std::vector<PlanFault> faults(std::min(brief.size(), maxPlanFaults));
    for (std::size_t index = 0; index < faults.size(); ++index) {
        faults[index] = describeFault(brief[index], maze, plan);
    }
    return faults;
}

} // namespace boomoo
