// This file is the catalogue of messages. `wording.h` lists the fields that a pattern may have.

#include <boomoo/experimental/wording.h>

namespace boomoo {

// NOLINTNEXTLINE(readability-function-size): in one switch, the compiler finds an id that has no pattern.
std::string Wording::pattern(Fact::Id id) const {
    using Id = Fact::Id;
    switch (id) {
    case Id::None: break;
    case Id::TimeLimit: return tr("The time limit of {seconds} s was reached.");
    case Id::MemoryLimit: return tr("The memory limit of {0} MiB was reached.");
    case Id::OutOfMemory: return tr("The computer has run out of memory.");
    case Id::Stopped: return tr("The search was stopped.");
    case Id::NoGhost: return tr("The maze has no ghost.");
    case Id::SideTooLong: return tr("A side is past the limit of {0 cell}.");
    case Id::BadGhostLetter: return tr("Each ghost needs a letter of its own, from a to z.");
    case Id::GhostWithoutGoal: return tr("Ghost {text} has no goal.");
    case Id::GoalWithoutGhost: return tr("Goal {TEXT} has no ghost.");
    case Id::GhostInWall: return tr("Ghost {text} has its start or its goal in a wall.");
    case Id::GhostSharesAnEnd: return tr("Ghost {text} shares its start or its goal with another ghost.");
    case Id::NoCow: return tr("The maze has no cow (BBB).");
    case Id::CowNotOnFloor: return tr("The cow must start on the floor, and not on a paper.");
    case Id::CowMazeNotSquare: return tr("A cow maze must be square, with a side of at most {0 cell}.");
    case Id::BadPaper:
        return tr("The paper at row {row}, column {column} must lie on the floor and write M or O in one of "
                  "the 9 squares.");
    case Id::GoalWalledOff: return tr("Walls cut ghost {text} off from goal {TEXT}.");
    case Id::GhostsBlocked: return tr("Ghosts {letters} cannot get past each other.");
    case Id::ContestGhostCount: return tr("The contest allows 3 ghosts, and this maze has {0}.");
    case Id::ContestGhostNames:
        return tr("In the contest, the ghosts are named from a, with no letter left out.");
    case Id::ContestGoalUnderStart: return tr("In the contest, no goal lies under a start.");
    case Id::ContestGhostSides: return tr("The contest allows sides of 4 to 16, and this maze is {0} × {1}.");
    case Id::ContestCowSide: return tr("The contest allows a side of 3 to 25, and this maze has {0}.");
    case Id::ContestBorder:
        return tr("The contest needs a border of wall. It is open at row {row}, column {column}.");
    case Id::ContestFloorInPieces:
        return tr("The contest needs the floor in one piece, not {0}. One is cut off at row {row}, column "
                  "{column}.");
    case Id::ContestWallsInPieces:
        return tr("The contest needs the walls in one piece, not {0}. One is cut off at row {row}, column "
                  "{column}.");
    case Id::ContestOpenBlock:
        return tr("The contest needs a wall in every 2 × 2 block. The block at row {row}, column {column} "
                  "has none.");
    case Id::ContestMazeCount: return tr("The contest allows {0 maze} in a file, and this file has {1}.");
    case Id::StrictEncoding: return tr("The judge reads plain ASCII, with no byte order mark.");
    case Id::StrictLineEnd: return tr("The judge reads lines that end in LF alone, not in CR.");
    case Id::StrictLastLineEnd: return tr("The last line has no line end.");
    case Id::StrictNoEndMark: return tr("The file must end with the line 0 0 0.");
    case Id::StrictCaption: return tr("The judge reads no title or notes.");
    case Id::StrictExtraText: return tr("Nothing may follow the end of the input, not even an empty line.");
    case Id::StrictLineDiffers: return tr("For the judge, this line must be exactly “{text}”.");
    case Id::PlanGhostCount: return tr("The plan moves {0 ghost}, but the maze has {1}.");
    case Id::PlanSwapsAxes:
        return tr("This plan would be legal with x and y swapped. A line for a step has (x,y), where x is "
                  "the column. A line for an agent has (row,column).");
    case Id::PlanRagged: return tr("The plan does not place every ghost at every step.");
    case Id::PlanWrongStart:
        return tr("Ghost {text} begins at row {row}, column {column}, which is not its start.");
    case Id::PlanIntoWall: return tr("Ghost {text} walks into the wall at row {row}, column {column}.");
    case Id::PlanOffTheMap: return tr("Ghost {text} walks out of the maze, to row {row}, column {column}.");
    case Id::PlanJump:
        return tr("Ghost {text} jumps from row {row}, column {column} to row {toRow}, column {toColumn}.");
    case Id::PlanNotHome:
        return tr("Ghost {text} ends at row {row}, column {column}, which is not its goal.");
    case Id::PlanMeeting: return tr("Ghosts {letters} meet at row {row}, column {column}.");
    case Id::PlanSwap: return tr("Ghosts {letters} trade places.");
    case Id::FleetWrongStart:
        return tr("Agent {#0} begins at row {row}, column {column}, which is not its start.");
    case Id::FleetIntoWall: return tr("Agent {#0} walks into the wall at row {row}, column {column}.");
    case Id::FleetOffTheMap: return tr("Agent {#0} walks off the map, to row {row}, column {column}.");
    case Id::FleetJump:
        return tr("Agent {#0} jumps from row {row}, column {column} to row {toRow}, column {toColumn}.");
    case Id::FleetNotHome: return tr("Agent {#0} ends at row {row}, column {column}, which is not its goal.");
    case Id::FleetMeeting: return tr("Agents {#0} and {#1} meet at row {row}, column {column}.");
    case Id::FleetSwap: return tr("Agents {#0} and {#1} trade places at row {row}, column {column}.");
    case Id::WalkWrongStart: return tr("The walk does not begin at the cow.");
    case Id::WalkPastWin: return tr("The walk goes on after the win at step {0}.");
    case Id::WalkIntoWall: return tr("Step {0} goes into the wall at row {row}, column {column}.");
    case Id::WalkJump: return tr("Step {0} is not a move of one cell.");
    case Id::WalkOtherBoard: return tr("The walk makes {text}, which is not the board that was asked for.");
    case Id::WalkNoWin: return tr("The board {text} does not win.");
    case Id::RecipeGhostSides: return tr("A generated ghost maze has sides of {0} to {1}.");
    case Id::RecipeGhostCount: return tr("A maze has 1 to {0 ghost}.");
    case Id::RecipeCowSide: return tr("A generated cow maze is square, with a side of {0} to {1}.");
    case Id::RecipeAnswer: return tr("The answer to aim at must be from {0} to {1}.");
    case Id::NearestAnswer:
        return tr("No maze with the answer {0} was found. This is the nearest, with {1}.");
    case Id::NoRoomForGhosts:
        return tr(
            "There is no room for {0 ghost} in a maze of {1} × {2}. Choose a larger maze or fewer ghosts.");
    case Id::SkippedText: return tr("This text is not part of a maze, and was skipped: “{text}”");
    case Id::MoreNotes: return tr("There are more notes like these.");
    case Id::NoGhostHeader:
        return tr("There is no header line, so the rows were read as one ghost maze of {0} × {1}.");
    case Id::NoCowHeader:
        return tr("There is no header line, so the rows were read as one cow maze of {0} × {1}.");
    case Id::SmallLetters: return tr("Lower-case letters were read as capitals.");
    case Id::StrayBytes:
        return tr("Some bytes are not UTF-8, as in a file saved as GBK or ANSI, so they may be misread. Save "
                  "the file as UTF-8 in a text editor, and open it again.");
    case Id::ScenarioSizeDiffers:
        return tr("The scenario gives another size than its map has. The map's size, {0} × {1}, was used.");
    case Id::FileTooLarge: return tr("The file is larger than the limit of {0} MiB.");
    case Id::FileOutOfMemory: return tr("There is not enough memory to read this file.");
    case Id::FileEmpty: return tr("The text is empty.");
    case Id::NotText: return tr("This is not a text file. A maze is plain text.");
    case Id::NoMaze:
        return tr("The text holds no maze. A ghost maze begins with its width, height and number of ghosts, "
                  "and a cow maze with its side. BooMoo also reads Moving AI maps and scenarios, and the "
                  "plans of LaCAM, EECBS and MAPF-LNS2.");
    case Id::IsScenario:
        return tr("This is a Moving AI scenario. Open it as a file, so that its map can be found.");
    case Id::IsPlan: return tr("This is a plan, not a maze.");
    case Id::LineNumbers: return tr("The lines begin with line numbers. Copy the text again without them.");
    case Id::TooManyMazes: return tr("The file is past the limit of {0 maze}.");
    case Id::MixedPuzzles: return tr("Ghost mazes and cow mazes are mixed. A file holds one kind of puzzle.");
    case Id::MazeAfterEnd:
        return tr(
            "This maze comes after the 0 0 0 on line {#0}, which ends the file. Move that line to the end.");
    case Id::WrongHeader:
        return tr("This is not the header line that the rows below need. A ghost maze begins with its width, "
                  "height and number of ghosts, and a cow maze with its side.");
    case Id::StrayGoalLine:
        return tr("A line that places a goal must come right after the rows of its maze.");
    case Id::RowTooMany:
        return tr("This row is one too many for the {0} × {1} maze on line {#2}. Correct its header line, or "
                  "give the next maze one of its own.");
    case Id::MayBeARow:
        return tr("This line is as wide as the maze next to it, so it may be a row. Give the maze a header "
                  "line, or put an empty line between them.");
    case Id::RowOfSpaces:
        return tr("This line holds only spaces and is as wide as a row. Write a row of floor as dots, or "
                  "remove the line.");
    case Id::MazePastLimit: return tr("This maze is past the size limit of {0 cell} on each side.");
    case Id::StrayByte: return tr("The byte {text} is not UTF-8. Save the file as UTF-8.");
    case Id::WidthOutOfRange: return tr("The width must be from 1 to {0}, not “{text}”.");
    case Id::HeightOutOfRange: return tr("The height must be from 1 to {0}, not “{text}”.");
    case Id::GhostCountOutOfRange: return tr("The number of ghosts must be from 0 to {0}, not “{text}”.");
    case Id::SidesSwapped:
        return tr(
            "The width and the height look swapped. For these rows, the header line is “{#0} {#1} {#2}”.");
    case Id::RowsMissing: return tr("The header line says {0 row}, but the maze has {1}.");
    case Id::GhostCountDiffers:
        return tr("The header line says {0 ghost}, but the maze has letters for {1}.");
    case Id::RowLength: return tr("This row has {0 cell}, not {1}.");
    case Id::RowEndsInSpaces:
        return tr("This row has {0 cell}, not {1}. Spaces at the ends of a row do not count, so write floor "
                  "there as dots.");
    case Id::SpacesCollapsed:
        return tr("This row has {0 cell}, not {1}. Copying may have dropped some spaces, so copy it again as "
                  "plain text.");
    case Id::TabInRow:
        return tr("There is a tab inside this row. Write a space or a dot for each floor cell.");
    case Id::UnknownGhostCell:
        return tr("“{text}” is not a cell. A row has # for wall, a space or a dot for floor, a to z for "
                  "ghosts and A to Z for goals.");
    case Id::SecondStart:
        return tr(
            "Ghost {text} appears a second time. The first is at row {row}, column {column} of the maze.");
    case Id::SecondGoal:
        return tr(
            "Goal {TEXT} appears a second time. The first is at row {row}, column {column} of the maze.");
    case Id::GoalLineSmallLetter:
        return tr("Only a goal can be placed by a line like this. Use a capital letter.");
    case Id::GoalLineInWall:
        return tr("Goal {TEXT} lies in a wall. Give its row and then its column, both counted from 0.");
    case Id::GoalLineOutside:
        return tr(
            "Goal {TEXT} lies outside the maze. Give its row and then its column, both counted from 0.");
    case Id::GoalLineOnGoal: return tr("Goal {TEXT} lies on another goal. Each needs a cell of its own.");
    case Id::SideOutOfRange: return tr("The side must be from 1 to {0}, not “{text}”.");
    case Id::SideDiffers:
        return tr("The header line gives a side of {0}, but the maze has a side of {1 cell}.");
    case Id::RowsNotSquare:
        return tr("A cow maze is square, so it needs {0 row} like this one, but it has {1}.");
    case Id::CowRowLength: return tr("This row has {0 character}, not {1}. Each cell takes three.");
    case Id::UnknownCowCell:
        return tr("“{text}” is not a cell. A cell is ###, ..., BBB, or a paper such as M12 or O33.");
    case Id::PaperOffBoard:
        return tr("The paper “{text}” is off the board. Its row and its column go from 1 to 3.");
    case Id::ZeroForO:
        return tr("“{text}” begins with the digit zero. A paper begins with the letter O or M.");
    case Id::SecondCow:
        return tr("This is a second cow (BBB). The first stands at row {row}, column {column} of the maze.");
    case Id::MapHeader:
        return tr("A map begins with the lines “type octile”, “height H”, “width W” and “map”.");
    case Id::UnknownMapCell:
        return tr("“{text}” is not a cell of a map. The characters . G S E are floor, and @ O T W are wall.");
    case Id::MapRowTooMany: return tr("This row is one too many for a map of {0 row}.");
    case Id::MapMissing:
        return tr("The map “{text}” is missing. It is neither at that path nor beside the scenario.");
    case Id::WrongMap:
        return tr("The map is only {0} × {1}, so it is not the “{text}” that the scenario was made for.");
    case Id::ScenarioVersion: return tr("BooMoo reads only version 1 of the scenario format.");
    case Id::NoAgents: return tr("The scenario has no agents. Open its map to draw on that.");
    case Id::TooFewAgents: return tr("The scenario has {0 agent}, not {1}.");
    case Id::TooManyAgents: return tr("The scenario has {0 agent}, and a maze holds at most {1}.");
    case Id::AgentLineForm:
        return tr("An agent's line must give: bucket, map file, width, height, start x, start y, goal x, "
                  "goal y, length.");
    case Id::NotAWholeNumber: return tr("“{text}” is not a whole number.");
    case Id::AgentOnOtherMap:
        return tr("This agent is on another map than the first agent, which is on “{text}”.");
    case Id::AgentOnWall: return tr("Agent {0} is placed at x {column}, y {row}, on a wall.");
    case Id::AgentOffMap: return tr("Agent {0} is placed at x {column}, y {row}, outside the map.");
    case Id::AgentSwapped:
        return tr("Agent {0} is placed at x {column}, y {row}, which is not floor. It would fit with x and y "
                  "swapped: x is the column.");
    case Id::AgentsShareCell:
        return tr("Agent {0} is placed at x {column}, y {row}, where agent {1} already is.");
    case Id::NoPlan: return tr("The text holds no plan. The solver that wrote it may have found none.");
    case Id::UnknownPlanForm:
        return tr(
            "BooMoo does not read this kind of plan. It reads a line for each step, as in 0:(x,y),(x,y), "
            "(LaCAM), or for each agent, as in Agent 0: (row,column)->(row,column)-> (EECBS, MAPF-LNS2).");
    case Id::MapIsNoPlan: return tr("This is a map or a scenario, and not a plan.");
    case Id::AgentOutOfOrder: return tr("This is agent {0}, but agent {1} comes next.");
    case Id::StepOutOfOrder: return tr("This is step {0}, but step {1} comes next.");
    case Id::StepPastLimit: return tr("A plan may move at most {0 agent}.");
    case Id::StepSizeDiffers: return tr("This line places {0 agent}, but step 0 places {1}.");
    case Id::StepWantsCharacter:
        return tr("“{text}” belongs here. A line is like 0:(x,y),(x,y), or like Agent 0: (row,column)->");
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
    case Id::RuleReadsOneWay: return tr("MOO counts in one direction only, so {text} is not a win.");
    case Id::RuleMissesALine: return tr("MOO does not count on {lines}.");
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
        return tr("Ghost {text} enters a cell that another is leaving. That is legal, but the wrong rule "
                  "forbids it.");
    case Id::MoveWaits: return tr("Ghost {text} waits. That is legal, but the wrong rule forbids it.");
    case Id::MoveLeavesGoal:
        return tr("Ghost {text} leaves its goal. That is legal, but the wrong rule forbids it.");
    case Id::MoveTogether:
        return tr("Ghost {text} moves together with another. That is legal, but the wrong rule forbids it.");
    case Id::MoveAfterWin: return tr("She has already won, so she may not take this step.");
    case Id::MoveOverwrites:
        return tr("{text} must be ignored, since its square is filled. The wrong rule writes it.");
    case Id::MoveDeclines: return tr("{text} must write its letter. The wrong rule passes over it.");
    case Id::MoveWinsUnseen: return tr("She wins here, but the wrong rule does not see the line.");
    case Id::MoveWinsAgain: return tr("She wins here, on a board that was already counted on another cell.");
    case Id::ProgramPassed: return tr("It gave the right answer for each of {0 maze}.");
    case Id::ProgramIsSilent: return tr("It prints nothing.");
    case Id::ProgramMiscounts: return tr("It prints {0 word} for {1 maze}.");
    case Id::ProgramMisplaces:
        return tr("Its answers are right, but not each of them begins a line. A judge wants one answer a "
                  "line, with nothing before it.");
    case Id::ProgramIsWrong: return tr("It prints a wrong answer.");
    case Id::ProgramBadMemory: return tr("It crashes with a segmentation fault.");
    case Id::ProgramOverflowsStack: return tr("It crashes with a stack overflow.");
    case Id::ProgramException: return tr("It crashes with the Windows exception {text}.");
    case Id::ProgramDivides: return tr("It crashes with an arithmetic error (SIGFPE).");
    case Id::ProgramAborts: return tr("It aborts (SIGABRT).");
    case Id::ProgramSignalled: return tr("It is ended by signal {0}.");
    case Id::ProgramExitStatus: return tr("It ends with exit status {0}, where a judge wants 0.");
    case Id::ProgramTooSlow: return tr("It does not finish in {seconds} s of processor time.");
    case Id::ProgramWaits: return tr("It does not finish, and uses hardly any processor time.");
    case Id::ProgramTooLarge: return tr("It takes more than {0} MiB of memory.");
    case Id::ProgramFloods: return tr("It prints or writes far more than any answer needs.");
    case Id::ProgramDoesNotCompile: return tr("It does not compile.");
    case Id::OtherStandard:
        return tr("It does not compile under today's usual standard, so it was built as {text}.");
    case Id::OlderHeaders:
        return tr("It compiles only with headers that older compilers bring in unasked, so BooMoo added "
                  "those. Without them the compiler says: {text}");
    case Id::WindowsInteger:
        return tr("The type __int64 exists only in compilers for Windows. Write long long, and print it with "
                  "%lld.");
    case Id::WindowsFormat:
        return tr("The source has the format %I64, which only Windows knows. Elsewhere it pads the number "
                  "with spaces. Write %lld.");
    case Id::WindowsHeader:
        return tr(
            "The header {text} exists only in compilers or projects for Windows. Take its #include out.");
    case Id::WindowsFunction:
        return tr("The function {text} is not standard, and exists only in compilers for Windows.");
    case Id::VoidMain:
        return tr("The function main must return int. Only some compilers for Windows accept void.");
    case Id::NoMainFunction: return tr("The linker finds no function named main.");
    case Id::ToolFails: return tr("A tool could not start, which is not the program's fault. {text}");
    case Id::NoSanitizers:
        return tr("The compiler could not build it with the sanitizers, so BooMoo could not look for the "
                  "line of the bug. It says: {text}");
    case Id::OldCompiler:
        return tr("This compiler is old and lacks the usual standard, so the program was built as {text}.");
    case Id::NoCppCompiler:
        return tr("BooMoo cannot find the C++ compiler g++. If you have it, choose it as the compiler. "
                  "Otherwise this command installs it: {text}");
    case Id::NoCCompiler:
        return tr("BooMoo cannot find the C compiler gcc. If you have it, choose it as the compiler. "
                  "Otherwise this command installs it: {text}");
    case Id::NoJavaCompiler:
        return tr("BooMoo cannot find the Java compiler javac. If you have it, choose it as the compiler. "
                  "Otherwise this command installs it: {text}");
    case Id::NoPython:
        return tr("BooMoo cannot find Python 3. If you have it, choose it as the compiler. Otherwise this "
                  "command installs it: {text}");
    case Id::NotACompiler:
        return tr("{text} is not a compiler that BooMoo knows. Choose one such as g++, gcc, clang++, javac "
                  "or python.");
    case Id::ProgramMissing:
        return tr("“{text}” cannot be started: there is no such program, or it may not be run.");
    case Id::NotASource:
        return tr("“{text}” is neither a program nor a source file that ends in .c, .cpp, .java or .py.");
    case Id::NoMainClass:
        return tr("The source has no class with a method “public static void main(String[])”.");
    case Id::OneWrongRule: return tr("All its answers match this wrong rule:");
    case Id::AlwaysTooHigh: return tr("Each of its wrong answers was too high, by at most {0}.");
    case Id::AlwaysTooLow: return tr("Each of its wrong answers was too low.");
    case Id::AlwaysNegative: return tr("Each of its wrong answers was a negative number.");
    case Id::AlwaysTheSame: return tr("It printed {#0} for every maze.");
    case Id::NoPlanSoShort: return tr("On this maze, every plan of {0 step} breaks a rule.");
    case Id::LinesLost: return tr("It counts no win in a maze with only these papers: {text}.");
    case Id::SkipsSpaces:
        return tr("It is right when the floor is written as dots, so it loses the spaces in a row. Read each "
                  "row as a whole line: scanf with %s, cin >> and split() all stop at a space.");
    case Id::MissesLineEnd:
        return tr("It is right when the first row follows the header on the same line, so it leaves the "
                  "header's line end unread. Read the rest of that line before the rows.");
    case Id::SolvesGhostsInstead:
        return tr("It is right on small ghost mazes, so judge it as a program for the ghosts.");
    case Id::SolvesCowInstead:
        return tr("It is right on small mazes of the cow, so judge it as a program for the cow.");
    case Id::SanitizerFinds: return tr("On this input a sanitizer stops it at line {#0}: {text}");
    case Id::ErrorAtLine: return tr("It stops at line {#0}: {text}");
    case Id::FinishedWereRight:
        return tr("It was right on each maze that it finished ({1 maze}). Its slowest finished run took "
                  "{seconds} s.");
    case Id::SlowInSum:
        return tr("It is too slow for a whole file: run one by one, the first {1 maze} of this file got "
                  "right answers, "
                  "and took {seconds} s together.");
    case Id::QuickAlone:
        return tr("Run one by one, the mazes of this file get right answers in {seconds} s together. So an "
                  "earlier maze affects a later one.");
    case Id::FewStates: return tr("A plain search of this input has at most {0 state}.");
    case Id::HarderThanContest: return tr("BooMoo's hardest mazes may be harder than the contest's.");
    case Id::NoCauseConfirmed: return tr("BooMoo could not confirm a cause.");
    case Id::ExtraSpace:
        return tr("It prints spaces, CR or blank lines after an answer. BooMoo lets that pass, but a strict "
                  "judge may not.");
    case Id::LastFailurePasses: return tr("It now passes the input on which it failed last time.");
    case Id::StoppedEarly:
        return tr("The judging was stopped, so there may be a smaller input, and no cause was looked for.");
    case Id::OnlyAfterAnother:
        return tr("It gets each maze of this file right alone, so an earlier maze affects a later one.");
    case Id::OnlyOneGhost:
        return tr("It failed only with one ghost. It is right on this maze once two idle ghosts are added.");
    case Id::OnlyThreeGhosts: return tr("It failed only with three ghosts.");
    case Id::OnlyFewerGhosts:
        return tr("It failed only with fewer than three ghosts. It is right on this maze once idle ghosts "
                  "make it three.");
    case Id::OnlyOblong:
        return tr("It failed only where width and height differ. It is right on this maze once more wall "
                  "makes it square.");
    case Id::OnlyLargeAnswers:
        return tr("It failed exactly where the answer is {0} or more. It is right on the same floor with a "
                  "small answer.");
    case Id::OnlyMuchFloor:
        return tr("It failed only on mazes with {0} or more floor cells. It is right on a smaller one with "
                  "the same answer.");
    case Id::OnlyLongSides:
        return tr("It failed only on mazes with a side of {0} or more. It is right on a smaller one with the "
                  "same answer.");
    case Id::OutOfStack: return tr("It runs out of stack.");
    case Id::ExtraOutput:
        return tr(
            "It prints more than the answers. A judge wants one number for each maze, and nothing else.");
    case Id::OnlyWhenLarge: return tr("It was right on smaller mazes.");
    case Id::NeverPrints: return tr("It printed nothing for any maze.");
    case Id::NeverReadsInput: return tr("It never read its standard input, where a judge puts the mazes.");
    case Id::OpensNamedFile:
        return tr("It answers only when the mazes are in a file named “{text}”. A judge puts them on the "
                  "standard input, and reads the standard output.");
    case Id::WritesNamedFile:
        return tr("It writes to the file “{text}”, and prints nothing. A judge reads the standard output.");
    case Id::FailsOnlySometimes: return tr("It does not fail every time on this input.");
    case Id::NotTheSmallest:
        return tr("Its runs take long, so the search for a smaller input was cut short.");
    case Id::NoAnswerToJudgeBy: return tr("Maze {0} is left out, since its answer is not a number.");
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
    case Id::TestBreaksARule: return tr("Maze {0} cannot be a test.");
    case Id::TestHasNoAnswer: return tr("Maze {0} cannot be a test, since its answer is not a number.");
    case Id::TooManyTests: return tr("A test set holds at most {0 maze}, not {1}.");
    }
    return {};
}

} // namespace boomoo
