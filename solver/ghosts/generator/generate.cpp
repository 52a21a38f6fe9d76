// Random mazes are made until making way costs a step in one. Hill climbing then makes it hard by small
// changes, each kept only if the solver finds a plan. A given answer is sought by the same hill climbing, and
// if that fails, on a single long corridor.

#include "core/hill_climb.h"
#include "ghosts/generator/long_corridor.h"

#include <algorithm>

namespace boomoo {
namespace {

constexpr int smallestSide = 4;
constexpr Effort usualEffort{300, 20'000'000};
constexpr Effort hardEffort{4000, 50'000'000};
constexpr Effort aimingEffort{3000, 20'000'000};

std::optional<GhostMaze> search(const Recipe& recipe, Budget& budget) {
    Random random(recipe.seed);
    std::optional<GhostCandidate> best;
    const int worthwhileSteps = std::max(recipe.width, recipe.height);
    hillClimb(
        best, usualEffort, budget, [&] { return firstCandidate(recipe, random, budget); },
        [&](GhostCandidate& candidate) {
            // A first candidate that took all the effort is the only one, and is solvable by the way it was
            // made.
            const bool isOnlyCandidate = !best && budget.work.spent() >= usualEffort.work;
            return isOnlyCandidate ? Score() : scoreOf(candidate, false, budget);
        },
        [&](Score score) {
            return (score.first > 0 || recipe.ghosts == 1) && score.second >= worthwhileSteps;
        });
    if (best && recipe.hard) {
        hillClimb(
            best, hardEffort, budget, [&] { return nextCandidate(*best, random); },
            [&](GhostCandidate& candidate) { return scoreOf(candidate, &candidate != &*best, budget); },
            [](Score) { return false; });
    }
    return best ? std::optional(std::move(best->maze)) : std::nullopt;
}

std::optional<GhostCandidate> aim(const Recipe& recipe, Budget& budget) {
    Random random(recipe.seed);
    const auto nearness = [&](GhostCandidate& candidate) -> std::optional<int> {
        const std::optional<Score> score = scoreOf(candidate, true, budget);
        return score ? std::optional(-std::abs(score->second - *recipe.answer)) : std::nullopt;
    };
    const auto isExact = [](int near) { return near == 0; };
    std::optional<GhostCandidate> best;
    hillClimb(
        best, usualEffort, budget, [&] { return firstCandidate(recipe, random, budget); }, nearness, isExact);
    if (best) {
        hillClimb(
            best, aimingEffort, budget, [&] { return nextCandidate(*best, random); }, nearness, isExact);
    }
    const auto miss = [&recipe](const std::optional<GhostCandidate>& candidate) {
        return candidate ? std::abs(candidate->plan->steps() - *recipe.answer)
                         : std::numeric_limits<int>::max();
    };
    if (miss(best) > 0) {
        std::optional<GhostCandidate> corridor = aimOnALongCorridor(recipe, random, budget);
        if (miss(corridor) < miss(best)) {
            best = std::move(corridor);
        }
    }
    return best;
}

Generated<GhostMaze> generate(const Recipe& recipe, Budget& budget) {
    if (!recipe.answer) {
        return {search(recipe, budget)};
    }
    std::optional<GhostCandidate> candidate = aim(recipe, budget);
    if (!candidate) {
        return {};
    }
    const int steps = candidate->plan->steps();
    return {std::move(candidate->maze),
            {},
            steps == recipe.answer ? Fact() : Fact{Fact::Id::NearestAnswer, {*recipe.answer, steps}}};
}

} // namespace

Generated<GhostMaze> generateGhosts(const Recipe& recipe, const Control& control) {
    if (std::min(recipe.width, recipe.height) < smallestSide ||
        std::max(recipe.width, recipe.height) > GhostMaze::maxSide) {
        return {.refusal = {Fact::Id::RecipeGhostSides, {smallestSide, GhostMaze::maxSide}}};
    }
    if (recipe.ghosts < 1 || recipe.ghosts > GhostMaze::maxGhosts) {
        return {.refusal = {Fact::Id::RecipeGhostCount, {GhostMaze::maxGhosts}}};
    }
    if (recipe.answer && (*recipe.answer < 0 || *recipe.answer > mostStepsToAimAt)) {
        return {.refusal = {Fact::Id::RecipeAnswer, {0, mostStepsToAimAt}}};
    }
    Budget budget(control);
    Generated<GhostMaze> result;
    if (const Reason limit = budget.run([&] { result = generate(recipe, budget); }); limit != Reason::None) {
        return {.refusal = limitFact(limit, control)};
    }
    if (!result.maze) {
        return {.refusal = {Fact::Id::NoRoomForGhosts, {recipe.ghosts, recipe.width, recipe.height}}};
    }
    return result;
}

} // namespace boomoo
