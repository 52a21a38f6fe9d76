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
    char letter = 'a'; ///< 'a' to 'z'.
    std::optional<Cell> start;
    std::optional<Cell> goal;

    friend bool operator==(const Ghost&, const Ghost&) = default;
};

/// A maze of "The Morning after Halloween". It may be unfinished: no ghost, or one without a start or goal.
struct GhostMaze {
    static constexpr int maxSide = 2048;
    static constexpr int maxGhosts = 26;

    Grid grid;
    std::vector<Ghost> ghosts; ///< The reader sorts them by letter.
    Caption caption = {};

    friend bool operator==(const GhostMaze&, const GhostMaze&) = default;
};

/// One path for each ghost, in the maze's order, all of one length.
struct Plan {
    std::vector<Path> paths;

    int steps() const { return paths.empty() ? 0 : static_cast<int>(paths.front().size()) - 1; }

    friend bool operator==(const Plan&, const Plan&) = default;
};

struct GhostSolution {
    enum class Status {
        Optimal,    ///< The plan is proven shortest.
        Feasible,   ///< The plan is legal, but a limit was reached before the proof.
        Impossible, ///< Proven: there is no plan.
        Unknown,
    };

    Status status = Status::Unknown;
    std::optional<Plan> plan;
    int lowerBound = 0;           ///< Proven: no plan has fewer steps.
    Reason reason = Reason::None; ///< Set for every status but `Optimal`.
    std::string message;          ///< The reason as an English sentence, whose wording may change.
    std::vector<int> stuckGhosts; ///< If impossible: ghosts, by index, that have no plan even by themselves.
    std::uint64_t peakBytes = 0;  ///< The most working memory in use at once, or the limit if that was met.
    Fact fact;                    ///< What `message` says.
};

/// Finds a plan with the fewest steps. The plan is tidy: no ghost could do with fewer moves while the others
/// keep their paths, and each moves early and waits late. The same maze gives the same plan, unless a limit
/// cuts the search.
///
/// While a long solve goes on, `onPlan` is handed each legal plan that is shorter than the last, on the
/// solving thread. It may be empty.
GhostSolution solve(const GhostMaze& maze, const Control& control = {},
                    const std::function<void(const Plan&)>& onPlan = {});

/// One way in which a plan breaks the rules.
struct PlanFault {
    /// Later releases may add kinds.
    enum class Kind { Malformed, WrongStart, Wall, Jump, SharedCell, Swap, Unfinished };

    Kind kind = Kind::Malformed;
    int step = 0;
    std::vector<int> ghosts; ///< By index.
    std::vector<Cell> cells;
    std::string message;
    Fact fact; ///< What `message` says.
};

inline constexpr std::size_t maxPlanFaults = 1000;

/// Replays a plan by the rules alone, sharing no code with the solver. Returns its faults in order of step:
/// none if the plan is legal and brings every ghost home, and the first `maxPlanFaults` at most.
std::vector<PlanFault> checkPlan(const GhostMaze& maze, const Plan& plan);

} // namespace boomoo
