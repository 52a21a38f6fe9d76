#include "formats/ghost_text.h"

#include "core/ascii.h"

#include <algorithm>
#include <bitset>

namespace boomoo::ghost_text {
namespace {

using Id = Fact::Id;

constexpr std::string_view goalWord = " at ";

bool isCell(char c) {
    return c == '#' || c == ' ' || c == '.' || isLetter(c);
}

/// No row has a letter twice, and most sentences do.
bool repeatsLetter(std::string_view text) {
    std::bitset<128> met;
    return std::ranges::any_of(text, [&met](char c) {
        const bool again = isLetter(c) && met[c];
        met[c & 127] = met[c & 127] || isLetter(c);
        return again;
    });
}

bool hasWord(std::string_view text) {
    return std::ranges::search_n(text, 3, true, {}, isLetter).size() == 3;
}

/// `marksIn` counts the walls and dots.
int marksIn(std::string_view text) {
    return static_cast<int>(std::ranges::count(text, '#') + std::ranges::count(text, '.'));
}

bool isAllWall(std::string_view text) {
    return text.find_first_not_of('#') == std::string_view::npos;
}

/// A heading of Markdown may be closed as well as opened, as "## Input ##" is.
bool isHeading(std::string_view text) {
    const std::size_t first = text.find_first_not_of('#');
    if (first == std::string_view::npos) {
        return false;
    }
    const std::string_view inside = text.substr(first, text.find_last_not_of('#') + 1 - first);
    return inside.starts_with(' ') && inside.ends_with(' ') && inside.find('#') == std::string_view::npos &&
           std::ranges::search_n(inside, 4, true, {}, isLetter).size() == 4;
}

/// A `Builder` collects the pieces of a maze row by row.
class Builder {
public:
    Builder(int width, int height) : m_grid(width, height) {}

    void addRow(int row, const Line& line) {
        for (int column = 0; column < m_grid.width(); ++column) {
            const char c = line.text[column];
            m_grid.setFloor({row, column}, c != '#');
            if (isLetter(c)) {
                place(c, {row, column}, line, column);
            }
        }
    }

    void addGoalLine(const Line& line) {
        const char letter = line.text.front();
        const std::vector<Number> numbers = numbersIn(line.text, 1 + goalWord.size());
        const Cell cell{numbers[0].value, numbers[1].value};
        const auto refuseCell = [&](Id id) {
            line.refuseAt(numbers[0].offset, {id, {}, {cell}, {lowerCase(letter)}});
        };
        if (letter != upperCase(letter)) {
            line.refuseAt(0, {Id::GoalLineSmallLetter});
        }
        if (!m_grid.isFloor(cell)) {
            refuseCell(m_grid.contains(cell) ? Id::GoalLineInWall : Id::GoalLineOutside);
        }
        place(letter, cell, line, 0);
        if (std::ranges::count(m_ghosts, cell, &Ghost::goal) > 1) {
            refuseCell(Id::GoalLineOnGoal);
        }
    }

    GhostMaze finish() {
        GhostMaze maze{std::move(m_grid), {}};
        std::ranges::copy_if(m_ghosts, std::back_inserter(maze.ghosts),
                             [](const Ghost& ghost) { return ghost.start || ghost.goal; });
        return maze;
    }

private:
    void place(char c, Cell cell, const Line& line, std::size_t offset) {
        Ghost& ghost = m_ghosts.at(lowerCase(c) - 'a');
        ghost.letter = lowerCase(c);
        std::optional<Cell>& piece = c == ghost.letter ? ghost.start : ghost.goal;
        if (piece) {
            line.refuseAt(
                offset, {c == ghost.letter ? Id::SecondStart : Id::SecondGoal, {}, {*piece}, {ghost.letter}});
        }
        piece = cell;
    }

