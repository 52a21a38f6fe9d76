#pragma once

#include "ghosts/team.h"

namespace boomoo {

enum class Method {
    Shape,
    IndependenceDetection,
    Lacam,
    SwapSort,
    Shortcuts,
    NegotiatedCongestion,
    PackedSearch,
    Sat
};

/// An outcome has either routes, or ghosts that have no plan even by themselves.
struct Outcome {
    std::vector<Route> routes;
    std::vector<int> stuck;
    Method decidedBy = Method::IndependenceDetection; ///< This method closed the gap between plan and bound.

    bool meets(int bound) const { return !routes.empty() && stepsOf(routes) <= bound; }
    /// The methods that aim at the bound itself have little chance while the plan is far from it.
    bool isNear(int bound) const { return meets(bound + bound / 2); }
};

/// This callback takes legal routes that are shorter than any before, but not yet proven shortest.
using OnRoutes = std::function<void(const std::vector<Route>&)>;

/// This finds routes with the fewest steps for a team whose goals can all be reached.
Outcome searchShortest(const Team& team, LowerBound& bound, Budget& budget, const OnRoutes& onRoutes = {});

} // namespace boomoo
