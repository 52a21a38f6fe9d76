#pragma once

#include <boomoo/caption.h>
#include <boomoo/control.h>
#include <boomoo/fact.h>
#include <boomoo/grid.h>

#include <optional>
#include <string>
#include <vector>

namespace boomoo {

struct Ghost {
    char letter = 'a'; ///< The letter is from 'a' to 'z'.
    std::optional<Cell> start;
    std::optional<Cell> goal;

    friend bool operator==(const Ghost&, const Ghost&) = default;
};

/// This is a maze of "The Morning after Halloween". It may be unfinished: it may have no ghost, or a ghost
/// without a start or goal.
struct GhostMaze {
    static constexpr int maxSide = 2048;
    static constexpr int maxGhosts = 26;

    Grid grid;
    std::vector<Ghost> ghosts; ///< The reader sorts them by letter.
    Caption caption = {};

    friend bool operator==(const GhostMaze&, const GhostMaze&) = default;
};

/// A plan has one path for each ghost, in the maze's order. All paths have the same length.
struct Plan {
    std::vector<Path> paths;

    int steps() const { return paths.empty() ? 0 : static_cast<int>(paths.front().size()) - 1; }

    friend bool operator==(const Plan&, const Plan&) = default;
};

struct GhostSolution {
    enum class Status {
        Optimal,    ///< The plan is proven shortest.
        Feasible,   ///< The plan is legal, but a limit was reached before the proof.
        Impossible, ///< It is proven that there is no plan.
        Unknown,
    };

    Status status = Status::Unknown;
    std::optional<Plan> plan;
    int lowerBound = 0;           ///< It is proven that no plan has fewer steps.
    Reason reason = Reason::None; ///< The reason is set for every status but `Optimal`.
    std::string message;          ///< This is the reason as an English sentence, whose wording may change.
    /// In an impossible maze, the ghosts with these indices have no plan even by themselves.
    std::vector<int> stuckGhosts;
    /// This is the most working memory in use at once, or the limit if that was reached.
    std::uint64_t peakBytes = 0;
    Fact fact; ///< This is `message` as data.
};

/// This finds a plan with the fewest steps. The plan is tidy: no ghost could do with fewer moves while the
/// others keep their paths, and each moves early and waits late. The same maze gives the same plan, unless a
/// limit cuts the search.
///
/// A long solve uses a second thread. While it goes on, `onPlan` is handed each legal plan that is shorter
/// than the last, on the calling thread. It may be empty.
GhostSolution solve(const GhostMaze& maze, const Control& control = {},
                    const std::function<void(const Plan&)>& onPlan = {});

/// A fault is one way in which a plan breaks the rules.
struct PlanFault {
    /// Later releases may add kinds.
    enum class Kind { Malformed, WrongStart, Wall, Jump, SharedCell, Swap, Unfinished };

    Kind kind = Kind::Malformed;
    int step = 0;
    std::vector<int> ghosts; ///< The ghosts are given by index.
    std::vector<Cell> cells;
    std::string message;
    Fact fact; ///< This is `message` as data.
};

inline constexpr std::size_t maxPlanFaults = 1000;

/// This replays a plan by the rules alone, sharing no code with the solver. It returns its faults in order of
/// step: none if the plan is legal and brings every ghost home, and the first `maxPlanFaults` at most.
std::vector<PlanFault> checkPlan(const GhostMaze& maze, const Plan& plan);

} // namespace boomoo
