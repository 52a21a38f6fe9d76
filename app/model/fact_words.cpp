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
    case Id::SmallLetters: return tr("Small letters were read as capitals.");
    case Id::StrayBytes: return tr("Some bytes are not UTF-8. A0 was read as a space, and 85 as three dots.");
    case Id::ScenarioSizeDiffers:
        return tr("The scenario gives another size than its map has. The map's size, %1 × %2, was used.")
            .arg(n0, n1);
    case Id::FileTooLarge: return tr("The file is larger than the limit of %1 MiB.").arg(n0);
    case Id::FileOutOfMemory: return tr("There is not enough memory to read this file.");
    case Id::FileEmpty: return tr("There is no text.");
    case Id::NotText: return tr("This is not a text file. A maze is plain text.");
    case Id::NoMaze:
        return tr("The text holds no maze. A ghost maze begins with its width, height and number of ghosts, "
                  "and a cow maze with its side.");
    case Id::IsScenario:
        return tr("This is a Moving AI scenario. Open it as a file, so that its map can be found.");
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
        return tr("“%1” is not a cell of a map. The characters . G S are floor, and @ O T W are wall.")
            .arg(text);
    case Id::MapRowTooMany: return tr("This row is one too many for a map of %Ln row(s).", nullptr, count(0));
    case Id::MapMissing:
        return tr("The map “%1” is missing. Put it in the same folder as the scenario.").arg(text);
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
    case Id::NoPlan: return tr("The text holds no plan. A plan begins with a line like 0:(x,y),(x,y),");
    case Id::StepOutOfOrder: return tr("This is step %1, but step %2 comes next.").arg(n0, n1);
    case Id::StepPastLimit: return tr("A plan may move at most %Ln ghost(s).", nullptr, count(0));
    case Id::StepSizeDiffers:
        return tr("This step places %Ln ghost(s), but step 0 places %1.", nullptr, count(0)).arg(n1);
    case Id::StepWantsCharacter:
        return tr("“%1” belongs here. A step is a line like 0:(x,y),(x,y),").arg(text);
    case Id::StepWantsNumber:
        return tr("A whole number of at most 8 digits belongs here. A step is a line like 0:(x,y),(x,y),");
    }
    return {};
}

} // namespace boomoo::app
