#pragma once

// Experimental: this header may change in any release.

#include <boomoo/cow.h>
#include <boomoo/ghosts.h>

namespace boomoo {

/// A variant is the maze with one cell changed, and the result of that change.
struct Variant {
    enum class Change { ToWall, ToFloor, PaperAway };
    enum class Outcome { Answered, Impossible, Unknown };

    Cell cell;
    Change change = Change::ToWall;
    Outcome outcome = Outcome::Unknown; ///< A maze in which the cow cannot win counts as answered, with 0.
    int answer = 0;
    std::optional<int> answerBefore; ///< This is empty if the maze itself is impossible.
    /// This is the first contest rule that the maze itself keeps and this one breaks, if any.
    Fact brokenRule;
};

using OnVariant = std::function<void(const Variant&)>;

/// This switches each of the cells in turn between wall and floor, or takes its paper away, and reports what
/// the answer becomes. It skips cells with a start, a goal or the cow. The control's time and memory are
/// those of one solve. It returns why it ended early: it was stopped, or the maze's own answer could not be
/// found.
Reason whatIf(const GhostMaze& maze, std::span<const Cell> cells, const Control& control,
              const OnVariant& report);
Reason whatIf(const CowMaze& maze, std::span<const Cell> cells, const Control& control,
              const OnVariant& report);

} // namespace boomoo
