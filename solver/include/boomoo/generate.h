#pragma once

#include <boomoo/cow.h>
#include <boomoo/ghosts.h>

namespace boomoo {

/// A recipe says what to generate. The same recipe gives the same maze on every platform.
struct Recipe {
    int width = 0;
    int height = 0;
    int ghosts = 0;
    std::uint64_t seed = 1;
    /// This asks for a bounded search for a maze where passing costs many steps, or where the nearest win is
    /// far.
    bool hard = false;
    /// This asks for a bounded search for a maze with this many steps or winning boards. It overrides `hard`.
    std::optional<int> answer = {};
};

inline constexpr int mostWinningBoards = 6996;
inline constexpr int mostStepsToAimAt = 1'000'000;

inline constexpr Recipe usualGhostRecipe{16, 16, 3};
inline constexpr Recipe usualCowRecipe{11, 11};

/// This holds a maze, or the reason why the recipe gives none.
template <typename Kind>
struct Generated {
    std::optional<Kind> maze;
    Fact refusal;
    Fact note; ///< The note is set if the maze only comes near the answer that was asked for.
};

/// This makes a solvable maze that keeps every contest rule that the recipe allows. If it can, it chooses one
/// in which the ghosts must make way for each other.
Generated<GhostMaze> generateGhosts(const Recipe& recipe, const Control& control = {});

/// This makes a maze with a wall border in which the cow can win, unless the answer asked for is 0. The
/// recipe must be square.
Generated<CowMaze> generateCow(const Recipe& recipe, const Control& control = {});

} // namespace boomoo
