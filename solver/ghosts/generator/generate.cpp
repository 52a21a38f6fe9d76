// Random mazes are made until making way costs a step in one. Hill climbing then makes it hard by small
// changes, each kept only if the solver finds a plan. A given answer is sought by the same hill climbing, and
// if that fails, on a single long corridor.

#include "core/hill_climb.h"
#include "ghosts/generator/snake.h"

#include <algorithm>

namespace boomoo {
namespace {

constexpr int smallestSide = 4;
constexpr Effort usualEffort{300, 20'000'000};
constexpr Effort hardEffort{4000, 50'000'000};
constexpr Effort aimingEffort{3000, 20'000'000};

std::optional<GhostMaze> search(const Recipe& recipe, Budget& budget) {
    Random random(recipe.seed);
    std::optional<Draft> best;
    const int worthwhileSteps = std::max(recipe.width, recipe.height);
    hillClimb(
        best, usualEffort, budget, [&] { return firstDraft(recipe, random, budget); },
        [&](Draft& draft) {
            // A first candidate that took all the effort is the only one, and is solvable by the way it was
            // made.
            const bool isOnlyDraft = !best && budget.work.spent() >= usualEffort.work;
            return isOnlyDraft ? Score() : scoreOf(draft, false, budget);
        },
        [&](Score score) {
            return (score.first > 0 || recipe.ghosts == 1) && score.second >= worthwhileSteps;
        });
    if (best && recipe.hard) {
        hillClimb(
            best, hardEffort, budget, [&] { return nextDraft(*best, random); },
            [&](Draft& draft) { return scoreOf(draft, &draft != &*best, budget); },
            [](Score) { return false; });
    }
    return best ? std::optional(std::move(best->maze)) : std::nullopt;
}

std::optional<Draft> aim(const Recipe& recipe, Budget& budget) {
    Random random(recipe.seed);
    const auto nearness = [&](Draft& draft) -> std::optional<int> {
        const std::optional<Score> score = scoreOf(draft, true, budget);
        return score ? std::optional(-std::abs(score->second - *recipe.answer)) : std::nullopt;
    };
    const auto isExact = [](int near) { return near == 0; };
    std::optional<Draft> best;
    hillClimb(
        best, usualEffort, budget, [&] { return firstDraft(recipe, random, budget); }, nearness, isExact);
    if (best) {
        hillClimb(best, aimingEffort, budget, [&] { return nextDraft(*best, random); }, nearness, isExact);
    }
    const auto miss = [&recipe](const std::optional<Draft>& draft) {
        return draft ? std::abs(draft->plan->steps() - *recipe.answer) : std::numeric_limits<int>::max();
    };
    if (miss(best) > 0) {
        std::optional<Draft> snake = aimOnASnake(recipe, random, budget);
        if (miss(snake) < miss(best)) {
            best = std::move(snake);
        }
    }
    return best;
}

Generated<GhostMaze> generate(const Recipe& recipe, Budget& budget) {
    if (!recipe.answer) {
        return {search(recipe, budget)};
    }
    std::optional<Draft> draft = aim(recipe, budget);
    if (!draft) {
        return {};
    }
    const int steps = draft->plan->steps();
    return {std::move(draft->maze),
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
