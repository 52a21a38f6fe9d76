#pragma once

#include <boomoo/cow.h>
#include <boomoo/ghosts.h>

namespace boomoo {

/// What a generator is asked for. The same recipe gives the same maze on every platform.
struct Recipe {
    int width = 0;
    int height = 0;
    int ghosts = 0;
    std::uint64_t seed = 1;
    bool hard = false; ///< Looks, with bounded work, for a maze where passing costs many steps or the nearest
                       ///< win is far.
    /// In place of `hard`: the steps or the winning boards to aim at, with a bounded effort.
    std::optional<int> answer = {};
};

inline constexpr int mostWinningBoards = 6996;
inline constexpr int mostStepsToAimAt = 1'000'000;

inline constexpr Recipe usualGhostRecipe{16, 16, 3};
inline constexpr Recipe usualCowRecipe{11, 11};

/// A maze, or why the recipe gives none.
template <typename Kind>
struct Generated {
    std::optional<Kind> maze;
    Fact refusal;
    Fact note; ///< If the maze only comes near the answer that was aimed at.
};

/// A solvable maze that keeps every contest rule that the recipe allows, and in which the ghosts have to make
/// way for each other wherever such a one is found.
Generated<GhostMaze> generateGhosts(const Recipe& recipe, const Control& control = {});

/// A maze with a wall border in which the cow can win, unless the answer aimed at is 0. The recipe must be
/// square.
Generated<CowMaze> generateCow(const Recipe& recipe, const Control& control = {});

} // namespace boomoo
