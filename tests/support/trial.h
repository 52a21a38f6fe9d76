#pragma once

#include "ghosts/team.h"

#include <boomoo/experimental/ghost_search.h>

namespace boomoo::test {

/// A trial is a maze that is made ready for the solver's methods.
struct Trial {
    explicit Trial(GhostMaze drawn) : maze(std::move(drawn)), instance(maze, budget), team(instance.team()) {}

    /// This returns the steps of legal routes, nothing for no routes, and -1 for illegal ones.
    std::optional<int> stepsOf(const std::optional<std::vector<Route>>& routes) const {
        if (!routes || routes->empty()) {
            return std::nullopt;
        }
        return checkPlan(maze, team.toPlan(*routes)).empty() ? boomoo::stepsOf(*routes) : -1;
    }

    std::optional<int> stepsByPlainSearch() const {
        const auto record = recordSearch(maze, Algorithm::Bidirectional).record;
        return record->result() == SearchRecord::Result::Found ? std::optional(record->plan().steps())
                                                               : std::nullopt;
    }

    GhostMaze maze;
    Budget budget{{.timeLimit = std::chrono::hours(1)}};
    LowerBound bound;
    Instance instance;
    const Team& team;
};

} // namespace boomoo::test
