#pragma once

#include <boomoo/control.h>
#include <boomoo/grid.h>

#include <string>

namespace boomoo {

/// A fact is a message as data, in no language: a refusal, a note, a problem, a fault or a reason. Its id
/// says which message it is, and its numbers, cells and text give the details.
struct Fact {
    /// The table below groups the ids under headings, and lists beside each id what it carries: first its
    /// numbers, then its cells, then its text. A ghost's letter is in lower case. Later releases may add ids
    /// anywhere, so do not store their values.
    enum class Id {
        None,

        // Limits.
        TimeLimit,   ///< nanoseconds
        MemoryLimit, ///< MiB
        OutOfMemory,
        Stopped,

        // Unfinished mazes.
        NoGhost,
        SideTooLong,      ///< limit
        BadGhostLetter,   ///< its pieces
        GhostWithoutGoal, ///< its start; letter
        GoalWithoutGhost, ///< its goal; letter
        GhostInWall,      ///< its pieces; letter
        GhostSharesAnEnd, ///< its pieces; letter
        NoCow,
        CowNotOnFloor,    ///< her cell
        CowMazeNotSquare, ///< largest side
        BadPaper,         ///< its cell

        // Impossible mazes.
        GoalWalledOff, ///< start, goal; letter
        GhostsBlocked, ///< their pieces; letters

        // Contest rules. The cells are all that break the rule.
        ContestGhostCount,     ///< ghosts; cells
        ContestGhostNames,     ///< cells
        ContestGoalUnderStart, ///< cells
        ContestGhostSides,     ///< width, height
        ContestCowSide,        ///< side
        ContestBorder,         ///< cells
        ContestFloorInPieces,  ///< pieces; cells
        ContestWallsInPieces,  ///< pieces; cells
        ContestOpenBlock,      ///< cells
        ContestMazeCount,      ///< allowed, found

        // How a file differs from the bytes that the judge reads.
        StrictEncoding,
        StrictLineEnd,
        StrictLastLineEnd,
        StrictNoEndMark,
        StrictCaption,
        StrictExtraText,
        StrictLineDiffers, ///< the start of the right line

        // Faults of a plan.
        PlanGhostCount, ///< in the plan, in the maze
        PlanRagged,
        PlanSwapsAxes,
        PlanWrongStart, ///< cell; letter
        PlanIntoWall,   ///< cell; letter
        PlanOffTheMap,  ///< cell; letter
        PlanJump,       ///< from, to; letter
        PlanNotHome,    ///< cell; letter
        PlanMeeting,    ///< cell; letters
        PlanSwap,       ///< both cells; letters

        // The same faults in a plan of more than 26 agents, which are numbered from 0.
        FleetWrongStart, ///< agent; cell
        FleetIntoWall,   ///< agent; cell
        FleetOffTheMap,  ///< agent; cell
        FleetJump,       ///< agent; from, to
        FleetNotHome,    ///< agent; cell
        FleetMeeting,    ///< both agents; cell
        FleetSwap,       ///< both agents; both cells

        // Faults of a walk.
        WalkWrongStart,
        WalkPastWin,    ///< step of the win
        WalkIntoWall,   ///< step; cell
        WalkJump,       ///< step; from, to
        WalkOtherBoard, ///< the board made
        WalkNoWin,      ///< the board made

        // Recipes that give no maze.
        RecipeGhostSides, ///< smallest, largest
        RecipeGhostCount, ///< most
        RecipeCowSide,    ///< smallest, largest
        RecipeAnswer,     ///< least, most
        NearestAnswer,    ///< wanted, found
        NoRoomForGhosts,  ///< ghosts, width, height

        // Notes on a text that was read.
        SkippedText, ///< its start
        MoreNotes,
        NoGhostHeader, ///< width, height
        NoCowHeader,   ///< width, height
        SmallLetters,
        StrayBytes,
        ScenarioSizeDiffers, ///< the map's width, height

        // Refusals of a whole text.
        FileTooLarge, ///< limit in MiB
        FileOutOfMemory,
        FileEmpty,
        NotText,
        NoMaze,
        IsScenario, ///< agents
        IsPlan,
        LineNumbers,

