#include "formats/ghost_text.h"

#include "core/phrases.h"

#include <algorithm>
#include <bitset>

namespace boomoo::ghost_text {
namespace {

constexpr std::string_view goalWord = " at ";

bool isLetter(char c) {
    return lowerCase(c) != upperCase(c);
}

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

/// A Markdown heading that is closed as well as opened, such as "## Input ##".
bool isHeading(std::string_view text) {
    const std::size_t first = text.find_first_not_of('#');
    if (first == std::string_view::npos) {
        return false;
    }
    const std::string_view inside = text.substr(first, text.find_last_not_of('#') + 1 - first);
    return inside.starts_with(' ') && inside.ends_with(' ') && inside.find('#') == std::string_view::npos &&
           std::ranges::search_n(inside, 4, true, {}, isLetter).size() == 4;
}

/// Collects the pieces of a maze row by row.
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
        const std::string goal = std::string("goal ") + letter;
        if (letter != upperCase(letter)) {
            line.refuseAt(0, "only a goal can be placed by a line like this; use a capital letter");
        }
        if (!m_grid.isFloor(cell)) {
            line.refuseAt(numbers[0].offset,
                          goal + (m_grid.contains(cell) ? " lies in a wall" : " lies outside the maze") +
                              "; give its row and then its column, both counted from 0");
        }
        place(letter, cell, line, 0);
        if (std::ranges::count(m_ghosts, cell, &Ghost::goal) > 1) {
            line.refuseAt(numbers[0].offset, goal + " lies on another goal; each needs a cell of its own");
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
        Ghost& ghost = m_ghosts[lowerCase(c) - 'a'];
        ghost.letter = lowerCase(c);
        std::optional<Cell>& piece = c == ghost.letter ? ghost.start : ghost.goal;
        if (piece) {
            line.refuseAt(offset, (c == ghost.letter ? "ghost " : "goal ") + std::string(1, c) +
                                      " appears a second time; the first is at " + placeOf(*piece) +
                                      " of the maze");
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
        row.refuseAt(offset, "a tab inside a row; write a space or a dot for each floor cell");
    }
    row.refuseAt(offset,
                 "unknown character " + row.quotedAt(offset) +
                     "; a row has # for wall, a space or a dot for floor, a-z for ghosts and A-Z for goals");
}

void checkWidth(const Line& row, int width) {
    const int length = static_cast<int>(row.text.size());
    if (length == width) {
        return;
    }
    std::string cause = "this row has " + counted(length, "cell") + ", not " + grouped(width);
    if (length < width && (row.text.front() != '#' || row.text.back() != '#')) {
        cause += "; spaces at the ends of a row do not count, so write floor there as dots";
    } else if (length < width && row.text.find(' ') != std::string_view::npos &&
               row.text.find("  ") == std::string_view::npos) {
        cause += "; runs of spaces may have been collapsed in copying, so copy it again as plain text";
    }
    row.refuseAt(std::min(length, width), cause);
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

void checkRange(const Line& header, const Number& number, const std::string& name, int lowest, int highest) {
    if (number.value < lowest || number.value > highest) {
        header.refuseAt(number.offset, "the " + name + " must be from " + grouped(lowest) + " to " +
                                           grouped(highest) + ", not " + quoted(number.text));
    }
}

/// Whether the line can only be something that comes after the rows.
bool endsRows(const Line& line) {
    return line.text.empty() || !numbersIn(line.text).empty() || isGoalLine(line.text) ||
           line.text.starts_with("```");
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
    const auto marks = std::ranges::count(text, '#') + std::ranges::count(text, '.');
    const bool hasWord = std::ranges::search_n(text, 3, true, {}, isLetter).size() == 3;
    return !hasWord && (marks >= 2 || (marks == 1 && std::ranges::any_of(text, hasItsGoal)));
}

bool couldExtend(const GhostMaze& maze, std::string_view text) {
    if (std::ssize(text) != maze.grid.width() || !std::ranges::all_of(text, isCell)) {
        return false;
    }
    // Below a closed maze, words that happen to have its width are still words.
    bool closed = true;
    for (int column = 0; column < maze.grid.width(); ++column) {
        closed = closed && !maze.grid.isFloor({maze.grid.height() - 1, column});
    }
    return !closed || !repeatsLetter(text);
}

bool isGoalLine(std::string_view text) {
    return !text.empty() && isLetter(text.front()) && text.substr(1).starts_with(goalWord) &&
           numbersIn(text, 1 + goalWord.size()).size() == 2;
}

GhostMaze readWithHeader(Lines& lines) {
    const Line header = lines.take();
    const std::vector<Number> numbers = numbersIn(header.text);
    checkRange(header, numbers[0], "width", 1, GhostMaze::maxSide);
    checkRange(header, numbers[1], "height", 1, GhostMaze::maxSide);
    checkRange(header, numbers[2], "number of ghosts", 0, GhostMaze::maxGhosts);
    const int width = numbers[0].value;
    const int height = numbers[1].value;
    if (sidesLookSwapped(width, height, lines)) {
        header.refuseAt(0, "the width and the height look swapped; for these rows the header is '" +
                               std::to_string(height) + " " + std::to_string(width) + " " +
                               std::to_string(numbers[2].value) + "'");
    }
    std::vector<Line> rows;
    while (std::ssize(rows) < height && !endsRows(lines.peek())) {
        rows.push_back(lines.take());
    }
    if (std::ssize(rows) < height) {
        header.refuseAt(numbers[1].offset, "the header announces " + counted(height, "row") +
                                               ", but the maze has " + grouped(std::ssize(rows)));
    }
    GhostMaze maze = build(rows, width, lines);
    const bool rowFollows = couldExtend(maze, lines.peek().text); // That is the better explanation, if so.
    if (std::ssize(maze.ghosts) != numbers[2].value && !rowFollows) {
        header.refuseAt(numbers[2].offset, "the header announces " + counted(numbers[2].value, "ghost") +
                                               ", but the maze has letters for " +
                                               counted(std::ssize(maze.ghosts), "ghost"));
    }
    return maze;
}

GhostMaze readWithoutHeader(Lines& lines) {
    std::vector<Line> rows{lines.take()};
    const std::size_t width = rows.front().text.size();
    const auto isRow = [width](std::string_view text) {
        return looksLikeRow(text) ||
               (text.size() == width && std::ranges::all_of(text, isCell) && !repeatsLetter(text));
    };
    while (rows.size() <= GhostMaze::maxSide && isRow(lines.peek().text)) {
        rows.push_back(lines.take());
    }
    if (std::max(width, rows.size()) > GhostMaze::maxSide) {
        rows.back().refuseAt(0, "the maze is past the limit of " + grouped(GhostMaze::maxSide) +
                                    " cells a side");
    }
    return build(rows, static_cast<int>(width), lines);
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
