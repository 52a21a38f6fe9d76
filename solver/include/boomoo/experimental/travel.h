#pragma once

// Experimental: this header may change in any release.

#include <iterator>

namespace boomoo {

/// This sums up what one ghost does in a plan.
struct Travel {
    int moves = 0;
    int arrival = 0; ///< The ghost makes its last move in this step.

    friend bool operator==(Travel, Travel) = default;
};

/// `path` holds the ghost's place at each time.
template <typename Places>
Travel travelOf(const Places& path) {
    Travel travel;
    for (int step = 1; step < std::ssize(path); ++step) {
        if (path[step] != path[step - 1]) {
            travel = {travel.moves + 1, step};
        }
    }
    return travel;
}

} // namespace boomoo
