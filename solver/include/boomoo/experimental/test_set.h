#pragma once

// Experimental: this header may change in any release.

#include <boomoo/experimental/wrong_rules.h>

namespace boomoo {

/// An input file for a contest program.
struct Test {
    std::vector<Maze> mazes;
    std::vector<int> answers;

    /// As the judge gives it, and as it wants it back.
    std::string input() const { return writeMazes(mazes); }
    std::string output() const;
};

/// The mazes without their captions, and their answers. Nothing if one is unfinished or has no number for an
/// answer within the limits.
std::optional<Test> makeTest(std::vector<Maze> mazes, const Control& control = {});

struct TestSet {
    static constexpr int mostFiles = 20;

    struct File {
        Test test;
        std::vector<Fact> catches; ///< The bugs that it is there for.
    };

    std::vector<File> files;  ///< They keep every contest rule.
    std::vector<Fact> missed; ///< The bugs that no file catches.
    Fact refusal;             ///< Why there are no files.
};

/// Files that together catch every kind of bug that the judge knows. A seed gives the same on every platform.
TestSet designTestSet(PuzzleKind puzzle, std::uint64_t seed, const Control& control = {});

/// The user's mazes in order, as many in a file as the contest allows. A bug is listed with the first file
/// that catches it.
TestSet testSetOf(std::span<const Maze> mazes, const Control& control = {});

} // namespace boomoo
