#pragma once

// Experimental: this header may change in any release.

#include <boomoo/experimental/puzzles.h>

// What a program would answer if it had one rule of the puzzle wrong.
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

/// The fixed name of a mistake, such as "allows-swaps".
std::string_view mistakeCode(Mistake mistake);

/// The rules with one mistake. With none, and no line lost, they are the right ones.
struct WrongRule {
    Mistake mistake = Mistake::None;
    /// The ways to spell MOO that do not count. Bits 0 to 7 are the rows, columns and diagonals with the M
    /// at the top or left; bits 8 to 15 are the same the other way.
    unsigned lostLines = 0;

    friend bool operator==(const WrongRule&, const WrongRule&) = default;
};

/// Each mistake of a puzzle. Those about lines come in their likeliest forms.
std::vector<WrongRule> wrongRulesOf(PuzzleKind puzzle);

/// The rule in a sentence, and how to put it right.
Fact ruleFact(const WrongRule& rule);
Fact remedyFact(Mistake mistake);

/// The answer where the rule leaves the ghosts no plan.
inline constexpr int noPlan = -1;

/// The searches here are plain, with a table entry for every state. They take a finished maze of about
/// contest size.
bool fitsWrongRules(const Maze& maze);

/// Nothing if the maze does not fit, or a limit is reached.
std::optional<int> answerUnder(const WrongRule& rule, const Maze& maze, const Control& control = {});

struct RuleAnswer {
    WrongRule rule;
    int answer;
};

/// The answer under each of `wrongRulesOf`. Empty if one is not to be had.
std::vector<RuleAnswer> answersUnderWrongRules(const Maze& maze, const Control& control = {});

/// One fact for each mistake among the rules, with their lost lines taken together.
std::vector<Fact> summaryOf(std::span<const WrongRule> rules);

/// A step that the right rules and a wrong one judge differently.
struct Dispute {
    int step;
    Fact fact; ///< Its last cell is where to look.
};

/// A shortest plan under the rule, with the fewest moves. Nothing if there is none, or none is to be had.
std::optional<Plan> planUnder(const WrongRule& rule, const GhostMaze& maze, const Control& control = {});

/// The steps of a legal plan that the rule forbids.
std::vector<Dispute> forbiddenSteps(const WrongRule& rule, const GhostMaze& maze, const Plan& plan);

/// A win that only one of the two sets of rules counts, with a shortest walk to it under those.
struct DisputedWin {
    Path walk;
    std::vector<Board> boards; ///< By step.
    std::vector<Dispute> disputes;
};

struct WinDifference {
    int addedCount = 0;
    int missedCount = 0;
    std::vector<DisputedWin> added; ///< The nearest few that only the wrong rule counts.
    std::vector<DisputedWin> missed;
};

/// Empty if it is not to be had.
WinDifference winDifference(const WrongRule& rule, const CowMaze& maze, const Control& control = {});

} // namespace boomoo