    Grid m_grid;
    std::array<Ghost, GhostMaze::maxGhosts> m_ghosts{};
};

void checkCharacters(const Line& row) {
    const std::size_t offset = std::ranges::find_if_not(row.text, isCell) - row.text.begin();
    if (offset == row.text.size()) {
        return;
    }
    if (row.text[offset] == '\t') {
        row.refuseAt(offset, {Id::TabInRow});
    }
    row.refuseCharacterAt(offset, Id::UnknownGhostCell);
}

void checkWidth(const Line& row, int width) {
    const int length = static_cast<int>(row.text.size());
    if (length == width) {
        return;
    }
    Id cause = Id::RowLength;
    if (length < width && (row.text.front() != '#' || row.text.back() != '#')) {
        cause = Id::RowEndsInSpaces;
    } else if (length < width && row.text.find(' ') != std::string_view::npos &&
               row.text.find("  ") == std::string_view::npos) {
        cause = Id::SpacesCollapsed;
    }
    row.refuseAt(std::min(length, width), {cause, {length, width}});
}

GhostMaze build(std::span<const Line> rows, int width, Lines& lines) {
    for (const Line& row : rows) {
        checkCharacters(row);
        checkWidth(row, width);
    }
    Builder builder(width, static_cast<int>(rows.size()));
    for (int row = 0; row < std::ssize(rows); ++row) {
        builder.addRow(row, rows[row]);
    }
    while (isGoalLine(lines.peek().text)) {
        builder.addGoalLine(lines.take());
    }
    return builder.finish();
}

void checkRange(const Line& header, const Number& number, Id refusal, int lowest, int highest) {
    if (number.value < lowest || number.value > highest) {
        header.refuseAt(number.offset, {refusal, {highest}, {}, excerpt(number.text)});
    }
}

/// Blank lines are passed over, which must not lose a row of floor that is written as spaces. Inside a wall
/// border there can be no such row.
void checkForRowsOfSpaces(std::span<const Line> rows, const Line& after) {
    const bool isWalledIn = std::ranges::all_of(
        rows, [](const Line& row) { return row.text.starts_with('#') && row.text.ends_with('#'); });
    if (rows.empty() || isWalledIn) {
        return;
    }
    const Line& first = rows.front();
    const auto check = [&first](Line::Blank blank) {
        if (blank.length >= first.indent + first.width()) {
            throw Refusal{diagnosticAt(blank.number, 1, {Id::RowOfSpaces})};
        }
    };
    if (first.blankAbove.number == first.number - 1) {
        check(first.blankAbove);
    }
    for (const Line& row : rows.subspan(1)) {
        check(row.blankAbove);
    }
    if (after.blankAbove.number == rows.back().number + 1) {
        check(after.blankAbove);
    }
}

/// A word that is as wide as the maze may be its title, or an outermost row full of pieces. It is taken for a
/// row only if each of its letters has its ghost or its goal in the maze.
void checkForWord(const Line& outermost, std::span<const Line> rows) {
    const auto hasPartner = [rows](char c) {
        const char partner = c == lowerCase(c) ? upperCase(c) : lowerCase(c);
        return std::ranges::any_of(
            rows, [partner](const Line& row) { return row.text.find(partner) != std::string_view::npos; });
    };
    const std::string_view text = outermost.text;
    if (marksIn(text) == 0 && hasWord(text) &&
        (repeatsLetter(text) || !std::ranges::all_of(text, hasPartner))) {
        outermost.refuseAt(0, {Id::MayBeARow});
    }
}

bool sidesLookSwapped(int width, int height, Lines lines) {
    int rows = 0;
    while (!endsRows(lines.peek()) && std::ssize(lines.take().text) == height) {
        ++rows;
    }
    return width != height && rows == width;
}

} // namespace

bool looksLikeRow(std::string_view text) {
    if (text.size() > 1 && text.front() == '#' && text.back() == '#') {
        return !isHeading(text);
    }
    if (!std::ranges::all_of(text, isCell) || repeatsLetter(text)) {
        return false;
    }
    const auto hasItsGoal = [text](char c) {
        return c != upperCase(c) && text.find(upperCase(c)) != text.npos;
    };
    const int marks = marksIn(text);
    return !hasWord(text) && (marks >= 2 || (marks == 1 && std::ranges::any_of(text, hasItsGoal)));
}

bool endsRows(const Line& line) {
    return line.text.empty() || !numbersIn(line.text).empty() || isGoalLine(line.text) ||
           line.text.starts_with("```");
}

bool mayBeRowBeside(const Line& edge, const Line& line) {
    if (endsRows(line)) {
        return false;
    }
    const std::string_view text = line.text;
    if (isAllWall(edge.text)) {
        // Beyond a wall, words that happen to have its width are still words.
        const bool readsAsRow = std::ranges::all_of(text, isCell) && !repeatsLetter(text);
        return line.width() == edge.width() && (readsAsRow || text.find('#') != text.npos);
    }
    // A row of another width may have lost a cell, or the spaces at its ends.
    const bool isTitle =
        text.starts_with('#') && text.find_first_not_of('#') == text.find(' ') && hasWord(text);
    return line.width() == edge.width() || (3 * marksIn(text) >= line.width() && !isTitle);
}

bool isGoalLine(std::string_view text) {
    return !text.empty() && isLetter(text.front()) && text.substr(1).starts_with(goalWord) &&
           numbersIn(text, 1 + goalWord.size()).size() == 2;
}

GhostMaze readWithHeader(Lines& lines) {
    const Line header = lines.take();
    const std::vector<Number> numbers = numbersIn(header.text);
    checkRange(header, numbers[0], Id::WidthOutOfRange, 1, GhostMaze::maxSide);
    checkRange(header, numbers[1], Id::HeightOutOfRange, 1, GhostMaze::maxSide);
    checkRange(header, numbers[2], Id::GhostCountOutOfRange, 0, GhostMaze::maxGhosts);
    const int width = numbers[0].value;
    const int height = numbers[1].value;
    if (sidesLookSwapped(width, height, lines)) {
        header.refuseAt(0, {Id::SidesSwapped, {height, width, numbers[2].value}});
    }
    std::vector<Line> rows;
    while (std::ssize(rows) < height && !endsRows(lines.peek())) {
        rows.push_back(lines.take());
    }
    if (std::ssize(rows) < height) {
        checkForRowsOfSpaces(rows, lines.peek());
        header.refuseAt(numbers[1].offset, {Id::RowsMissing, {height, std::ssize(rows)}});
    }
    GhostMaze maze = build(rows, width, lines);
    // A row too many is the better explanation for a wrong count.
    const bool rowFollows =
        lines.peek().number == rows.back().number + 1 && mayBeRowBeside(rows.back(), lines.peek());
    if (std::ssize(maze.ghosts) != numbers[2].value && !rowFollows) {
        header.refuseAt(numbers[2].offset,
                        {Id::GhostCountDiffers, {numbers[2].value, std::ssize(maze.ghosts)}});
    }
    return maze;
}

GhostMaze readWithoutHeader(Lines& lines, int spacing) {
    std::vector<Line> rows{lines.take()};
    const auto isRow = [&](const Line& line) {
        return looksLikeRow(line.text) ||
               (line.number - rows.back().number <= spacing && mayBeRowBeside(rows.back(), line));
    };
    while (rows.size() <= GhostMaze::maxSide && isRow(lines.peek())) {
        rows.push_back(lines.take());
    }
    const int width = rows.front().width();
    if (std::max<std::size_t>(width, rows.size()) > GhostMaze::maxSide) {
        rows.back().refuseAt(0, {Id::MazePastLimit, {GhostMaze::maxSide}});
    }
    checkForRowsOfSpaces(rows, lines.peek());
    if (rows.size() > 1) {
        checkForWord(rows.front(), rows);
        checkForWord(rows.back(), rows);
    }
    return build(rows, width, lines);
}

void write(const GhostMaze& maze, std::string& text) {
    const Grid& grid = maze.grid;
    text += std::to_string(grid.width()) + " " + std::to_string(grid.height()) + " " +
            std::to_string(maze.ghosts.size()) + "\n";
    const std::size_t firstRow = text.size();
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            const bool atEnd = column == 0 || column == grid.width() - 1;
            text += !grid.isFloor({row, column}) ? '#' : atEnd ? '.' : ' ';
        }
        text += '\n';
    }
    const auto at = [&](Cell cell) -> char& { return text[firstRow + grid.index(cell) + cell.row]; };
    for (const Ghost& ghost : maze.ghosts) {
        if (ghost.start && grid.contains(*ghost.start)) {
            at(*ghost.start) = ghost.letter;
        }
    }
    for (const Ghost& ghost : maze.ghosts) {
        if (ghost.goal && grid.contains(*ghost.goal) && !isLetter(at(*ghost.goal))) {
            at(*ghost.goal) = upperCase(ghost.letter);
        } else if (ghost.goal) {
            text += upperCase(ghost.letter) + std::string(goalWord) + std::to_string(ghost.goal->row) + " " +
                    std::to_string(ghost.goal->column) + "\n";
        }
    }
}

} // namespace boomoo::ghost_text
