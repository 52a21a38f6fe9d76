#pragma once

// This header is experimental, and may change in any release.

#include <boomoo/experimental/test_set.h>

// The judge finds the bug in a contest program. The caller knows how to run that program; this library does
// not.
namespace boomoo {

enum class Verdict { Passed, WrongAnswer, Crash, TimeLimit, MemoryLimit, OutputLimit, CompileError };

/// A `Pattern` is what all of a program's failures have in common.
enum class Pattern {
    TooHigh,
    TooLow,
    AfterAnotherMaze,
    FewerGhosts,
    Oblong,
    LargeAnswer,
    LargeMaze,
    RecursionDepth,
    ExtraOutput,
};

/// These two return fixed names, such as "wrong-answer" and "too-high".
std::string_view verdictCode(Verdict verdict);
std::string_view patternCode(Pattern pattern);

/// One run may take this much.
struct RunLimits {
    double seconds = 0; ///< Only processor time counts.
    std::uint64_t bytes = 0;
};

/// The result is rounded up.
constexpr std::int64_t mebibytesOf(std::uint64_t bytes) {
    return static_cast<std::int64_t>((bytes + (1 << 20) - 1) >> 20);
}

/// These are the contest's limits. A program in a slow language gets twice the time.
RunLimits contestLimits(PuzzleKind puzzle, bool isSlow);

struct RunOrder {
    std::string_view input;
    std::stop_token stop;
    bool hasDeepStack = false; ///< A much larger stack tells an overflow from other crashes.
};

struct Run {
    /// It is `Passed` if the program exited normally, whatever it printed.
    Verdict ending = Verdict::Passed;
    Fact cause; ///< It explains any other ending.
    std::string output;
    std::string errors; ///< This is the end of the program's standard error.
    double seconds = 0;
    std::uint64_t peakBytes = 0;
    bool hasReadInput = true;
    std::string writtenFile; ///< The program left this file in its folder, if the name is not empty.
};

struct Contestant {
    /// This is called from several threads at once. What it throws ends the hunt, and reaches the caller.
    std::function<Run(const RunOrder&)> run;
    RunLimits limits;
    bool isSlow = false;
    std::string namedFile; ///< The program's source opens this file, if the name is not empty.
};

struct HuntProgress {
    enum class Phase { Trying, Comparing, Shrinking, Explaining };

    Phase phase = Phase::Trying;
    double share = 0; ///< Roughly this share of the phase is done.
    int mazes = 0;    ///< This many have been tried so far.
    Maze maze;        ///< This one was tried last.
};

struct Hunt {
    PuzzleKind puzzle = PuzzleKind::Ghosts;
    std::uint64_t seed = 1;
    /// If there are any, these are tried in place of the judge's own. They must be finished.
    std::vector<Maze> ownMazes;
    std::vector<Test> earlierFailures; ///< These are tried first.
    int threads = 0;                   ///< The value 0 stands for all cores.
    std::stop_token stop;
    /// It is called after each run, on the calling thread.
    std::function<void(const HuntProgress&)> onProgress;
};

/// An `Exam` is one run of a program on a test, with its verdict.
struct Exam {
    Test test;
    Run run; ///< A long output is cut short.
    Verdict verdict = Verdict::Passed;
    /// This is what the program printed for each maze, where that is a number. The list is empty unless it
    /// printed one word a maze.
    std::vector<std::optional<std::int64_t>> printed;
    bool printsExtra = false; ///< The output has more than a number for each maze.

    /// `suspects` returns the indices of the mazes that the program gets wrong. It returns all if the program
    /// fails and the output does not tell on which.
    std::vector<int> suspects() const;
};

/// Output is compared word by word.
Exam gradeRun(Test test, Run run);

struct Report {
    Fact refusal; ///< It tells why there is no verdict. The hunt may have been stopped.
    Verdict verdict = Verdict::Passed;
    int mazes = 0; ///< This many were tried, up to the first failure.
    double slowestSeconds = 0;
    std::uint64_t peakBytes = 0;
    std::optional<Exam> failure; ///< This is the smallest that was found.
    /// Only this rule predicts every output. Lines lost in no named way have `Mistake::None`.
    std::optional<WrongRule> rule;
    std::vector<Pattern> patterns;
    std::vector<Fact> findings; ///< The first states the verdict, and the others say where to look.
    std::vector<Fact> notes;
};

/// `judge` tries the program until it fails, shrinks that input, and works out what is wrong. A program that
/// always acts alike gets the same report for a seed, timings aside, however many threads there are.
Report judge(const Contestant& contestant, const Hunt& hunt);

} // namespace boomoo
