#pragma once

// This header is experimental, and may change in any release.

#include <boomoo/experimental/test_set.h>

#include <memory>

// The judge finds the bug in a contest program. The caller knows how to run that program; this library does
// not.
namespace boomoo {

enum class Verdict {
    Passed,
    WrongAnswer,
    PresentationError,
    Crash,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError
};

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
    SkipsSpaces,
    MissesLineEnd,
    UndefinedBehaviour,
    Constant,
    OtherPuzzle,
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
    double seconds = 0; ///< A value above 0 lowers the time limit for this run.
    std::string
        inputFile; ///< If this is not empty, the run's folder gets the input as a file of this name too.
};

/// A `Trace` is what a sanitizer or a stack trace says about a line of the program's source.
struct Trace {
    int line = 0; ///< Lines count from 1, and 0 stands for no trace.
    std::string words;
    bool isOutOfStack = false;

    explicit operator bool() const { return line > 0; }
};

struct Run {
    /// It is `Passed` if the program exited normally, whatever it printed.
    Verdict ending = Verdict::Passed;
    Fact cause; ///< It explains any other ending.
    std::string output;
    std::string errors; ///< These are the start and the end of the program's standard error.
    double seconds = 0;
    std::uint64_t peakBytes = 0;
    bool hasReadInput = true;
    bool hasFilledStack = false; ///< It has crashed because its stack took all its memory.
    std::string writtenFile;     ///< The program left this file in its folder, if the name is not empty.
    std::string writtenText;
    Trace trace;
};

/// A `Checker` is a second build of a program, with the sanitizers.
struct Checker {
    /// This builds it, and returns why that failed, or nothing. It is called once, on a thread of its own.
    std::function<Fact(const std::stop_token&)> build;
    std::function<Run(const RunOrder&)> run;
};

struct Contestant {
    /// This is called from several threads at once. What it throws ends the hunt, and reaches the caller.
    std::function<Run(const RunOrder&)> run;
    RunLimits limits;
    bool isSlow = false;
    std::vector<std::string> namedFiles; ///< The program's source seems to open these files.
    std::optional<Checker> checker;
};

/// An `Exam` is one run of a program on a test, with its verdict.
struct Exam {
    Test test;
    Run run; ///< A long output is cut short.
    Verdict verdict = Verdict::Passed;
    /// These are the first words of the output, which are taken for the mazes in order.
    std::vector<std::string> words;
    int wordCount = 0;
    /// This is what the program printed for each maze, where that is a number. The list is empty unless it
    /// printed one word a maze.
    std::vector<std::optional<std::int64_t>> printed;
    bool printsExtra = false;   ///< The output has more than a number for each maze.
    bool hasExtraSpace = false; ///< A right answer is followed by spaces, CR or blank lines.

    /// `suspects` returns the indices of the mazes that the program gets wrong. It returns all if the program
    /// fails and the output does not tell on which.
    std::vector<int> suspects() const;
    /// `firstWrong` returns the first maze that does not have its answer as its word, or else the last maze.
    int firstWrong() const;
    /// `wordsFor` returns a maze's word, which is empty if there is none. The last maze gets all that is
    /// left.
    std::string wordsFor(int maze) const;
};

/// Output is compared word by word, and then each answer must begin a line.
Exam gradeRun(Test test, Run run);

struct HuntProgress {
    enum class Phase { Trying, Comparing, Shrinking, Explaining };

    Phase phase = Phase::Trying;
    double share = 0;         ///< Roughly this share of the phase is done.
    int mazes = 0;            ///< This many have been tried so far.
    std::optional<Maze> maze; ///< This one was tried last.
    /// This is the smallest failure so far. It is null until there is one.
    std::shared_ptr<const Exam> failure;
};

struct Hunt {
    PuzzleKind puzzle = PuzzleKind::Ghosts;
    std::uint64_t seed = 1;
    /// If there are any, these are tried in place of the judge's own. They must be finished.
    std::vector<Maze> ownMazes;
    std::vector<Test> earlierFailures; ///< These are tried first. The latest comes first.
    int threads = 0;                   ///< The value 0 stands for all cores.
    std::stop_token stop;
    /// It is called when a phase begins and after each run, on the calling thread.
    std::function<void(const HuntProgress&)> onProgress;
};

struct Report {
    Fact refusal; ///< It tells why there is no verdict. The hunt may have been stopped before any failure.
    Verdict verdict = Verdict::Passed;
    int mazes = 0; ///< This many were tried, up to the first failure.
    double slowestSeconds = 0;
    std::uint64_t peakBytes = 0;
    std::optional<Exam> failure; ///< This is the smallest that was found.
    /// Only this rule predicts every output. Lines lost in no named way have `Mistake::None`.
    std::optional<WrongRule> rule;
    std::vector<Pattern> patterns;
    int sourceLine = 0;         ///< A tool points at this line, from 1, unless it is 0.
    std::vector<Fact> findings; ///< The first states the verdict, and the others say what was seen.
    std::vector<Fact> notes;
};

/// `judge` tries the program until it fails, shrinks that input, and works out what is wrong. A program that
/// always acts alike gets the same report for a seed, timings aside, however many threads there are.
/// A hunt that is stopped after a failure still reports that failure.
Report judge(const Contestant& contestant, const Hunt& hunt);

/// `verdictFact` states the verdict of a failure.
Fact verdictFact(const Exam& failure);

/// The ghosts' answer is the least for which there is a plan. `tooFewSteps` says so if a lower one is
/// claimed.
Fact tooFewSteps(const Maze& maze, int answer, std::int64_t claimed);

/// `verdictsOn` runs a program on each of the tests. A missing test gets no verdict. Nor do those after the
/// third time limit, nor any after a stop.
std::vector<std::optional<Verdict>> verdictsOn(const Contestant& contestant,
                                               std::span<const std::optional<Test>> tests,
                                               const std::stop_token& stop);

} // namespace boomoo
