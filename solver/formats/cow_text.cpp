#include "formats/cow_text.h"

#include "core/ascii.h"

#include <algorithm>

namespace boomoo::cow_text {
namespace {

using Id = Fact::Id;

constexpr std::size_t cellLength = 3;

bool isBlank(char c) {
    return c == ' ' || c == '\t';
}

int lengthOf(std::string_view row) {
    return static_cast<int>(row.size() - std::ranges::count_if(row, isBlank));
}

/// `takeCell` takes the next three characters, in capitals, from `offset` on; blanks may lie between cells.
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

bool isCowCell(std::string_view cell) {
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
        ++(isCowCell(cell) ? tally.cells : tally.others);
        tally.hasPiece = tally.hasPiece || cell == "BBB" || isPaperLike(cell);
    }
    return tally;
}

Id whyNoCell(std::string_view cell) {
    if (isPaperLike(cell)) {
        return Id::PaperOffBoard;
    }
    if (cell.front() == '0' && isPaperLike("O" + std::string(cell.substr(1)))) {
        return Id::ZeroForO;
    }
    return Id::UnknownCowCell;
}

void readRow(const Line& line, int row, CowMaze& maze) {
    const auto foreign = std::ranges::find_if(line.text, [](char c) { return (c & 0x80) != 0 || c == '%'; });
    if (const std::size_t offset = foreign - line.text.begin(); offset < line.text.size()) {
        line.refuseCharacterAt(offset, Id::UnknownCowCell);
    }
    const int side = maze.grid.width();
    if (const int length = lengthOf(line.text); length != side * static_cast<int>(cellLength)) {
        line.refuseAt(0, {Id::CowRowLength, {length, side * 3, side}});
    }
    std::size_t offset = 0;
    for (int column = 0; column < side; ++column) {
        const std::string cell = takeCell(line.text, offset);
        const std::size_t begin = offset - cell.size();
        maze.grid.setFloor({row, column}, cell != "###");
        if (cell == "BBB") {
            if (maze.cow) {
                line.refuseAt(begin, {Id::SecondCow, {}, {*maze.cow}});
            }
            maze.cow = Cell{row, column};
        } else if (isPaperLike(cell) && cell.find_first_not_of("123", 1) == std::string::npos) {
            const Paper paper{static_cast<Letter>(cell[0]), (cell[1] - '1') * 3 + cell[2] - '1'};
            maze.papers.emplace_hint(maze.papers.end(), Cell{row, column}, paper);
        } else if (cell != "###" && cell != "...") {
            line.refuseAt(begin, {whyNoCell(cell), {}, {}, cell});
        }
    }
}

CowMaze readRows(int side, const Line& announcer, Id ifTooFew, Lines& lines, std::vector<Diagnostic>& notes) {
    CowMaze maze{Grid(side, side), {}, {}};
    bool noted = false;
    for (int row = 0; row < side; ++row) {
        const std::string_view text = lines.peek().text;
        if (text.empty() || text.starts_with("```") || (side > 1 && !numbersIn(text).empty())) {
            announcer.refuseAt(0, {ifTooFew, {side, row}});
        }
        const Line line = lines.take();
        readRow(line, row, maze);
        if (const std::size_t small = text.find_first_of("bmo"); small != std::string_view::npos && !noted) {
            notes.push_back(line.remarkAt(small, {Id::SmallLetters}));
            noted = true;
        }
    }
    return maze;
}

/// `squareSide` returns the side of the rows that begin here, if they make a square, or 0.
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

bool looksLikeBoardRow(std::string_view text) {
    return lengthOf(text) == 3 && text.find_first_not_of(".MO \t") == std::string_view::npos;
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
        header.refuseAt(0, {Id::SideOutOfRange, {CowMaze::maxSide}, {}, excerpt(side.text)});
    }
    if (const int drawn = squareSide(lines); drawn > 0 && drawn != side.value) {
        header.refuseAt(0, {Id::SideDiffers, {side.value, drawn}});
    }
    return readRows(side.value, header, Id::RowsMissing, lines, notes);
}

CowMaze readWithoutHeader(Lines& lines, std::vector<Diagnostic>& notes) {
    const Line first = lines.peek();
    const int side = (lengthOf(first.text) + 1) / static_cast<int>(cellLength);
    if (side > CowMaze::maxSide) {
        first.refuseAt(0, {Id::MazePastLimit, {CowMaze::maxSide}});
    }
    return readRows(side, first, Id::RowsNotSquare, lines, notes);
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
