#pragma once

// Experimental: this header may change in any release.

#include <boomoo/cow.h>
#include <boomoo/ghosts.h>

namespace boomoo {

/// The maze with one cell changed, and what comes of that.
struct Variant {
    enum class Change { ToWall, ToFloor, PaperAway };
    enum class Outcome { Answered, Impossible, Unknown };

    Cell cell;
    Change change = Change::ToWall;
    Outcome outcome = Outcome::Unknown; ///< A cow who cannot win is answered, with 0.
    int answer = 0;
    std::optional<int> answerBefore; ///< Nothing if the maze itself is impossible.
    /// The first contest rule that the maze itself keeps and this one breaks, if any.
    Fact brokenRule;
};

using OnVariant = std::function<void(const Variant&)>;

/// Switches each of the cells in turn between wall and floor, or takes its paper away, and reports what the
/// answer becomes. It passes over cells with a start, a goal or the cow. The control's time and memory are
/// those of one solve. Returns why it ended early: a stop, or that the maze's own answer is not to be had.
Reason whatIf(const GhostMaze& maze, std::span<const Cell> cells, const Control& control,
              const OnVariant& report);
Reason whatIf(const CowMaze& maze, std::span<const Cell> cells, const Control& control,
              const OnVariant& report);

} // namespace boomoo
