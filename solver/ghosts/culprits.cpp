// Leaving a ghost out never makes a plan longer. So if some pair forces the cost, that is a smallest group;
// and otherwise, a ghost that can be left out once can stay out, and one pass over the ghosts ends with a
// group from which none can go.

#include "ghosts/culprits.h"

#include "ghosts/portfolio.h"

namespace boomoo {
namespace {

constexpr std::uint64_t workPerTrial = 8'000'000;
constexpr std::uint64_t workInAll = 40'000'000;

} // namespace

void narrowDown(const Team& team, int steps, Culprits& culprits, Budget& budget) {
    const Turn turn(budget.work, workInAll);
    // The result is empty if the work ran out first.
    const auto forces = [&](const std::vector<int>& ghosts) -> std::optional<bool> {
        Outcome outcome;
        LowerBound bound;
        const bool isProven = turn.left() > 0 && budget.work.within(workPerTrial, [&] {
            outcome = searchShortest(team.only(ghosts), bound, budget);
        });
        return isProven ? std::optional(stepsOf(outcome.routes) >= steps) : std::nullopt;
    };
    const std::vector<int> original = culprits.ghosts;
    for (std::size_t second = 1; second < original.size() && original.size() > 2; ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            if (const std::vector pair{original[first], original[second]}; forces(pair).value_or(false)) {
                culprits = {pair, true};
                return;
            }
        }
    }
    bool isMinimal = true;
    for (std::size_t index = 0; index < original.size() && culprits.ghosts.size() > 2; ++index) {
        std::vector<int> others = culprits.ghosts;
        std::erase(others, original[index]);
        const std::optional<bool> verdict = forces(others);
        isMinimal = isMinimal && verdict.has_value();
        if (verdict.value_or(false)) {
            culprits.ghosts = std::move(others);
        }
    }
    culprits.isMinimal = isMinimal;
}

} // namespace boomoo
