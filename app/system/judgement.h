#pragma once

#include "system/program.h"

namespace boomoo::system {

/// The user may set either limit. One that is not set is the contest's for the program's language.
struct ChosenLimits {
    std::optional<double> seconds;
    std::optional<std::uint64_t> bytes;
};

/// A `Judgement` is all that judging one program has found.
struct Judgement {
    Build build;
    RunLimits limits;
    Report report; ///< It includes the build's notes, its refusal and its verdict.
    /// In a class, the program has a verdict here for each test that it was run on.
    std::vector<std::optional<Verdict>> verdicts;
};

/// `judgeBuild` hunts for a failure, if there is a program, and then runs it on the tests of a class.
Judgement judgeBuild(Build build, const Hunt& hunt, ChosenLimits chosen,
                     std::span<const std::optional<Test>> classTests = {});

struct ClassRow {
    std::string name;
    Judgement judgement;
};

/// `csvOf` returns a class's table, with a row for each program and a column for each test. It is made for
/// spreadsheets: it has a byte order mark, and a name that looks like a formula stays text.
std::string csvOf(std::span<const ClassRow> rows, std::size_t tests);

/// `withVisibleSpaces` replaces each space in the rows of an input by a middle dot.
std::string withVisibleSpaces(const std::string& input);

/// `excerptOf` returns a line of a source with the two on either side, each with its number. The line has a
/// mark.
std::string excerptOf(const std::string& source, int line);

} // namespace boomoo::system
