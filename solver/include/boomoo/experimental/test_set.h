#pragma once

// This header is experimental, and may change in any release.

#include <boomoo/experimental/wrong_rules.h>

namespace boomoo {

/// A `Test` is an input file for a contest program.
struct Test {
    std::vector<Maze> mazes;
    std::vector<int> answers;

    /// The judge gives a program this input, and wants this output back.
    std::string input() const { return writeMazes(mazes); }
    std::string output() const;
};

/// The test holds the mazes without their captions, and their answers. There is no test if a maze is
/// unfinished or has no number for an answer within the limits.
std::optional<Test> makeTest(std::vector<Maze> mazes, const Control& control = {});

struct TestSet {
    static constexpr int mostFiles = 20;

    struct File {
        Test test;
        std::vector<Fact> catches; ///< The file is there for these bugs.
    };

    std::vector<File> files;  ///< They keep every contest rule.
    std::vector<Fact> missed; ///< No file catches these bugs.
    Fact refusal;             ///< It tells why there are no files.
    Fact brokenRule;          ///< If a maze is refused, this may tell which rule it breaks.
};

/// The files together catch every kind of bug that the judge knows. A seed gives the same on every platform.
TestSet designTestSet(PuzzleKind puzzle, std::uint64_t seed, const Control& control = {});

/// `testsForAClass` returns the columns of a class's table: the test set, or else each of the user's mazes by
/// itself. A maze without a number for an answer has no test.
std::vector<std::optional<Test>> testsForAClass(PuzzleKind puzzle, std::uint64_t seed,
                                                std::span<const Maze> ownMazes, const Control& control = {});

/// The files hold the user's mazes in order, as many in a file as the contest allows. A bug is listed with
/// the first file that catches it.
TestSet testSetOf(std::span<const Maze> mazes, const Control& control = {});

} // namespace boomoo