        // Refusals of a line among the mazes.
        TooManyMazes, ///< limit
        MixedPuzzles,
        MazeAfterEnd, ///< line of the 0 0 0
        WrongHeader,
        StrayGoalLine,
        RowTooMany, ///< the maze's width, height, first line
        MayBeARow,
        RowOfSpaces,
        MazePastLimit, ///< largest side
        StrayByte,     ///< the byte, as %XE9

        // Refusals of a ghost maze.
        WidthOutOfRange,      ///< largest; as written
        HeightOutOfRange,     ///< largest; as written
        GhostCountOutOfRange, ///< most; as written
        SidesSwapped,         ///< the right header's numbers
        RowsMissing,          ///< announced, found
        GhostCountDiffers,    ///< announced, found
        RowLength,            ///< found, wanted
        RowEndsInSpaces,      ///< found, wanted
        SpacesCollapsed,      ///< found, wanted
        TabInRow,
        UnknownGhostCell, ///< the character
        SecondStart,      ///< the first; letter
        SecondGoal,       ///< the first; letter
        GoalLineSmallLetter,
        GoalLineInWall,  ///< cell; letter
        GoalLineOutside, ///< cell; letter
        GoalLineOnGoal,  ///< cell; letter

        // Refusals of a cow maze.
        SideOutOfRange, ///< largest; as written
        SideDiffers,    ///< announced, found
        RowsNotSquare,  ///< wanted, found
        CowRowLength,   ///< found, wanted, side
        UnknownCowCell, ///< as written
        PaperOffBoard,  ///< as written
        ZeroForO,       ///< as written
        SecondCow,      ///< the first

        // Refusals of a Moving AI map or scenario.
        MapHeader,
        UnknownMapCell, ///< the character
        MapRowTooMany,  ///< height
        MapMissing,     ///< its name
        WrongMap,       ///< its width, height; the name wanted
        ScenarioVersion,
        NoAgents,
        TooFewAgents,  ///< found, wanted
        TooManyAgents, ///< found, limit
        AgentLineForm,
        NotAWholeNumber, ///< as written
        AgentOnOtherMap, ///< the first agent's map
        AgentOnWall,     ///< agent; cell
        AgentOffMap,     ///< agent; cell
        AgentSwapped,    ///< agent; cell
        AgentsShareCell, ///< agent, the earlier one; cell

        // Refusals of a plan file.
        NoPlan,
        UnknownPlanForm,
        MapIsNoPlan,
        AgentOutOfOrder,    ///< found, wanted
        StepOutOfOrder,     ///< found, wanted
        StepPastLimit,      ///< most agents
        StepSizeDiffers,    ///< ghosts here, in step 0
        StepWantsCharacter, ///< what belongs there
        StepWantsNumber,

        // Wrong rules, and where to look for each.
        RuleAllowsSwaps,
        RuleAllowsMeeting,
        RuleIgnoresOthers,
        RuleForbidsFollowing,
        RuleForbidsWaiting,
        RuleStaysAtGoal,
        RuleOneAtATime,
        RuleWalksOn,
        RuleOverwrites,
        RuleMayDecline,
        RuleReadsOneWay, ///< the papers of a line that does not count
        RuleMissesALine, ///< a bit for each row, column and diagonal
        RuleCountsCells,
        FixAllowsSwaps,
        FixAllowsMeeting,
        FixIgnoresOthers,
        FixForbidsFollowing,
        FixForbidsWaiting,
        FixStaysAtGoal,
        FixOneAtATime,
        FixWalksOn,
        FixOverwrites,
        FixMayDecline,
        FixReadsOneWay,
        FixMissesALine,
        FixCountsCells,

        // Moves on which a wrong rule and the right one differ.
        MoveFollows,    ///< cell; letter
        MoveWaits,      ///< cell; letter
        MoveLeavesGoal, ///< cell; letter
        MoveTogether,   ///< cell; letter
        MoveAfterWin,   ///< cell
        MoveOverwrites, ///< cell; paper
        MoveDeclines,   ///< cell; paper
        MoveWinsUnseen, ///< cell
        MoveWinsAgain,  ///< cell

