#include "core/english_patterns.h"

namespace boomoo {

// NOLINTNEXTLINE(readability-function-size): one switch, so that the compiler finds an id without words.
std::string_view englishPattern(Fact::Id id) {
    using Id = Fact::Id;
    switch (id) {
    case Id::None: break;
    case Id::TimeLimit: return "The time limit of {seconds} s was reached.";
    case Id::MemoryLimit: return "Memory ran out; the limit is {#0} MiB.";
    case Id::OutOfMemory: return "The computer has run out of memory.";
    case Id::Stopped: return "The search was stopped.";
    case Id::NoGhost: return "The maze has no ghost.";
    case Id::SideTooLong: return "A side is past the limit of {0}.";
    case Id::BadGhostLetter: return "Each ghost needs a letter of its own, from a to z.";
    case Id::GhostWithoutGoal: return "Ghost {text} has no goal.";
    case Id::GoalWithoutGhost: return "Goal {TEXT} has no ghost.";
    case Id::GhostInWall: return "Ghost {text} has its start or its goal in a wall.";
    case Id::GhostSharesAnEnd: return "Ghost {text} shares its start or its goal with another ghost.";
    case Id::NoCow: return "The maze has no cow (BBB).";
    case Id::CowNotOnFloor: return "The cow must start on bare floor.";
    case Id::CowMazeNotSquare: return "A cow maze must be square, with a side of at most {0}.";
    case Id::BadPaper: return "The paper at {at} must lie on the floor and write M or O in one of 9 squares.";
    case Id::GoalWalledOff: return "Goal {TEXT} is walled off from ghost {text}.";
    case Id::GhostsBlocked: return "Ghosts {letters} cannot get past each other.";
    case Id::ContestGhostCount: return "The contest allows 3 ghosts, not {0}.";
    case Id::ContestGhostNames: return "The contest names its ghosts from a, with no letter left out.";
    case Id::ContestGoalUnderStart: return "The contest has no goal under a start.";
    case Id::ContestGhostSides: return "The contest wants sides of 4 to 16, not {#0}×{#1}.";
    case Id::ContestCowSide: return "The contest wants a side of 3 to 25, not {0}.";
    case Id::ContestBorder: return "The contest wants a wall border; it is open at {at}.";
    case Id::ContestFloorInPieces:
        return "The contest wants the floor in one piece, not {0}; one is cut off at {at}.";
    case Id::ContestWallsInPieces:
        return "The contest wants the walls in one piece, not {0}; one is cut off at {at}.";
    case Id::ContestOpenBlock:
        return "The contest wants a wall in every 2×2 block; the one at {at} has none.";
    case Id::ContestMazeCount: return "The contest allows {0 maze} in a file, not {1}.";
    case Id::StrictEncoding: return "the judge reads plain ASCII, with no byte order mark";
    case Id::StrictLineEnd: return "the judge reads lines that end in LF alone, not in CR";
    case Id::StrictLastLineEnd: return "the last line has no line end";
    case Id::StrictNoEndMark: return "the file must end with the line 0 0 0";
    case Id::StrictCaption: return "the judge reads no title or notes";
    case Id::StrictExtraText: return "nothing may follow the end of the input, not even a blank line";
    case Id::StrictLineDiffers: return "for the judge this line must be exactly '{text}'";
    case Id::PlanGhostCount: return "The plan moves {0 ghost}, but the maze has {1}.";
    case Id::PlanSwapsAxes:
        return "The plan would be legal with x and y swapped. A line for a step has (x,y), where x is the "
               "column; a line for an agent has (row,column).";
    case Id::PlanRagged: return "The plan does not place every ghost at every step.";
    case Id::PlanWrongStart: return "Ghost {text} begins at {at}, which is not its start.";
    case Id::PlanIntoWall: return "Ghost {text} walks into the wall at {at}.";
    case Id::PlanOffTheMap: return "Ghost {text} walks off the map, to {at}.";
    case Id::PlanJump: return "Ghost {text} jumps from {at} to {to}.";
    case Id::PlanNotHome: return "Ghost {text} ends at {at}, which is not its goal.";
    case Id::PlanMeeting: return "Ghosts {letters} meet at {at}.";
    case Id::PlanSwap: return "Ghosts {letters} trade places.";
    case Id::WalkWrongStart: return "The walk does not begin at the cow.";
    case Id::WalkPastWin: return "The walk goes on after the win at step {#0}.";
    case Id::WalkIntoWall: return "Step {#0} walks into the wall at {at}.";
    case Id::WalkJump: return "Step {#0} is not a move of one cell.";
    case Id::WalkOtherBoard: return "The walk makes {text}, which is not the board that was asked for.";
    case Id::WalkNoWin: return "The board {text} is no win.";
    case Id::RecipeGhostSides: return "A generated ghost maze has sides of {0} to {1}.";
    case Id::RecipeGhostCount: return "A maze has 1 to {0 ghost}.";
    case Id::RecipeCowSide: return "A generated cow maze is square, with a side of {0} to {1}.";
    case Id::RecipeAnswer: return "The answer to aim at must be from {0} to {1}.";
    case Id::NearestAnswer: return "No maze with the answer {#0} was found; this one, the nearest, has {#1}.";
    case Id::NoRoomForGhosts:
        return "No room was found for {0 ghost} in corridors of {#1}×{#2}; ask for a larger maze or fewer "
               "ghosts.";
    case Id::SkippedText: return "skipped text that is not part of a maze: '{text}'";
    case Id::MoreNotes: return "there are more notes like these";
    case Id::NoGhostHeader: return "there is no header, so the rows were read as one ghost maze of {#0}×{#1}";
    case Id::NoCowHeader: return "there is no header, so the rows were read as one cow maze of {#0}×{#1}";
    case Id::SmallLetters: return "small letters were read as capitals";
    case Id::StrayBytes:
        return "some bytes are not UTF-8, as in a file saved as GBK or ANSI, so they may be misread; save "
               "the file as UTF-8 in a text editor";
    case Id::ScenarioSizeDiffers:
        return "the scenario gives another size than its map's {#0}×{#1}; the map's was used";
    case Id::FileTooLarge: return "the file is larger than the limit of {#0} MiB";
    case Id::FileOutOfMemory: return "there is not enough memory to read this file";
    case Id::FileEmpty: return "the file is empty";
    case Id::NotText: return "this is not a text file; a maze is plain text";
    case Id::NoMaze:
        return "the text holds no maze; a ghost maze begins with its width, height and number of ghosts, and "
               "a cow maze with its side";
    case Id::IsScenario:
        return "this is a Moving AI scenario; open it as a file, so that its map can be found";
    case Id::IsPlan:
        return "this is a plan, not a maze; hold it against its maze or map with: verify MAZE PLAN";
    case Id::LineNumbers: return "the lines begin with line numbers; copy the text again without them";
    case Id::TooManyMazes: return "the file is past the limit of {0 maze}";
    case Id::MixedPuzzles: return "ghost mazes and cow mazes are mixed; a file holds one kind of puzzle";
    case Id::MazeAfterEnd:
        return "a maze after the 0 0 0 on line {#0}, which ends the file; move that line to the end";
    case Id::WrongHeader:
        return "a ghost maze's header is its width, height and number of ghosts, and a cow maze's is its "
               "side; this line is not the header that these rows need";
    case Id::StrayGoalLine: return "a goal's line must come right after the rows of its maze";
    case Id::RowTooMany:
        return "a row too many for the {#0}×{#1} maze on line {#2}; correct its header, or give the next "
               "maze one of its own";
    case Id::MayBeARow:
        return "this line is as wide as the maze that it touches, so it may be a row; give the maze a "
               "header, or put a blank line between them";
    case Id::RowOfSpaces:
        return "this line holds only spaces and is as wide as a row; write a row of floor as dots, or remove "
               "the line";
    case Id::MazePastLimit: return "the maze is past the limit of {0} cells a side";
    case Id::StrayByte: return "the byte {text} is not UTF-8; save the file as UTF-8";
    case Id::WidthOutOfRange: return "the width must be from 1 to {0}, not '{text}'";
    case Id::HeightOutOfRange: return "the height must be from 1 to {0}, not '{text}'";
    case Id::GhostCountOutOfRange: return "the number of ghosts must be from 0 to {0}, not '{text}'";
    case Id::SidesSwapped:
        return "the width and the height look swapped; for these rows the header is '{#0} {#1} {#2}'";
    case Id::RowsMissing: return "the header announces {0 row}, but the maze has {1}";
    case Id::GhostCountDiffers:
        return "the header announces {0 ghost}, but the maze has letters for {1 ghost}";
    case Id::RowLength: return "this row has {0 cell}, not {1}";
    case Id::RowEndsInSpaces:
        return "this row has {0 cell}, not {1}; spaces at the ends of a row do not count, so write floor "
               "there as dots";
    case Id::SpacesCollapsed:
        return "this row has {0 cell}, not {1}; runs of spaces may have been collapsed in copying, so copy "
               "it again as plain text";
    case Id::TabInRow: return "a tab inside a row; write a space or a dot for each floor cell";
    case Id::UnknownGhostCell:
        return "unknown character '{text}'; a row has # for wall, a space or a dot for floor, a-z for ghosts "
               "and A-Z for goals";
    case Id::SecondStart: return "ghost {text} appears a second time; the first is at {at} of the maze";
    case Id::SecondGoal: return "goal {TEXT} appears a second time; the first is at {at} of the maze";
    case Id::GoalLineSmallLetter:
        return "only a goal can be placed by a line like this; use a capital letter";
    case Id::GoalLineInWall:
        return "goal {TEXT} lies in a wall; give its row and then its column, both counted from 0";
    case Id::GoalLineOutside:
        return "goal {TEXT} lies outside the maze; give its row and then its column, both counted from 0";
    case Id::GoalLineOnGoal: return "goal {TEXT} lies on another goal; each needs a cell of its own";
    case Id::SideOutOfRange: return "the side must be from 1 to {0}, not '{text}'";
    case Id::SideDiffers: return "the header announces a side of {0}, but the maze has {1 row} of {1 cell}";
    case Id::RowsNotSquare:
        return "a cow maze is square, so this row calls for {0 row}, but the maze has {1}";
    case Id::CowRowLength: return "this row has {0 character}, not {1}: three for each of {2 cell}";
    case Id::UnknownCowCell:
        return "unknown cell '{text}'; a cell is ###, ..., BBB, or a paper such as M12 or O33";
    case Id::PaperOffBoard: return "the paper '{text}' is off the board; its row and column run from 1 to 3";
    case Id::ZeroForO: return "'{text}' begins with the digit zero; a paper begins with the letter O or M";
    case Id::SecondCow: return "a second BBB; the cow already stands at {at} of the maze";
    case Id::MapHeader: return "a map begins with the lines 'type octile', 'height H', 'width W' and 'map'";
    case Id::UnknownMapCell: return "'{text}' is no cell of a map; . G S E are floor and @ O T W are wall";
    case Id::MapRowTooMany: return "a row too many for a map of height {0}";
    case Id::MapMissing:
        return "the map '{text}' is missing; it was looked for as named, and beside the scenario; name it "
               "with --map FILE";
    case Id::WrongMap:
        return "the map is only {#0}×{#1}, so it is not the '{text}' that the scenario was made for";
    case Id::ScenarioVersion: return "only version 1 of the scenario format is known";
    case Id::NoAgents: return "the scenario has no agents; open its map to draw on that";
    case Id::TooFewAgents: return "the scenario has {0 agent}, not {1}";
    case Id::TooManyAgents:
        return "the scenario has {0 agent} and the limit is {1}; take the first N with --ghosts N";
    case Id::AgentLineForm:
        return "an agent's line is: bucket, map file, width, height, start x, start y, goal x, goal y, "
               "length";
    case Id::NotAWholeNumber: return "'{text}' is not a whole number";
    case Id::AgentOnOtherMap: return "this agent is on another map than the first, which is on '{text}'";
    case Id::AgentOnWall: return "agent {0} is placed at {xy}, on a wall";
    case Id::AgentOffMap: return "agent {0} is placed at {xy}, off the map";
    case Id::AgentSwapped:
        return "agent {0} is placed at {xy}, which is not floor; it would fit with x and y swapped (x is the "
               "column)";
    case Id::AgentsShareCell: return "agent {0} is placed at {xy}, as agent {1} already is";
    case Id::NoPlan: return "the text holds no plan; the solver that wrote it may have found none";
    case Id::UnknownPlanForm:
        return "this is no plan that BooMoo reads; it reads a line for each step, as in 0:(x,y),(x,y), "
               "(LaCAM), or for each agent, as in Agent 0: (row,column)->(row,column)-> (EECBS, MAPF-LNS2)";
    case Id::AgentOutOfOrder: return "this is agent {#0}, but agent {#1} comes next";
    case Id::StepOutOfOrder: return "this is step {#0}, but step {#1} comes next";
    case Id::StepPastLimit: return "the plan moves more ghosts than the limit of {0}";
    case Id::StepSizeDiffers: return "this line places {0 ghost}, but step 0 places {1}";
    case Id::StepWantsCharacter:
        return "'{text}' belongs here; a line is written as 0:(x,y),(x,y), or as Agent 0: (row,column)->";
    case Id::StepWantsNumber: return "a whole number of at most 8 digits belongs here";
    case Id::RuleAllowsSwaps: return "Two ghosts may trade places.";
    case Id::RuleAllowsMeeting: return "Two ghosts may share a cell.";
    case Id::RuleIgnoresOthers: return "Ghosts may pass through each other.";
    case Id::RuleForbidsFollowing: return "A ghost may not enter a cell that another is leaving.";
    case Id::RuleForbidsWaiting: return "Every ghost must move at every step.";
    case Id::RuleStaysAtGoal: return "A ghost that is home never moves again.";
    case Id::RuleOneAtATime: return "Only one ghost moves in a step.";
    case Id::RuleWalksOn: return "The cow walks on after a win.";
    case Id::RuleOverwrites: return "A paper replaces the letter in its square.";
    case Id::RuleMayDecline: return "The cow may pass over a paper without writing.";
    case Id::RuleReadsOneWay: return "MOO counts in one direction only, so {text} is no win.";
    case Id::RuleMissesALine: return "MOO does not count on {lines}.";
    case Id::RuleCountsCells: return "A board counts again if she wins with it on another cell.";
    case Id::FixAllowsSwaps: return "Refuse a step in which two ghosts each move to the other's old cell.";
    case Id::FixAllowsMeeting: return "Refuse a step that ends with two ghosts on one cell.";
    case Id::FixIgnoresOthers:
        return "Search over the cells of all ghosts together, and refuse steps in which two meet or trade "
               "places.";
    case Id::FixForbidsFollowing:
        return "Compare new cells with new cells. A ghost's old cell matters only when two trade places.";
    case Id::FixForbidsWaiting: return "Give each ghost a fifth move: to stay where it is.";
    case Id::FixStaysAtGoal: return "Let a ghost leave its goal: it may have to make way.";
    case Id::FixOneAtATime: return "Try every combination of the ghosts' moves as one step.";
    case Id::FixWalksOn: return "Do not search on from a board that wins.";
    case Id::FixOverwrites: return "Write a letter only if its square is empty.";
    case Id::FixMayDecline:
        return "Write the letter whenever she steps on its paper and the square is empty.";
    case Id::FixReadsOneWay: return "Test each line for both MOO and OOM.";
    case Id::FixMissesALine: return "Check your table of the three rows, three columns and two diagonals.";
    case Id::FixCountsCells: return "Keep the winning boards in a set, without the cell.";
    case Id::MoveFollows:
        return "Ghost {text} enters a cell that another is leaving. That is legal, but the wrong rule "
               "forbids it.";
    case Id::MoveWaits: return "Ghost {text} waits. That is legal, but the wrong rule forbids it.";
    case Id::MoveLeavesGoal:
        return "Ghost {text} leaves its goal. That is legal, but the wrong rule forbids it.";
    case Id::MoveTogether:
        return "Ghost {text} moves together with another. That is legal, but the wrong rule forbids it.";
    case Id::MoveAfterWin: return "She has already won, so she may not take this step.";
    case Id::MoveOverwrites:
        return "{text} must be ignored, since its square is filled. The wrong rule writes it.";
    case Id::MoveDeclines: return "{text} must write its letter. The wrong rule passes over it.";
    case Id::MoveWinsUnseen: return "She wins here, but the wrong rule does not see the line.";
    case Id::MoveWinsAgain: return "She wins here, on a board that was already counted on another cell.";
    case Id::ProgramPassed: return "It was tried on {0 maze}, and made no mistake.";
    case Id::ProgramIsSilent: return "It prints nothing.";
    case Id::ProgramIsWrong: return "It prints a wrong answer.";
    case Id::ProgramBadMemory:
        return "It crashes with a segmentation fault: it uses memory that is not its own.";
    case Id::ProgramDivides: return "It crashes with an arithmetic error, such as a division by zero.";
    case Id::ProgramAborts:
        return "It aborts, as after a failed assertion or an exception that nothing catches.";
    case Id::ProgramSignalled: return "It is ended by signal {0}.";
    case Id::ProgramExitStatus: return "It ends with exit status {0}, where a judge wants 0.";
    case Id::ProgramTooSlow: return "It does not finish in {seconds} s of processor time.";
    case Id::ProgramWaits: return "It does not finish: it sleeps, or waits for something that never comes.";
    case Id::ProgramTooLarge: return "It takes more than {0} MiB of memory.";
    case Id::ProgramFloods:
        return "It prints without end, or far too much. Check that its loops stop at the end of the input.";
    case Id::ProgramDoesNotCompile: return "It does not compile.";
    case Id::OtherStandard:
        return "It does not compile under today's usual standard, so it was built as {text}.";
    case Id::NoCppCompiler:
        return "The C++ compiler g++ is not installed. On Debian or Ubuntu: sudo apt install g++";
    case Id::NoCCompiler:
        return "The C compiler gcc is not installed. On Debian or Ubuntu: sudo apt install gcc";
    case Id::NoJavaCompiler:
        return "The Java compiler javac is not installed. On Debian or Ubuntu: sudo apt install default-jdk";
    case Id::NoPython:
        return "Python, as python3, is not installed. On Debian or Ubuntu: sudo apt install python3";
    case Id::ProgramMissing:
        return "'{text}' cannot be started: there is no such program, or it may not be run.";
    case Id::NotASource:
        return "'{text}' is neither a program nor a source file that ends in .c, .cpp, .java or .py.";
    case Id::NoMainClass: return "The source has no class with a method 'public static void main(String[])'.";
    case Id::OneWrongRule: return "All its answers match this wrong rule:";
    case Id::AlwaysTooHigh: return "Its wrong answers are always too high.";
    case Id::AlwaysTooLow: return "Its wrong answers are always too low.";
    case Id::LinesLost: return "It does not count these papers as a win: {text}. Check your test for MOO.";
    case Id::AlwaysALittleHigh:
        return "It is always a little too high: check when your search stops. A two-way search must take "
               "turns by whole layers, and A* may close a state only when it takes it from the heap.";
    case Id::AlwaysTooManySteps:
        return "It is always too high: check whether it misses a legal move, or counts a step twice.";
    case Id::AlwaysTooFewSteps:
        return "It is always too low: check whether it allows an illegal move, or loses count of steps.";
    case Id::AlwaysNegative:
        return "Where it fails, it prints a negative number: its search may end before it reaches the goal.";
    case Id::AlwaysTooManyBoards:
        return "It is always too high: check your test for MOO, and that it counts each board once.";
    case Id::AlwaysTooFewBoards:
        return "It is always too low: check that a visited state is the cell together with the board, that "
               "each branch has its own copy of the board, and that no direction or long walk is left out.";
    case Id::OnlyAfterAnother:
        return "It gets this maze right alone, and fails after another: check what it keeps from one maze to "
               "the next, and how it reads them.";
    case Id::OnlyOneGhost:
        return "It fails only with one ghost: check what it does with the two absent ones.";
    case Id::OnlyThreeGhosts:
        return "It fails only with three ghosts: check that it tests all three pairs for meeting and for "
               "trading places.";
    case Id::OnlyFewerGhosts:
        return "It fails only with fewer than three ghosts: check what it does with the absent ones.";
    case Id::OnlyOblong:
        return "It fails only where width and height differ: check which is which. The width comes first.";
    case Id::OnlyLargeAnswers:
        return "It fails only where the answer is {0} or more: check the type of its counter, and any limit "
               "on it.";
    case Id::OnlyMuchFloor:
        return "Each maze that it failed on has {0} or more floor cells: check the sizes of its arrays and "
               "queues, and any limit on its depth.";
    case Id::OnlyLongSides:
        return "Each maze that it failed on has a side of {0} or more: check the sizes of its arrays, with "
               "room "
               "for the end of a string.";
    case Id::OutOfStack:
        return "It runs out of stack: its recursion goes too deep. Check that it marks what it has visited, "
               "or use a stack or queue of your own.";
    case Id::ExtraOutput:
        return "It prints more than the answers: print each number alone, and send all else to standard "
               "error.";
    case Id::OnlyWhenLarge:
        return "It is right on smaller mazes: check how much it does and stores for each state, and that it "
               "visits each only once.";
    case Id::NeverPrints:
        return "It prints nothing on any maze: check that it is a program for this puzzle, and how it reads "
               "its input.";
    case Id::NeverReadsInput:
        return "It never reads its standard input, where a judge puts the mazes. If it opens a file by name, "
               "take that out.";
    case Id::OpensNamedFile:
        return "It opens the file '{text}', and never reads its standard input, where a judge puts the "
               "mazes. Read the standard input instead.";
    case Id::WritesNamedFile:
        return "It writes to the file '{text}', but a judge reads its standard output. Write there instead.";
    case Id::FailsOnlySometimes:
        return "It does not fail every time on this input: look for a variable that is never set, or an "
               "index past the end of an array.";
    case Id::NotTheSmallest: return "Its runs take long, so the search for a smaller input was cut short.";
    case Id::NoAnswerToJudgeBy: return "Maze {0} is left out, since its answer is not a number.";
    case Id::NothingToJudgeBy:
        return "No maze here has a number as its answer, so there is nothing to compare.";
    case Id::BugTwoWay:
        return "A two-way search takes turns by single states, and stops at the first meeting.";
    case Id::BugAStar: return "A* marks a state as final when it pushes it.";
    case Id::BugOneGhost: return "A maze with one ghost is mishandled.";
    case Id::BugTwoGhosts: return "A maze with two ghosts is mishandled.";
    case Id::BugStaleData: return "Data is kept from a maze with more ghosts.";
    case Id::BugSidesSwapped: return "Width and height are mixed up.";
    case Id::BugSmallArrays: return "An array is too small for the largest maze.";
    case Id::BugByteAnswer: return "The answer is kept in one byte.";
    case Id::BugTooSlow: return "The search is too slow on the mazes with the most states.";
    case Id::BugNoWin: return "A maze without a win is mishandled.";
    case Id::BugEveryWin: return "One of the 6,996 winning boards is lost.";
    case Id::BugSeenByCell: return "A visited state leaves out the board.";
    case Id::BugLongWalks: return "Long walks are cut short.";
    case Id::BugDeepRecursion: return "The recursion goes too deep in an open room.";
    case Id::BugOfAnyKind: return "Any other bug that random mazes show.";
    case Id::TestBreaksARule:
        return "Maze {0} breaks a contest rule or has no answer, so it cannot be a test.";
    case Id::TooManyTests: return "A test set holds at most {0 maze}, not {1}.";
    }
    return {};
}

} // namespace boomoo
