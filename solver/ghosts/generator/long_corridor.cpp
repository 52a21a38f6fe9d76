// The longest answers come from one corridor with a fork at each end. A fork lets only the two ghosts nearest
// to it trade places, so three that must reverse their order walk the corridor three times. Two ghosts get
// one fork, and walk it twice. Sliding the starts and goals along the corridor gives the answers below that.

#include "ghosts/generator/long_corridor.h"

#include "core/carving.h"
#include "core/hill_climb.h"

#include <algorithm>

namespace boomoo {
namespace {

constexpr Effort carvingEffort{60'000, 6'000'000};
constexpr Effort slidingEffort{500, 60'000'000};

/// This holds a corridor, and the cells that make forks of its ends.
struct LongCorridor {
    Grid grid;
    Path path;
};

/// This carves the cell that makes a fork of one end of the path. It shortens the path until there is room
/// for it.
bool addFork(LongCorridor& corridor) {
    for (Path& path = corridor.path; path.size() > 4; path.pop_back()) {
        for (const Cell direction : directions) {
            if (const Cell prong = path[path.size() - 2] + direction; canCarve(corridor.grid, prong)) {
                corridor.grid.setFloor(prong, true);
                return true;
            }
        }
        corridor.grid.setFloor(path.back(), false);
    }
    return false;
}

/// This cuts one end off, and lets it grow again for as long as it can, mostly straight on.
LongCorridor regrown(LongCorridor corridor, std::size_t length, Random& random, Budget& budget) {
    Path& path = corridor.path;
    if (random.percent(50)) {
        std::ranges::reverse(path);
    }
    for (int cut = random.below(1 + random.below(static_cast<int>(path.size()))); cut > 0; --cut) {
        corridor.grid.setFloor(path.back(), false);
        path.pop_back();
    }
    budget.work.spend(path.size() / 8 + corridor.grid.width() * corridor.grid.height() / 256);
    std::vector<Cell> ways(directions.begin(), directions.end());
    while (path.size() < length) {
        budget.work.spend();
        if (random.percent(25)) {
            random.shuffle(ways);
        }
        const auto way =
            std::ranges::find_if(ways, [&](Cell one) { return canCarve(corridor.grid, path.back() + one); });
        if (way == ways.end()) {
            break;
        }
        std::iter_swap(way, ways.begin());
        path.push_back(path.back() + ways.front());
        corridor.grid.setFloor(path.back(), true);
    }
    return corridor;
}

/// The last end of the corridor has the first fork.
std::optional<LongCorridor> carveLongCorridor(const Recipe& recipe, int forks, std::size_t length,
                                              Random& random, Budget& budget) {
    const auto forked = [forks](LongCorridor corridor) -> std::optional<LongCorridor> {
        for (int fork = 0; fork < forks; ++fork) {
            std::ranges::reverse(corridor.path);
            if (!addFork(corridor)) {
                return std::nullopt;
            }
        }
        return corridor;
    };
    std::optional<LongCorridor> best = LongCorridor{Grid(recipe.width, recipe.height), {{1, 1}}};
    best->grid.setFloor({1, 1}, true);
    hillClimb(
        best, carvingEffort, budget,
        [&] { return std::optional(regrown(*best, length + 4, random, budget)); },
        [&](const LongCorridor& corridor) {
            return std::optional(forked(corridor).value_or(LongCorridor()).path.size());
        },
        [length](std::size_t cells) { return cells >= length; });
    return forked(*best);
}

/// This holds each start, and then each goal, as a place on the path.
struct Placing {
    std::vector<int> places;
    GhostCandidate candidate;
};

std::optional<Placing> placed(const LongCorridor& corridor, std::vector<int> places) {
    std::vector<int> sorted = places;
    std::ranges::sort(sorted);
    if (sorted.front() < 0 || sorted.back() >= std::ssize(corridor.path) ||
        std::ranges::adjacent_find(sorted) != sorted.end()) {
        return std::nullopt;
    }
    GhostMaze maze{corridor.grid, {}};
    const std::size_t ghosts = places.size() / 2;
    for (std::size_t ghost = 0; ghost < ghosts; ++ghost) {
        maze.ghosts.push_back({static_cast<char>('a' + ghost), corridor.path[places[ghost]],
                               corridor.path[places[ghosts + ghost]]});
    }
    return Placing{std::move(places), {std::move(maze)}};
}

/// This slides one piece, all starts or all goals by up to `reach`, or lets two goals change places.
std::vector<int> slid(std::vector<int> places, int reach, Random& random) {
    const int ghosts = static_cast<int>(places.size()) / 2;
    const int piece = random.below(2 * ghosts);
    const int shift = random.between(1, reach) * (random.percent(50) ? 1 : -1);
    if (random.percent(10)) {
        std::swap(places[ghosts + piece % ghosts], places[ghosts + random.below(ghosts)]);
    } else if (random.percent(50)) {
        places[piece] += shift;
    } else {
        for (int& place : std::span(places).subspan(piece < ghosts ? 0 : ghosts, ghosts)) {
            place += shift;
        }
    }
    return places;
}

} // namespace

std::optional<GhostCandidate> aimOnALongCorridor(const Recipe& recipe, Random& random, Budget& budget) {
    const int ghosts = recipe.ghosts;
    const int wanted = *recipe.answer;
    // The ghosts keep their order if the answer is small, or if there are more of them than can pass each
    // other at a fork.
    const bool isShort = wanted < 4 * ghosts && wanted > 0;
    const int trips = isShort || ghosts > 3 ? 1 : ghosts;
    const int length = isShort ? ghosts * (wanted + 1) : wanted / trips + 4 * ghosts;
    const std::optional<LongCorridor> corridor = carveLongCorridor(recipe, trips - 1, length, random, budget);
    if (!corridor) {
        return std::nullopt;
    }
    const int last = static_cast<int>(corridor->path.size()) - 1;
    std::vector<int> places(2 * ghosts);
    for (int ghost = 0; ghost < ghosts; ++ghost) {
        places[ghost] = isShort ? ghost * (wanted + 1) : ghost;
        const std::array goals{last - ghosts + 1 + ghost, 2 * ghosts - 1 - ghost, last - ghost};
        places[ghosts + ghost] = isShort ? places[ghost] + wanted : goals[trips - 1];
    }
    std::optional<Placing> best = placed(*corridor, places);
    const auto nearness = [&](Placing& placing) -> std::optional<int> {
        const std::optional<Score> score = scoreOf(placing.candidate, true, budget);
        return score ? std::optional(-std::abs(score->second - wanted)) : std::nullopt;
    };
    if (!best || !nearness(*best)) {
        return std::nullopt;
    }
    const auto vary = [&] {
        const int miss = std::abs(best->candidate.plan->steps() - wanted);
        return placed(*corridor, slid(best->places, std::min(miss, last), random));
    };
    hillClimb(best, slidingEffort, budget, vary, nearness, [](int near) { return near == 0; });
    return std::move(best->candidate);
}

} // namespace boomoo
