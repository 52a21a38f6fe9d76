#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace boomoo {

/// What a generator is asked for. The same recipe gives the same maze on every platform.
struct Recipe {
    int width = 0;
    int height = 0;
    int ghosts = 0;
    std::uint64_t seed = 1;
    bool hard = false;
};

/// A maze, or why the recipe gives none.
template <typename Kind>
struct Generated {
    std::optional<Kind> maze;
    std::string error;
};

} // namespace boomoo
