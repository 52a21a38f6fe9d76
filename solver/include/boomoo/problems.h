#pragma once

#include <boomoo/formats.h>

namespace boomoo {

/// A `Problem` is something that is wrong with a maze, or that the contest would not allow.
struct Problem {
    enum class Kind {
        Unfinished,  ///< There is nothing to solve yet.
        Impossible,  ///< There is no plan.
        ContestRule, ///< BooMoo does not mind; the contest's judge would.
    };

    Kind kind = Kind::Unfinished;
    Fact fact; ///< Its cells are where to look.
};

using Problems = std::vector<Problem>;

struct ProblemScan {
    Problems problems; ///< What stops a solve comes first, and then each broken contest rule.
    /// This limit cut the scan short, or left open whether there is a plan. With one, there may be more
    /// problems.
    Fact limit;
};

/// `unfinishedParts` returns what is missing or misplaced. A maze with none of these can be solved.
Problems unfinishedParts(const GhostMaze& maze);
Problems unfinishedParts(const CowMaze& maze);

/// `solution` is the maze's own, and tells whether the ghosts block each other.
ProblemScan findProblems(const GhostMaze& maze, const GhostSolution& solution, const Control& control = {});
ProblemScan findProblems(const CowMaze& maze, const Control& control = {});

/// `fileProblem` returns the contest rule, if any, that a file of `count` mazes like this one breaks.
std::optional<Problem> fileProblem(const Maze& maze, std::size_t count);

/// `checkExactBytes` returns the first place at which a file's bytes are not exactly what the judge would
/// read for its mazes, if any.
std::optional<Diagnostic> checkExactBytes(std::string_view bytes, std::span<const Maze> mazes);

} // namespace boomoo
