// The solver is a portfolio of algorithms. The floor's shape tells whether there is a plan. Then nearly every
// maze ends with independence detection. No single algorithm does well on the rest. So a `Planner` looks for
// shorter plans while a `Prover` raises the lower bound, each on a thread of its own, until the two meet.
//
// They work in rounds, each twice as long as the last, and hear of each other's results only between rounds.
// Rounds are measured in work, never in time, so the same maze always gives the same plan.

#include "ghosts/portfolio.h"

#include "core/race.h"
#include "ghosts/joint_search.h"
#include "ghosts/planner.h"
#include "ghosts/prover.h"
#include "ghosts/stuck.h"

namespace boomoo {
namespace {

constexpr std::uint64_t firstTry = 100'000;
constexpr std::uint64_t firstTurn = 800'000;
constexpr int fewNodes = 256;
constexpr int fewGhosts = 8;

/// Running out of memory ends only this one try.
void tryWithinMemory(const std::function<void()>& method) {
    try {
        method();
    } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): the prover reports it, if it fails too.
    }
}

Outcome searchInRounds(const Team& team, Planner& planner, LowerBound& bound, Budget& budget) {
    Budget ofProver = budget.forAnotherThread();
    Prover prover(team, bound, ofProver);
    for (std::uint64_t work = firstTurn;; work *= 2) {
        const Outcome known = planner.best();
        const std::uint64_t allowed = budget.work.left();
        const std::uint64_t plannerBefore = budget.work.spent();
        const std::uint64_t proverBefore = ofProver.work.spent();
        const auto plan = [&, steps = bound.steps()] {
            tryWithinMemory([&] { planner.takeTurn(steps, work); });
            return planner.best().meets(steps);
        };
        const auto prove = [&] {
            bool isProven = false;
            ofProver.work.within(allowed, [&] { isProven = prover.takeTurn(known, work); });
            return isProven;
        };
        const std::optional<std::size_t> winner =
            race(std::array{Racer{budget, plan}, Racer{ofProver, prove}});
        if (winner || planner.best().meets(bound.steps())) {
            return winner == 1U ? prover.best() : planner.best();
        }
        // With no method left that can prove anything, the search goes on only while the plan improves.
        if (prover.exhaustion() && stepsOf(planner.best().routes) == stepsOf(known.routes)) {
            std::rethrow_exception(prover.exhaustion());
        }
        // A round costs the caller as much as the busier of the two has spent.
        const std::uint64_t planned = budget.work.spent() - plannerBefore;
        budget.work.spend(std::max(ofProver.work.spent() - proverBefore, planned) - planned);
    }
}

} // namespace

Outcome searchShortest(const Team& team, LowerBound& bound, Budget& budget, const OnRoutes& onRoutes) {
    if (Stuck stuck = findStuck(team, budget); !stuck.ghosts.empty()) {
        return {{}, std::move(stuck.ghosts), Method::Shape};
    }
    IndependenceDetection groups(team, bound, budget);
    Planner planner(team, budget, onRoutes);
    // A crowd gets its first plan soonest from LaCAM. A small search that is sure to end needs nothing else.
    if (team.size() > fewGhosts) {
        tryWithinMemory([&] { planner.tryQuickly(bound.steps(), firstTry / 2); });
    }
    Outcome outcome = planner.best();
    if (!outcome.meets(bound.steps())) {
        const bool isSure = hasSureSearch(team) && team.graph.size() <= fewNodes;
        // On a packed floor, A* is slower than the prover's search of all states.
        const std::uint64_t work = isSure ? UINT64_MAX : PackedSearch::fits(team) ? firstTry / 64 : firstTry;
        tryWithinMemory([&] { budget.work.within(work, [&] { outcome = {groups.solve()}; }); });
    }
    return outcome.meets(bound.steps()) ? outcome : searchInRounds(team, planner, bound, budget);
}

} // namespace boomoo
