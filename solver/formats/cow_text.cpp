#include "formats/cow_text.h"

#include "core/phrases.h"
#include "cow/board_bits.h"

#include <algorithm>

namespace boomoo::cow_text {
namespace {

constexpr std::size_t cellLength = 3;

bool isBlank(char c) {
    return c == ' ' || c == '\t';
}

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

int lengthOf(std::string_view row) {
    return static_cast<int>(row.size() - std::ranges::count_if(row, isBlank));
}

/// Takes the next three characters, in capitals, from `offset` on; blanks may lie between cells.
std::string takeCell(std::string_view row, std::size_t& offset) {
    while (offset < row.size() && isBlank(row[offset])) {
        ++offset;
    }
    std::string cell(row.substr(offset, cellLength));
    offset += cell.size();
    std::ranges::transform(cell, cell.begin(), upperCase);
    return cell;
}

bool isPaperLike(std::string_view cell) {
    return cell.size() == cellLength && (cell[0] == 'M' || cell[0] == 'O') && isDigit(cell[1]) &&
           isDigit(cell[2]);
}

bool isCell(std::string_view cell) {
    return cell == "###" || cell == "..." || cell == "BBB" || isPaperLike(cell);
}

struct Tally {
    int cells = 0;
    int others = 0;
    bool hasPiece = false;
};

Tally tallyOf(std::string_view row) {
    Tally tally;
    for (std::size_t offset = 0; offset < row.size() && tally.cells + tally.others <= CowMaze::maxSide;) {
        const std::string cell = takeCell(row, offset);
        ++(isCell(cell) ? tally.cells : tally.others);
        tally.hasPiece = tally.hasPiece || cell == "BBB" || isPaperLike(cell);
    }
    return tally;
}

std::string whyNoCell(std::string_view cell) {
    if (isPaperLike(cell)) {
        return "the paper " + quoted(cell) + " is off the board; its row and column run from 1 to 3";
    }
    if (cell.front() == '0' && isPaperLike("O" + std::string(cell.substr(1)))) {
        return quoted(cell) + " begins with the digit zero; a paper begins with the letter O or M";
    }
    return "unknown cell " + quoted(cell) + "; a cell is ###, ..., BBB, or a paper such as M12 or O33";
}

void readRow(const Line& line, int row, CowMaze& maze) {
    const auto foreign = std::ranges::find_if(line.text, [](char c) { return (c & 0x80) != 0; });
    if (const std::size_t offset = foreign - line.text.begin(); offset < line.text.size()) {
        line.refuseAt(offset, "unknown character " + line.quotedAt(offset));
    }
    const int side = maze.grid.width();
    if (const int length = lengthOf(line.text); length != side * static_cast<int>(cellLength)) {
        line.refuseAt(0, "this row has " + counted(length, "character") + ", not " + grouped(side * 3) +
                             ": three for each of " + counted(side, "cell"));
    }
    std::size_t offset = 0;
    for (int column = 0; column < side; ++column) {
        const std::string cell = takeCell(line.text, offset);
        const std::size_t begin = offset - cell.size();
        maze.grid.setFloor({row, column}, cell != "###");
        if (cell == "BBB") {
            if (maze.cow) {
                line.refuseAt(begin, "a second BBB; the cow already stands at " + placeOf(*maze.cow) +
                                         " of the maze");
            }
            maze.cow = Cell{row, column};
        } else if (isPaperLike(cell) && cell.find_first_not_of("123", 1) == std::string::npos) {
            const Paper paper{static_cast<Letter>(cell[0]), (cell[1] - '1') * 3 + cell[2] - '1'};
            maze.papers.emplace_hint(maze.papers.end(), Cell{row, column}, paper);
        } else if (cell != "###" && cell != "...") {
            line.refuseAt(begin, whyNoCell(cell));
        }
    }
}

CowMaze readRows(int side, const Line& announcer, const std::string& claim, Lines& lines,
                 std::vector<Diagnostic>& notes) {
    CowMaze maze{Grid(side, side), {}, {}};
    bool noted = false;
    for (int row = 0; row < side; ++row) {
        const std::string_view text = lines.peek().text;
        if (text.empty() || text.starts_with("```") || (side > 1 && !numbersIn(text).empty())) {
            announcer.refuseAt(0, claim + " " + counted(side, "row") + ", but the maze has " + grouped(row));
        }
        const Line line = lines.take();
        readRow(line, row, maze);
        if (const std::size_t small = text.find_first_of("bmo"); small != std::string_view::npos && !noted) {
            notes.push_back({line.number, line.columnOf(small), "small letters were read as capitals"});
            noted = true;
        }
    }
    return maze;
}

/// The side of the rows that begin here, if they make a square, or 0.
int squareSide(Lines lines) {
    const int length = lengthOf(lines.peek().text);
    int rows = 0;
    while (looksLikeRow(lines.peek().text) && lengthOf(lines.take().text) == length) {
        ++rows;
    }
    return rows * static_cast<int>(cellLength) == length ? rows : 0;
}

} // namespace

bool looksLikeRow(std::string_view text) {
    const Tally tally = tallyOf(text);
    return tally.cells > tally.others || (text.starts_with("###") && text.ends_with("###") && tally.hasPiece);
}

bool beginsMaze(Lines lines) {
    const bool isSquare = squareSide(lines) > 0;
    bool onlyCells = true;
    while (looksLikeRow(lines.peek().text)) {
        const Tally tally = tallyOf(lines.take().text);
        if (tally.hasPiece) {
            return true;
        }
        onlyCells = onlyCells && tally.others == 0;
    }
    return isSquare && onlyCells;
}

CowMaze readWithHeader(Lines& lines, std::vector<Diagnostic>& notes) {
    const Line header = lines.take();
    const Number side = numbersIn(header.text).front();
    if (side.value < 1 || side.value > CowMaze::maxSide) {
        header.refuseAt(0, "the side must be from 1 to " + grouped(CowMaze::maxSide) + ", not " +
                               quoted(side.text));
    }
    if (const int drawn = squareSide(lines); drawn > 0 && drawn != side.value) {
        header.refuseAt(0, "the header announces a side of " + grouped(side.value) + ", but the maze has " +
                               counted(drawn, "row") + " of " + counted(drawn, "cell"));
    }
    return readRows(side.value, header, "the header announces", lines, notes);
}

CowMaze readWithoutHeader(Lines& lines, std::vector<Diagnostic>& notes) {
    const Line first = lines.peek();
    const int side = (lengthOf(first.text) + 1) / static_cast<int>(cellLength);
    if (side > CowMaze::maxSide) {
        first.refuseAt(0, "the maze is past the limit of " + grouped(CowMaze::maxSide) + " cells a side");
    }
    return readRows(side, first, "a cow maze is square, so this row calls for", lines, notes);
}

void write(const CowMaze& maze, std::string& text) {
    text += std::to_string(maze.grid.width()) + "\n";
    for (int row = 0; row < maze.grid.height(); ++row) {
        for (int column = 0; column < maze.grid.width(); ++column) {
            const Cell cell{row, column};
            if (const auto paper = maze.papers.find(cell); paper != maze.papers.end()) {
                text += nameOf(paper->second);
            } else {
                text += cell == maze.cow ? "BBB" : maze.grid.isFloor(cell) ? "..." : "###";
            }
        }
        text += '\n';
    }
}

} // namespace boomoo::cow_text