        // Results of running a program.
        ProgramPassed, ///< mazes
        ProgramIsWrong,
        ProgramIsSilent,
        ProgramMiscounts, ///< words, mazes
        ProgramMisplaces,
        ProgramBadMemory,
        ProgramOverflowsStack,
        ProgramException, ///< the code that Windows gives it
        ProgramDivides,
        ProgramAborts,
        ProgramSignalled,  ///< signal
        ProgramExitStatus, ///< status
        ProgramTooSlow,    ///< nanoseconds
        ProgramWaits,
        ProgramTooLarge, ///< MiB
        ProgramFloods,
        ProgramDoesNotCompile,
        OtherStandard, ///< the standard
        OlderHeaders,  ///< the compiler's first error
        WindowsInteger,
        WindowsFormat,
        WindowsHeader,   ///< its name
        WindowsFunction, ///< its name
        VoidMain,
        NoMainFunction,
        ToolFails,     ///< its name and its message
        NoSanitizers,  ///< the compiler's message
        OldCompiler,   ///< the newest standard that it has
        NoCppCompiler, ///< the command that installs it, as for the next three
        NoCCompiler,
        NoJavaCompiler,
        NoPython,
        NotACompiler,   ///< its name
        ProgramMissing, ///< its name
        NotASource,     ///< its name
        NoMainClass,

        // What a program's failures have in common.
        OneWrongRule,
        LinesLost, ///< the papers of each
        AlwaysTooLow,
        AlwaysTooHigh, ///< the largest excess
        AlwaysNegative,
        AlwaysTheSame, ///< the number
        NoPlanSoShort, ///< steps
        SkipsSpaces,
        MissesLineEnd,
        SolvesGhostsInstead,
        SolvesCowInstead,
        SanitizerFinds,    ///< line; the sanitizer's words
        ErrorAtLine,       ///< line; the error
        FinishedWereRight, ///< nanoseconds, mazes
        SlowInSum,         ///< nanoseconds, mazes
        QuickAlone,        ///< nanoseconds
        FewStates,         ///< states
        HarderThanContest,
        NoCauseConfirmed,
        ExtraSpace,
        LastFailurePasses,
        StoppedEarly,
        OnlyAfterAnother,
        OnlyFewerGhosts,
        OnlyThreeGhosts,
        OnlyOneGhost,
        OnlyOblong,
        OnlyLargeAnswers, ///< the least
        OnlyMuchFloor,    ///< the least
        OnlyLongSides,    ///< the least
        OutOfStack,
        ExtraOutput,
        OnlyWhenLarge,
        NeverReadsInput,
        NeverPrints,
        OpensNamedFile,  ///< its name
        WritesNamedFile, ///< its name
        FailsOnlySometimes,
        NotTheSmallest,
        NoAnswerToJudgeBy, ///< maze
        NothingToJudgeBy,

        // Other bugs that a test catches.
        BugTwoWay,
        BugAStar,
        BugOneGhost,
        BugTwoGhosts,
        BugStaleData,
        BugSidesSwapped,
        BugSmallArrays,
        BugByteAnswer,
        BugTooSlow,
        BugNoWin,
        BugEveryWin,
        BugSeenByCell,
        BugLongWalks,
        BugDeepRecursion,
        BugOfAnyKind,
        TestBreaksARule, ///< maze
        TestHasNoAnswer, ///< maze
        TooManyTests,    ///< the most, found
    };

    Id id = Id::None;
    std::vector<std::int64_t> numbers;
    std::vector<Cell> cells;
    std::string text; ///< The text is in UTF-8.

    explicit operator bool() const { return id != Id::None; }

    friend bool operator==(const Fact&, const Fact&) = default;
};

/// This words the fact in English sentences, as every `message` field has it. The wording may change.
std::string inEnglish(const Fact& fact);

/// The result says which of the control's limits was reached. It is empty for a reason that is neither a
/// limit nor a stop.
Fact limitFact(Reason reason, const Control& control);

} // namespace boomoo
