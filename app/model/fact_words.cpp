// The window's sentence for each of the solver's facts.

#include "model/words.h"

#include <QLocale>

namespace boomoo::app {

// NOLINTNEXTLINE(readability-function-size): one switch, so that the compiler finds an id without words.
QString Words::of(const Fact& fact) {
    using Id = Fact::Id;
    const auto value = [&fact](std::size_t index) {
        return index < fact.numbers.size() ? fact.numbers[index] : 0;
    };
    const auto count = [&value](std::size_t index) { return static_cast<int>(value(index)); };
    const auto plain = [&value](std::size_t index) { return QString::number(value(index)); };
    const QString n0 = number(value(0));
    const QString n1 = number(value(1));
    const QString n2 = number(value(2));
    const QString seconds = QLocale().toString(static_cast<double>(value(0)) / 1e9);
    const Cell first = fact.cells.empty() ? Cell() : fact.cells.front();
    const Cell last = fact.cells.empty() ? Cell() : fact.cells.back();
    const QString row = QString::number(first.row);
    const QString column = QString::number(first.column);
    const QString text = QString::fromStdString(fact.text);
    const QString capitals = text.toUpper();

    switch (fact.id) {
    case Id::None: break;
    case Id::TimeLimit: return tr("The time limit of %1 s was reached.").arg(seconds);
    case Id::MemoryLimit: return tr("The memory limit of %1 MiB was reached.").arg(n0);
    case Id::OutOfMemory: return tr("The computer has run out of memory.");
    case Id::Stopped: return tr("The search was stopped.");
    case Id::NoGhost: return tr("The maze has no ghost.");
    case Id::SideTooLong: return tr("A side may have at most %Ln cell(s).", nullptr, count(0));
    case Id::BadGhostLetter: return tr("Each ghost needs a letter of its own, from a to z.");
    case Id::GhostWithoutGoal: return tr("Ghost %1 has no goal.").arg(text);
    case Id::GoalWithoutGhost: return tr("Goal %1 has no ghost.").arg(capitals);
    case Id::GhostInWall: return tr("Ghost %1 has its start or its goal in a wall.").arg(text);
    case Id::GhostSharesAnEnd:
        return tr("Ghost %1 shares its start or its goal with another ghost.").arg(text);
    case Id::NoCow: return tr("The maze has no cow.");
    case Id::CowNotOnFloor: return tr("The cow must start on the floor, and not on a paper.");
    case Id::CowMazeNotSquare:
        return tr("A cow maze must be square, with a side of at most %Ln cell(s).", nullptr, count(0));
    case Id::BadPaper:
        return tr("The paper at row %1, column %2 must lie on the floor and write M or O in one of the 9 "
                  "squares.")
            .arg(row, column);
    case Id::GoalWalledOff: return tr("Walls cut ghost %1 off from goal %2.").arg(text, capitals);
    case Id::GhostsBlocked: return tr("Ghosts %1 cannot get past each other.").arg(letters(fact.text));
    case Id::ContestGhostCount:
        return tr("The contest allows 3 ghosts, and this maze has %Ln.", nullptr, count(0));
    case Id::ContestGhostNames:
        return tr("In the contest, the ghosts are named from a, with no letter left out.");
    case Id::ContestGoalUnderStart: return tr("In the contest, no goal lies under a start.");
    case Id::ContestGhostSides:
        return tr("The contest allows sides of 4 to 16, and this maze is %1 × %2.").arg(n0, n1);
    case Id::ContestCowSide:
        return tr("The contest allows a side of 3 to 25, and this maze has %Ln.", nullptr, count(0));
    case Id::ContestBorder:
        return tr("The contest needs a border of wall. It is open at row %1, column %2.").arg(row, column);
    case Id::ContestFloorInPieces:
        return tr("The contest needs the floor in one piece, not %Ln. One is cut off at row %1, column %2.",
                  nullptr, count(0))
            .arg(row, column);
    case Id::ContestWallsInPieces:
        return tr("The contest needs the walls in one piece, not %Ln. One is cut off at row %1, column %2.",
                  nullptr, count(0))
            .arg(row, column);
    case Id::ContestOpenBlock:
        return tr("The contest needs a wall in every 2 × 2 block. The block at row %1, column %2 has none.")
            .arg(row, column);
    case Id::ContestMazeCount:
        return tr("The contest allows %Ln maze(s) in a file, and this file has %1.", nullptr, count(0))
            .arg(n1);
    case Id::StrictEncoding: return tr("The judge reads plain ASCII, with no byte order mark.");
    case Id::StrictLineEnd: return tr("The judge reads lines that end in LF alone, not in CR.");
    case Id::StrictLastLineEnd: return tr("The last line has no line end.");
    case Id::StrictNoEndMark: return tr("The file must end with the line 0 0 0.");
    case Id::StrictCaption: return tr("The judge reads no title or notes.");
    case Id::StrictExtraText: return tr("Nothing may follow the end of the input, not even an empty line.");
    case Id::StrictLineDiffers: return tr("For the judge, this line must be exactly “%1”.").arg(text);
    case Id::PlanGhostCount:
        return tr("The plan moves %Ln ghost(s), but the maze has %1.", nullptr, count(0)).arg(n1);
    case Id::PlanSwapsAxes:
        return tr("This plan would be legal with x and y swapped, and is shown that way. A line for a step "
                  "has (x,y), where x is the column. A line for an agent has (row,column).");
    case Id::PlanRagged: return tr("The plan does not place every ghost at every step.");
    case Id::PlanWrongStart:
        return tr("Ghost %1 begins at row %2, column %3, which is not its start.").arg(text, row, column);
    case Id::PlanIntoWall:
        return tr("Ghost %1 walks into the wall at row %2, column %3.").arg(text, row, column);
    case Id::PlanOffTheMap:
        return tr("Ghost %1 walks out of the maze, to row %2, column %3.").arg(text, row, column);
    case Id::PlanJump:
        return tr("Ghost %1 jumps from row %2, column %3 to row %4, column %5.")
            .arg(text, row, column, QString::number(last.row), QString::number(last.column));
    case Id::PlanNotHome:
        return tr("Ghost %1 ends at row %2, column %3, which is not its goal.").arg(text, row, column);
    case Id::PlanMeeting:
        return tr("Ghosts %1 meet at row %2, column %3.").arg(letters(fact.text), row, column);
    case Id::PlanSwap: return tr("Ghosts %1 trade places.").arg(letters(fact.text));
    case Id::WalkWrongStart: return tr("The walk does not begin at the cow.");
    case Id::WalkPastWin: return tr("The walk goes on after the win at step %1.").arg(n0);
    case Id::WalkIntoWall: return tr("Step %1 goes into the wall at row %2, column %3.").arg(n0, row, column);
    case Id::WalkJump: return tr("Step %1 is not a move of one cell.").arg(n0);
    case Id::WalkOtherBoard:
        return tr("The walk makes %1, which is not the board that was asked for.").arg(text);
    case Id::WalkNoWin: return tr("The board %1 does not win.").arg(text);
    case Id::RecipeGhostSides: return tr("A generated ghost maze has sides of %1 to %2.").arg(n0, n1);
    case Id::RecipeGhostCount: return tr("A maze has 1 to %Ln ghost(s).", nullptr, count(0));
    case Id::RecipeCowSide: return tr("A generated cow maze is square, with a side of %1 to %2.").arg(n0, n1);
    case Id::RecipeAnswer: return tr("The answer to aim at must be from %1 to %2.").arg(n0, n1);
    case Id::NearestAnswer:
        return tr("No maze with the answer %1 was found. This is the nearest, with %2.").arg(n0, n1);
    case Id::NoRoomForGhosts:
        return tr("There is no room for %Ln ghost(s) in a maze of %1 × %2. Choose a larger maze or fewer "
                  "ghosts.",
                  nullptr, count(0))
            .arg(n1, n2);
    case Id::SkippedText: return tr("This text is not part of a maze, and was skipped: “%1”").arg(text);
    case Id::MoreNotes: return tr("There are more notes like these.");
    case Id::NoGhostHeader:
        return tr("There is no header line, so the rows were read as one ghost maze of %1 × %2.").arg(n0, n1);
    case Id::NoCowHeader:
        return tr("There is no header line, so the rows were read as one cow maze of %1 × %2.").arg(n0, n1);
    case Id::SmallLetters: return tr("Lower-case letters were read as capitals.");
    case Id::StrayBytes:
        return tr("Some bytes are not UTF-8, as in a file saved as GBK or ANSI, so they may be misread. Save "
                  "the file as UTF-8 in a text editor, and open it again.");
    case Id::ScenarioSizeDiffers:
        return tr("The scenario gives another size than its map has. The map's size, %1 × %2, was used.")
            .arg(n0, n1);
    case Id::FileTooLarge: return tr("The file is larger than the limit of %1 MiB.").arg(n0);
    case Id::FileOutOfMemory: return tr("There is not enough memory to read this file.");
    case Id::FileEmpty: return tr("There is no text.");
    case Id::NotText: return tr("This is not a text file. A maze is plain text.");
    case Id::NoMaze:
        return tr("The text holds no maze. A ghost maze begins with its width, height and number of ghosts, "
                  "and a cow maze with its side. BooMoo also reads Moving AI maps and scenarios, and the "
                  "plans of LaCAM, EECBS and MAPF-LNS2.");
    case Id::IsScenario:
        return tr("This is a Moving AI scenario. Open it as a file, so that its map can be found.");
    case Id::IsPlan: return tr("This is a plan, not a maze.");
    case Id::LineNumbers: return tr("The lines begin with line numbers. Copy the text again without them.");
    case Id::TooManyMazes: return tr("A file holds at most %Ln maze(s).", nullptr, count(0));
    case Id::MixedPuzzles: return tr("Ghost mazes and cow mazes are mixed. A file holds one kind of puzzle.");
    case Id::MazeAfterEnd:
        return tr("This maze comes after the 0 0 0 on line %1, which ends the file. Move that line to the "
                  "end.")
            .arg(plain(0));
    case Id::WrongHeader:
        return tr("This is not the header line that the rows below need. A ghost maze begins with its width, "
                  "height and number of ghosts, and a cow maze with its side.");
    case Id::StrayGoalLine:
        return tr("A line that places a goal must come right after the rows of its maze.");
    case Id::RowTooMany:
        return tr("This row is one too many for the %1 × %2 maze on line %3. Correct its header line, or "
                  "give the next maze one of its own.")
            .arg(n0, n1, plain(2));
    case Id::MayBeARow:
        return tr("This line is as wide as the maze next to it, so it may be a row. Give the maze a header "
                  "line, or put an empty line between them.");
    case Id::RowOfSpaces:
        return tr("This line holds only spaces and is as wide as a row. Write a row of floor as dots, or "
                  "remove the line.");
    case Id::MazePastLimit:
        return tr("A side of this kind of maze may have at most %Ln cell(s).", nullptr, count(0));
    case Id::StrayByte: return tr("The byte %1 is not UTF-8. Save the file as UTF-8.").arg(text);
    case Id::WidthOutOfRange: return tr("The width must be from 1 to %1, not “%2”.").arg(n0, text);
    case Id::HeightOutOfRange: return tr("The height must be from 1 to %1, not “%2”.").arg(n0, text);
    case Id::GhostCountOutOfRange:
        return tr("The number of ghosts must be from 0 to %1, not “%2”.").arg(n0, text);
    case Id::SidesSwapped:
        return tr("The width and the height look swapped. For these rows, the header line is “%1 %2 %3”.")
            .arg(plain(0), plain(1), plain(2));
    case Id::RowsMissing:
        return tr("The header line says %Ln row(s), but the maze has %1.", nullptr, count(0)).arg(n1);
    case Id::GhostCountDiffers:
        return tr("The header line says %Ln ghost(s), but the maze has letters for %1.", nullptr, count(0))
            .arg(n1);
    case Id::RowLength: return tr("This row has %Ln cell(s), not %1.", nullptr, count(0)).arg(n1);
    case Id::RowEndsInSpaces:
        return tr("This row has %Ln cell(s), not %1. Spaces at the ends of a row do not count, so write "
                  "floor there as dots.",
                  nullptr, count(0))
            .arg(n1);
    case Id::SpacesCollapsed:
        return tr("This row has %Ln cell(s), not %1. Copying may have dropped some spaces, so copy it again "
                  "as plain text.",
                  nullptr, count(0))
            .arg(n1);
    case Id::TabInRow:
        return tr("There is a tab inside this row. Write a space or a dot for each floor cell.");
    case Id::UnknownGhostCell:
        return tr("“%1” is not a cell. A row has # for wall, a space or a dot for floor, a to z for ghosts "
                  "and A to Z for goals.")
            .arg(text);
    case Id::SecondStart:
        return tr("Ghost %1 appears a second time. The first is at row %2, column %3 of the maze.")
            .arg(text, row, column);
    case Id::SecondGoal:
        return tr("Goal %1 appears a second time. The first is at row %2, column %3 of the maze.")
            .arg(capitals, row, column);
    case Id::GoalLineSmallLetter:
        return tr("Only a goal can be placed by a line like this. Use a capital letter.");
    case Id::GoalLineInWall:
        return tr("Goal %1 lies in a wall. Give its row and then its column, both counted from 0.")
            .arg(capitals);
    case Id::GoalLineOutside:
        return tr("Goal %1 lies outside the maze. Give its row and then its column, both counted from 0.")
            .arg(capitals);
    case Id::GoalLineOnGoal:
        return tr("Goal %1 lies on another goal. Each needs a cell of its own.").arg(capitals);
    case Id::SideOutOfRange: return tr("The side must be from 1 to %1, not “%2”.").arg(n0, text);
    case Id::SideDiffers:
        return tr("The header line gives a side of %1, but the maze has a side of %Ln cell(s).", nullptr,
                  count(1))
            .arg(n0);
    case Id::RowsNotSquare:
        return tr("A cow maze is square, so it needs %Ln row(s) like this one, but it has %1.", nullptr,
                  count(0))
            .arg(n1);
    case Id::CowRowLength:
        return tr("This row has %Ln character(s), not %1. Each cell takes three.", nullptr, count(0)).arg(n1);
    case Id::UnknownCowCell:
        return tr("“%1” is not a cell. A cell is ###, ..., BBB, or a paper such as M12 or O33.").arg(text);
    case Id::PaperOffBoard:
        return tr("The paper “%1” is off the board. Its row and its column go from 1 to 3.").arg(text);
    case Id::ZeroForO:
        return tr("“%1” begins with the digit zero. A paper begins with the letter O or M.").arg(text);
    case Id::SecondCow:
        return tr("This is a second cow. The first stands at row %1, column %2 of the maze.")
            .arg(row, column);
    case Id::MapHeader:
        return tr("A map begins with the lines “type octile”, “height H”, “width W” and “map”.");
    case Id::UnknownMapCell:
        return tr("“%1” is not a cell of a map. The characters . G S E are floor, and @ O T W are wall.")
            .arg(text);
    case Id::MapRowTooMany: return tr("This row is one too many for a map of %Ln row(s).", nullptr, count(0));
    case Id::MapMissing: return tr("The map “%1” is not beside the scenario.").arg(text);
    case Id::WrongMap:
        return tr("The map is only %1 × %2, so it is not the “%3” that the scenario was made for.")
            .arg(n0, n1, text);
    case Id::ScenarioVersion: return tr("BooMoo reads only version 1 of the scenario format.");
    case Id::NoAgents: return tr("The scenario has no agents. Open its map to draw on that.");
    case Id::TooFewAgents: return tr("The scenario has %Ln agent(s), not %1.", nullptr, count(0)).arg(n1);
    case Id::TooManyAgents:
        return tr("The scenario has %Ln agent(s), and a maze holds at most %1.", nullptr, count(0)).arg(n1);
    case Id::AgentLineForm:
        return tr("An agent's line must give: bucket, map file, width, height, start x, start y, goal x, "
                  "goal y, length.");
    case Id::NotAWholeNumber: return tr("“%1” is not a whole number.").arg(text);
    case Id::AgentOnOtherMap:
        return tr("This agent is on another map than the first agent, which is on “%1”.").arg(text);
    case Id::AgentOnWall: return tr("Agent %1 is placed at x %2, y %3, on a wall.").arg(n0, column, row);
    case Id::AgentOffMap:
        return tr("Agent %1 is placed at x %2, y %3, outside the map.").arg(n0, column, row);
    case Id::AgentSwapped:
        return tr("Agent %1 is placed at x %2, y %3, which is not floor. It would fit with x and y swapped: "
                  "x is the column.")
            .arg(n0, column, row);
    case Id::AgentsShareCell:
        return tr("Agent %1 is placed at x %2, y %3, where agent %4 already is.").arg(n0, column, row, n1);
    case Id::NoPlan: return tr("The text holds no plan. The solver that wrote it may have found none.");
    case Id::UnknownPlanForm:
        return tr(
            "BooMoo does not read this kind of plan. It reads a line for each step, as in 0:(x,y),(x,y), "
            "(LaCAM), or for each agent, as in Agent 0: (row,column)->(row,column)-> (EECBS, MAPF-LNS2).");
    case Id::AgentOutOfOrder: return tr("This is agent %1, but agent %2 comes next.").arg(n0, n1);
    case Id::StepOutOfOrder: return tr("This is step %1, but step %2 comes next.").arg(n0, n1);
    case Id::StepPastLimit: return tr("A plan may move at most %Ln ghost(s).", nullptr, count(0));
    case Id::StepSizeDiffers:
        return tr("This line places %Ln ghost(s), but step 0 places %1.", nullptr, count(0)).arg(n1);
    case Id::StepWantsCharacter:
        return tr("“%1” belongs here. A line is like 0:(x,y),(x,y), or like Agent 0: (row,column)->")
            .arg(text);
    case Id::StepWantsNumber: return tr("A whole number of at most 8 digits belongs here.");
    case Id::RuleAllowsSwaps: return tr("Two ghosts may trade places.");
    case Id::RuleAllowsMeeting: return tr("Two ghosts may share a cell.");
    case Id::RuleIgnoresOthers: return tr("Ghosts may pass through each other.");
    case Id::RuleForbidsFollowing: return tr("A ghost may not enter a cell that another is leaving.");
    case Id::RuleForbidsWaiting: return tr("Every ghost must move at every step.");
    case Id::RuleStaysAtGoal: return tr("A ghost that is home never moves again.");
    case Id::RuleOneAtATime: return tr("Only one ghost moves in a step.");
    case Id::RuleWalksOn: return tr("The cow walks on after a win.");
    case Id::RuleOverwrites: return tr("A paper replaces the letter in its square.");
    case Id::RuleMayDecline: return tr("The cow may pass over a paper without writing.");
    case Id::RuleReadsOneWay: return tr("MOO counts in one direction only, so %1 is not a win.").arg(text);
    case Id::RuleMissesALine: return tr("MOO does not count on %1.").arg(boardLines(count(0)));
    case Id::RuleCountsCells: return tr("A board counts again if she wins with it on another cell.");
    case Id::FixAllowsSwaps:
        return tr("Refuse a step in which two ghosts each move to the other's old cell.");
    case Id::FixAllowsMeeting: return tr("Refuse a step that ends with two ghosts on one cell.");
    case Id::FixIgnoresOthers:
        return tr("Search over the cells of all ghosts together, and refuse steps in which two meet or trade "
                  "places.");
    case Id::FixForbidsFollowing:
        return tr("Compare new cells with new cells. A ghost's old cell matters only when two trade places.");
    case Id::FixForbidsWaiting: return tr("Give each ghost a fifth move: to stay where it is.");
    case Id::FixStaysAtGoal: return tr("Let a ghost leave its goal: it may have to make way.");
    case Id::FixOneAtATime: return tr("Try every combination of the ghosts' moves as one step.");
    case Id::FixWalksOn: return tr("Do not search on from a board that wins.");
    case Id::FixOverwrites: return tr("Write a letter only if its square is empty.");
    case Id::FixMayDecline:
        return tr("Write the letter whenever she steps on its paper and the square is empty.");
    case Id::FixReadsOneWay: return tr("Test each line for both MOO and OOM.");
    case Id::FixMissesALine:
        return tr("Check your table of the three rows, three columns and two diagonals.");
    case Id::FixCountsCells: return tr("Keep the winning boards in a set, without the cell.");
    case Id::MoveFollows:
        return tr("Ghost %1 enters a cell that another is leaving. That is legal, but the wrong rule forbids "
                  "it.")
            .arg(text);
    case Id::MoveWaits: return tr("Ghost %1 waits. That is legal, but the wrong rule forbids it.").arg(text);
    case Id::MoveLeavesGoal:
        return tr("Ghost %1 leaves its goal. That is legal, but the wrong rule forbids it.").arg(text);
    case Id::MoveTogether:
        return tr("Ghost %1 moves together with another. That is legal, but the wrong rule forbids it.")
            .arg(text);
    case Id::MoveAfterWin: return tr("She has already won, so she may not take this step.");
    case Id::MoveOverwrites:
        return tr("%1 must be ignored, since its square is filled. The wrong rule writes it.").arg(text);
    case Id::MoveDeclines: return tr("%1 must write its letter. The wrong rule passes over it.").arg(text);
    case Id::MoveWinsUnseen: return tr("She wins here, but the wrong rule does not see the line.");
    case Id::MoveWinsAgain: return tr("She wins here, on a board that was already counted on another cell.");
    case Id::ProgramPassed: return tr("It was tried on %Ln maze(s), and made no mistake.", nullptr, count(0));
    case Id::ProgramIsSilent: return tr("It prints nothing.");
    case Id::ProgramIsWrong: return tr("It prints a wrong answer.");
    case Id::ProgramBadMemory:
        return tr("It crashes with a segmentation fault: it uses memory that is not its own.");
    case Id::ProgramDivides: return tr("It crashes with an arithmetic error, such as a division by zero.");
    case Id::ProgramAborts:
        return tr("It aborts, as after a failed assertion or an exception that nothing catches.");
    case Id::ProgramSignalled: return tr("It is ended by signal %1.").arg(n0);
    case Id::ProgramExitStatus: return tr("It ends with exit status %1, where a judge wants 0.").arg(n0);
    case Id::ProgramTooSlow: return tr("It does not finish in %1 s of processor time.").arg(seconds);
    case Id::ProgramWaits:
        return tr("It does not finish: it sleeps, or waits for something that never comes.");
    case Id::ProgramTooLarge: return tr("It takes more than %1 MiB of memory.").arg(n0);
    case Id::ProgramFloods:
        return tr(
            "It prints without end, or far too much. Check that its loops stop at the end of the input.");
    case Id::ProgramDoesNotCompile: return tr("It does not compile.");
    case Id::OtherStandard:
        return tr("It does not compile under today's usual standard, so it was built as %1.").arg(text);
    case Id::NoCppCompiler:
        return tr("The C++ compiler g++ is not installed. On Debian or Ubuntu: sudo apt install g++");
    case Id::NoCCompiler:
        return tr("The C compiler gcc is not installed. On Debian or Ubuntu: sudo apt install gcc");
    case Id::NoJavaCompiler:
        return tr(
            "The Java compiler javac is not installed. On Debian or Ubuntu: sudo apt install default-jdk");
    case Id::NoPython:
        return tr("Python, as python3, is not installed. On Debian or Ubuntu: sudo apt install python3");
    case Id::ProgramMissing:
        return tr("“%1” cannot be started: there is no such program, or it may not be run.").arg(text);
    case Id::NotASource:
        return tr("“%1” is neither a program nor a source file that ends in .c, .cpp, .java or .py.")
            .arg(text);
    case Id::NoMainClass:
        return tr("The source has no class with a method “public static void main(String[])”.");
    case Id::OneWrongRule: return tr("All its answers match this wrong rule:");
    case Id::AlwaysTooHigh: return tr("Its wrong answers are always too high.");
    case Id::AlwaysTooLow: return tr("Its wrong answers are always too low.");
    case Id::LinesLost:
        return tr("It does not count these papers as a win: %1. Check your test for MOO.").arg(text);
    case Id::AlwaysALittleHigh:
        return tr("It is always a little too high: check when your search stops. A two-way search must take "
                  "turns by whole layers, and A* may close a state only when it takes it from the heap.");
    case Id::AlwaysTooManySteps:
        return tr("It is always too high: check whether it misses a legal move, or counts a step twice.");
    case Id::AlwaysTooFewSteps:
        return tr("It is always too low: check whether it allows an illegal move, or loses count of steps.");
    case Id::AlwaysNegative:
        return tr(
            "Where it fails, it prints a negative number: its search may end before it reaches the goal.");
    case Id::AlwaysTooManyBoards:
        return tr("It is always too high: check your test for MOO, and that it counts each board once.");
    case Id::AlwaysTooFewBoards:
        return tr(
            "It is always too low: check that a visited state is the cell together with the board, that each "
            "branch has its own copy of the board, and that no direction or long walk is left out.");
    case Id::OnlyAfterAnother:
        return tr("It gets this maze right alone, and fails after another: check what it keeps from one maze "
                  "to the next, and how it reads them.");
    case Id::OnlyOneGhost:
        return tr("It fails only with one ghost: check what it does with the two absent ones.");
    case Id::OnlyThreeGhosts:
        return tr("It fails only with three ghosts: check that it tests all three pairs for meeting and for "
                  "trading places.");
    case Id::OnlyFewerGhosts:
        return tr("It fails only with fewer than three ghosts: check what it does with the absent ones.");
    case Id::OnlyOblong:
        return tr(
            "It fails only where width and height differ: check which is which. The width comes first.");
    case Id::OnlyLargeAnswers:
        return tr("It fails only where the answer is %1 or more: check the type of its counter, and any "
                  "limit on it.")
            .arg(n0);
    case Id::OnlyMuchFloor:
        return tr("Each maze that it failed on has %1 or more floor cells: check the sizes of its arrays and "
                  "queues, and any limit on its depth.")
            .arg(n0);
    case Id::OnlyLongSides:
        return tr("Each maze that it failed on has a side of %1 or more: check the sizes of its arrays, with "
                  "room for the end of a string.")
            .arg(n0);
    case Id::OutOfStack:
        return tr("It runs out of stack: its recursion goes too deep. Check that it marks what it has "
                  "visited, or use a stack or queue of your own.");
    case Id::ExtraOutput:
        return tr(
            "It prints more than the answers: print each number alone, and send all else to standard error.");
    case Id::OnlyWhenLarge:
        return tr("It is right on smaller mazes: check how much it does and stores for each state, and that "
                  "it visits each only once.");
    case Id::NeverPrints:
        return tr("It prints nothing on any maze: check that it is a program for this puzzle, and how it "
                  "reads its input.");
    case Id::NeverReadsInput:
        return tr("It never reads its standard input, where a judge puts the mazes. If it opens a file by "
                  "name, take that out.");
    case Id::OpensNamedFile:
        return tr("It opens the file “%1”, and never reads its standard input, where a judge puts the mazes. "
                  "Read the standard input instead.")
            .arg(text);
    case Id::WritesNamedFile:
        return tr("It writes to the file “%1”, but a judge reads its standard output. Write there instead.")
            .arg(text);
    case Id::FailsOnlySometimes:
        return tr("It does not fail every time on this input: look for a variable that is never set, or an "
                  "index past the end of an array.");
    case Id::NotTheSmallest:
        return tr("Its runs take long, so the search for a smaller input was cut short.");
    case Id::NoAnswerToJudgeBy: return tr("Maze %1 is left out, since its answer is not a number.").arg(n0);
    case Id::NothingToJudgeBy:
        return tr("No maze here has a number as its answer, so there is nothing to compare.");
    case Id::BugTwoWay:
        return tr("A two-way search takes turns by single states, and stops at the first meeting.");
    case Id::BugAStar: return tr("A* marks a state as final when it pushes it.");
    case Id::BugOneGhost: return tr("A maze with one ghost is mishandled.");
    case Id::BugTwoGhosts: return tr("A maze with two ghosts is mishandled.");
    case Id::BugStaleData: return tr("Data is kept from a maze with more ghosts.");
    case Id::BugSidesSwapped: return tr("Width and height are mixed up.");
    case Id::BugSmallArrays: return tr("An array is too small for the largest maze.");
    case Id::BugByteAnswer: return tr("The answer is kept in one byte.");
    case Id::BugTooSlow: return tr("The search is too slow on the mazes with the most states.");
    case Id::BugNoWin: return tr("A maze without a win is mishandled.");
    case Id::BugEveryWin: return tr("One of the 6,996 winning boards is lost.");
    case Id::BugSeenByCell: return tr("A visited state leaves out the board.");
    case Id::BugLongWalks: return tr("Long walks are cut short.");
    case Id::BugDeepRecursion: return tr("The recursion goes too deep in an open room.");
    case Id::BugOfAnyKind: return tr("Any other bug that random mazes show.");
    case Id::TestBreaksARule:
        return tr("Maze %1 breaks a contest rule or has no answer, so it cannot be a test.").arg(n0);
    case Id::TooManyTests:
        return tr("A test set holds at most %Ln maze(s), not %1.", nullptr, count(0)).arg(n1);
    }
    return {};
}

} // namespace boomoo::app
