#pragma once

#include "core/budget.h"
#include "core/random.h"

#include <boomoo/experimental/test_set.h>

// The judge's own tests. Each is made only when its turn comes, from a seed of its own.
namespace boomoo {

/// Makes the mazes of one test, which keep every contest rule.
using MakeMazes = std::function<std::vector<Maze>(Random&, Budget&)>;

/// A kind of bug, and how to tell that a test catches it.
struct Bug {
    Fact fact;
    std::function<bool(const Test&, Budget&)> isCaughtBy;
};

struct SuiteEntry {
    MakeMazes make;
    /// If there are any, it belongs to the test set, to catch these.
    std::vector<Fact> catches = {};
    /// It is small, and is tried even after a failure, to learn what else the program gets right and wrong.
    bool isSample = false;
};

struct Suite {
    std::vector<SuiteEntry> entries; ///< The smallest mazes first.
    std::vector<Bug> bugs;           ///< Besides the wrong rules.
};

Suite ghostSuite();
Suite cowSuite();

/// Nothing if a limit is reached.
std::optional<Test> makeEntry(const Suite& suite, std::size_t index, std::uint64_t seed,
                              const Control& control);

/// For a bug that any one maze of a test can catch.
Bug bugOfAMaze(Fact::Id id, std::function<bool(const Maze&, int answer, Budget&)> catches);

/// The cow's smallest maze that spells MOO in one way. The answer is 1.
Maze oneLineMaze(int spelling);

} // namespace boomoo
