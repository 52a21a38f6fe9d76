#pragma once

// This header is experimental, and may change in any release.

#include <boomoo/experimental/puzzles.h>

// These functions tell what a program would answer if it had one rule of the puzzle wrong.
namespace boomoo {

enum class Mistake {
    None,
    AllowsSwaps,
    AllowsMeeting,
    IgnoresOthers,
    ForbidsFollowing,
    ForbidsWaiting,
    StaysAtGoal,
    OneAtATime,
    WalksOn,
    Overwrites,
    MayDecline,
    ReadsOneWay,
    MissesALine,
    CountsCells,
};

/// `mistakeCode` returns the fixed name of a mistake, such as "allows-swaps".
std::string_view mistakeCode(Mistake mistake);

/// A `WrongRule` stands for the rules with one mistake. With none, and no line lost, they are the right ones.
struct WrongRule {
    Mistake mistake = Mistake::None;
    /// These ways to spell MOO do not count. Bits 0 to 7 are the rows, columns and diagonals with the M at
    /// the top or left; bits 8 to 15 are the same the other way.
    unsigned lostLines = 0;

    friend bool operator==(const WrongRule&, const WrongRule&) = default;
};

/// `wrongRulesOf` returns each mistake of a puzzle. Those about lines come in their likeliest forms.
std::vector<WrongRule> wrongRulesOf(PuzzleKind puzzle);

/// These two state the rule, and how to put it right.
Fact ruleFact(const WrongRule& rule);
Fact remedyFact(Mistake mistake);

/// This is the answer if the rule leaves the ghosts no plan.
inline constexpr int noPlan = -1;

/// The searches here are plain, with a table entry for every state. They take a finished maze of about
/// contest size.
bool fitsWrongRules(const Maze& maze);

/// There is no answer if the maze does not fit, or a limit is reached.
std::optional<int> answerUnder(const WrongRule& rule, const Maze& maze, const Control& control = {});

struct RuleAnswer {
    WrongRule rule;
    int answer;
};

/// Each of `wrongRulesOf` gets its answer. The list is empty if any answer cannot be found.
std::vector<RuleAnswer> answersUnderWrongRules(const Maze& maze, const Control& control = {});

/// `summaryOf` returns one fact for each mistake among the rules, with their lost lines taken together.
std::vector<Fact> summaryOf(std::span<const WrongRule> rules);

/// A `Dispute` is a step that the right rules and a wrong one judge differently.
struct Dispute {
    int step;
    Fact fact; ///< Its last cell is where to look.
};

/// `planUnder` returns a shortest plan under the rule, with the fewest moves, if there is one and it can be
/// found.
std::optional<Plan> planUnder(const WrongRule& rule, const GhostMaze& maze, const Control& control = {});

/// `leastFaultyPlan` returns a plan of exactly this many steps that brings the most ghosts home, and among
/// those has the fewest meetings and swaps. There is none if the maze does not fit, or a limit is reached.
std::optional<Plan> leastFaultyPlan(const GhostMaze& maze, int steps, const Control& control = {});
/// `forbiddenSteps` returns the steps of a legal plan that the rule forbids.
std::vector<Dispute> forbiddenSteps(const WrongRule& rule, const GhostMaze& maze, const Plan& plan);

/// A `DisputedWin` is a win that only one of the two sets of rules counts, with a shortest walk to it under
/// those.
struct DisputedWin {
    Path walk;
    std::vector<Board> boards; ///< Each step has its board.
    std::vector<Dispute> disputes;
};

struct WinDifference {
    int addedCount = 0;
    int missedCount = 0;
    std::vector<DisputedWin> added; ///< These are the nearest few that only the wrong rule counts.
    std::vector<DisputedWin> missed;
};

/// The difference is empty if the maze does not fit, or a limit is reached.
WinDifference winDifference(const WrongRule& rule, const CowMaze& maze, const Control& control = {});

} // namespace boomoo
