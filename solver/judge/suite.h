#pragma once

#include "core/budget.h"
#include "core/random.h"

#include <boomoo/experimental/test_set.h>

// Each of the judge's own tests is made only when its turn comes, from a seed of its own.
namespace boomoo {

/// `MakeMazes` makes the mazes of one test, which keep every contest rule.
using MakeMazes = std::function<std::vector<Maze>(Random&, Budget&)>;

/// A `Bug` is a kind of bug, with a way to tell that a test catches it.
struct Bug {
    Fact fact;
    std::function<bool(const Test&, Budget&)> isCaughtBy;
};

struct SuiteEntry {
    MakeMazes make;
    /// An entry that catches any bugs belongs to the test set.
    std::vector<Fact> catches = {};
    /// A sample is small, and is tried even after a failure, to learn what else the program gets right and
    /// wrong.
    bool isSample = false;
};

struct Suite {
    std::vector<SuiteEntry> entries; ///< The smallest mazes come first.
    std::vector<Bug> bugs;           ///< The wrong rules are not among these.
};

Suite ghostSuite();
Suite cowSuite();

/// There is no test if a limit is reached.
std::optional<Test> makeEntry(const Suite& suite, std::size_t index, std::uint64_t seed,
                              const Control& control);

/// `bugOfAMaze` describes a bug that any one maze of a test can catch.
Bug bugOfAMaze(Fact::Id id, std::function<bool(const Maze&, int answer, Budget&)> catches);

/// `oneLineMaze` returns the cow's smallest maze that spells MOO in one way. The answer is 1.
Maze oneLineMaze(int spelling);

} // namespace boomoo
