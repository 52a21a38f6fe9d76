#pragma once

// Experimental: this header may change in any release.

#include <boomoo/experimental/test_set.h>

// Finds the bug in a contest program. The caller knows how to run that program; this library does not.
namespace boomoo {

enum class Verdict { Passed, WrongAnswer, Crash, TimeLimit, MemoryLimit, OutputLimit, CompileError };

/// What all of a program's failures have in common.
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

/// The fixed names, such as "wrong-answer" and "too-high".
std::string_view verdictCode(Verdict verdict);
std::string_view patternCode(Pattern pattern);

/// What one run may take.
struct RunLimits {
    double seconds = 0; ///< Of processor time.
    std::uint64_t bytes = 0;
};

/// Rounded up.
constexpr std::int64_t mebibytesOf(std::uint64_t bytes) {
    return static_cast<std::int64_t>((bytes + (1 << 20) - 1) >> 20);
}

/// The contest's limits. Java and Python are `slow`, and get twice the time.
RunLimits contestLimits(PuzzleKind puzzle, bool isSlow);

struct RunOrder {
    std::string_view input;
    std::stop_token stop;
    bool hasDeepStack = false; ///< A much larger stack, to tell an overflow from other crashes.
};

struct Run {
    Verdict ending = Verdict::Passed; ///< `Passed` if the program exited normally, whatever it printed.
    Fact cause;                       ///< Of any other ending.
    std::string output;
    std::string errors; ///< The end of its standard error.
    double seconds = 0;
    std::uint64_t peakBytes = 0;
    bool hasReadInput = true;
    std::string writtenFile; ///< The name of one that it has left in its folder, if any.
};

struct Contestant {
    /// Is called from several threads at once. What it throws ends the hunt, and reaches the caller.
    std::function<Run(const RunOrder&)> run;
    RunLimits limits;
    bool isSlow = false;
    std::string namedFile; ///< One that its source opens, if that is known.
};

struct HuntProgress {
    enum class Phase { Trying, Comparing, Shrinking, Explaining };

    Phase phase = Phase::Trying;
    double share = 0; ///< Of this phase, roughly.
    int mazes = 0;    ///< Tried so far.
    Maze maze;        ///< The latest.
};

struct Hunt {
    PuzzleKind puzzle = PuzzleKind::Ghosts;
    std::uint64_t seed = 1;
    /// If there are any, these are tried in place of the judge's own. They must be finished.
    std::vector<Maze> ownMazes;
    std::vector<Test> earlierFailures; ///< Are tried first.
    int threads = 0;                   ///< 0 for all cores.
    std::stop_token stop;
    std::function<void(const HuntProgress&)> onProgress; ///< Called after each run, on the calling thread.
};

/// One run of a program on a test, marked.
struct Exam {
    Test test;
    Run run; ///< Of a long output, only the start.
    Verdict verdict = Verdict::Passed;
    /// What it printed for each maze, where that is a number. Empty unless it printed one word a maze.
    std::vector<std::optional<std::int64_t>> printed;
    bool printsExtra = false; ///< The output has more than a number for each maze.

    /// The mazes that it gets wrong, by index; or all, if it fails and the output does not tell on which.
    std::vector<int> suspects() const;
};

/// Output is compared word by word.
Exam gradeRun(Test test, Run run);

struct Report {
    Fact refusal; ///< Why there is no verdict. The hunt may have been stopped.
    Verdict verdict = Verdict::Passed;
    int mazes = 0; ///< That were tried, up to the first failure.
    double slowestSeconds = 0;
    std::uint64_t peakBytes = 0;
    std::optional<Exam> failure; ///< The smallest found.
    /// The one rule that predicts every output. Lines lost in no named way have `Mistake::None`.
    std::optional<WrongRule> rule;
    std::vector<Pattern> patterns;
    std::vector<Fact> findings; ///< The verdict in a sentence, and then where to look.
    std::vector<Fact> notes;
};

/// Tries the program until it fails, shrinks that input, and works out what is wrong. A program that always
/// acts alike gets the same report for a seed, timings aside, however many threads there are.
Report judge(const Contestant& contestant, const Hunt& hunt);

} // namespace boomoo
