#include "judge/ghost_rules.h"

#include "judge/joint_space.h"

#include <queue>

#include <algorithm>

namespace boomoo {
namespace {

struct RuleVisit {
    int steps = -1;
    int moves = 0; ///< No way of this many steps has fewer moves.
    int parent = 0;
};

Fact::Id disputeOf(Mistake mistake) {
    switch (mistake) {
    case Mistake::ForbidsFollowing: return Fact::Id::MoveFollows;
    case Mistake::ForbidsWaiting: return Fact::Id::MoveWaits;
    case Mistake::StaysAtGoal: return Fact::Id::MoveLeavesGoal;
    default: return Fact::Id::MoveTogether;
    }
}

} // namespace

std::optional<Plan> searchUnder(Mistake mistake, const GhostMaze& maze, Budget& budget) {
    JointSpace space(maze, mistake, budget);
    std::pmr::vector<RuleVisit> visits(space.size(), &budget.memory);
    std::queue<int> queue({space.start()});
    visits[space.start()].steps = 0;
    for (; !queue.empty() && queue.front() != space.goal(); queue.pop()) {
        const RuleVisit here = visits[queue.front()];
        for (const auto [state, movers] : space.stepsFrom(queue.front(), budget)) {
            RuleVisit& there = visits[state];
            if (there.steps < 0) {
                queue.push(state);
            }
            if (there.steps < 0 || (there.steps > here.steps && there.moves > here.moves + movers)) {
                there = {here.steps + 1, here.moves + movers, queue.front()};
            }
        }
    }
    if (queue.empty()) {
        return std::nullopt;
    }
    Plan plan{std::vector(maze.ghosts.size(), Path(visits[space.goal()].steps + 1))};
    for (int state = space.goal(), step = plan.steps(); step >= 0; state = visits[state].parent, --step) {
        for (int ghost = 0; ghost < std::ssize(plan.paths); ++ghost) {
            plan.paths[ghost][step] = space.cellOf(state, ghost);
        }
    }
    return plan;
}

int twoWayByStates(const GhostMaze& maze, int order, Budget& budget) {
    JointSpace space(maze, Mistake::None, budget, order);
    std::array steps{std::vector(space.size(), -1), std::vector(space.size(), -1)};
    std::array queues{std::queue<int>({space.start()}), std::queue<int>({space.goal()})};
    steps[0][space.start()] = 0;
    steps[1][space.goal()] = 0;
    for (int side = 0; !queues[side].empty(); queues[side].pop(), side = 1 - side) {
        const int depth = steps[side][queues[side].front()] + 1;
        for (const JointSpace::Step step : space.stepsFrom(queues[side].front(), budget)) {
            if (steps[1 - side][step.state] >= 0) {
                return depth + steps[1 - side][step.state];
            }
            if (steps[side][step.state] < 0) {
                steps[side][step.state] = depth;
                queues[side].push(step.state);
            }
        }
    }
    return noPlan;
}

int aStarClosingEarly(const GhostMaze& maze, int order, Budget& budget) {
    JointSpace space(maze, Mistake::None, budget, order);
    std::vector steps(space.size(), -1);
    // An entry holds the least steps in all, a key that puts the latest first, and the state.
    using Entry = std::array<int, 3>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    heap.push({0, 0, space.start()});
    steps[space.start()] = 0;
    for (int pushes = 0; !heap.empty() && heap.top()[2] != space.goal();) {
        const int from = heap.top()[2];
        heap.pop();
        for (const JointSpace::Step step : space.stepsFrom(from, budget)) {
            if (steps[step.state] < 0) {
                steps[step.state] = steps[from] + 1;
                ++pushes;
                heap.push({steps[step.state] + space.estimate(step.state), -pushes, step.state});
            }
        }
    }
    return steps[space.goal()];
}

std::optional<Plan> planUnder(const WrongRule& rule, const GhostMaze& maze, const Control& control) {
    std::optional<Plan> plan;
    if (JointSpace::fits(maze)) {
        Budget budget(control);
        budget.run([&] { plan = searchUnder(rule.mistake, maze, budget); });
    }
    return plan;
}

std::vector<Dispute> forbiddenSteps(const WrongRule& rule, const GhostMaze& maze, const Plan& plan) {
    const auto placesAt = [&plan](int step) {
        std::vector<Cell> places(plan.paths.size());
        std::ranges::transform(plan.paths, places.begin(), [step](const Path& path) { return path[step]; });
        return places;
    };
    std::vector<Dispute> disputes;
    for (int step = 1; step <= plan.steps(); ++step) {
        const int ghost =
            forbiddenGhost(rule.mistake, placesAt(step - 1), placesAt(step), placesAt(plan.steps()));
        if (ghost >= 0) {
            disputes.push_back(
                {step,
                 {disputeOf(rule.mistake), {}, {plan.paths[ghost][step]}, {maze.ghosts[ghost].letter}}});
        }
    }
    return disputes;
}

} // namespace boomoo
