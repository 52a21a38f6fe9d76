#include "formats/movingai_map.h"

#include "core/phrases.h"

namespace boomoo::movingai_map {
namespace {

constexpr std::string_view floors = ".GS";
constexpr std::string_view walls = "@OTW";

bool hasKey(const Line& line, std::string_view key) {
    return line.text.starts_with(key) && line.text.find_first_of(" \t") == key.size();
}

int readSide(const Line& line, std::string_view key) {
    const std::vector<Number> numbers = numbersIn(line.text, key.size());
    if (numbers.size() != 1 || numbers[0].value < 1 || numbers[0].value > GhostMaze::maxSide) {
        line.refuseAt(key.size() + 1, "the " + std::string(key) + " must be a number from 1 to " +
                                          grouped(GhostMaze::maxSide));
    }
    return numbers[0].value;
}

void readRow(const Line& line, int row, Grid& grid) {
    for (std::size_t column = 0; column < line.text.size(); ++column) {
        const bool isFloor = floors.find(line.text[column]) != std::string_view::npos;
        if (!isFloor && walls.find(line.text[column]) == std::string_view::npos) {
            line.refuseAt(column, line.quotedAt(column) +
                                      " is no cell of a map; . G S are floor and @ O T W are wall");
        }
        grid.setFloor({row, static_cast<int>(column)}, isFloor);
    }
    if (std::ssize(line.text) != grid.width()) {
        line.refuseAt(std::min<std::size_t>(line.text.size(), grid.width()),
                      "this row has " + counted(std::ssize(line.text), "cell") + ", but the map's width is " +
                          std::to_string(grid.width()));
    }
}

} // namespace

bool begins(Lines lines) {
    const bool hasType = hasKey(lines.peek(), "type");
    if (hasType) {
        lines.take();
    }
    const Line size = lines.take();
    return (hasKey(size, "height") || hasKey(size, "width")) &&
           (hasType || hasKey(lines.peek(), "height") || hasKey(lines.peek(), "width"));
}

Grid read(Lines lines) {
    if (hasKey(lines.peek(), "type")) {
        lines.take();
    }
    int width = 0;
    Line heightLine;
    while (width == 0 || heightLine.number == 0) {
        const Line line = lines.take();
        if (width == 0 && hasKey(line, "width")) {
            width = readSide(line, "width");
        } else if (heightLine.number == 0 && hasKey(line, "height")) {
            heightLine = line;
        } else {
            line.refuseAt(0, std::string("a line with the map's ") + (width == 0 ? "width" : "height") +
                                 " belongs here");
        }
    }
    Grid grid(width, readSide(heightLine, "height"));
    if (const Line line = lines.take(); line.text != "map") {
        line.refuseAt(0, "the line 'map' belongs here, above the rows");
    }
    for (int row = 0; row < grid.height(); ++row) {
        if (lines.atEnd()) {
            heightLine.refuseAt(0, "the height is " + std::to_string(grid.height()) + ", but the map has " +
                                       counted(row, "row"));
        }
        readRow(lines.take(), row, grid);
    }
    if (!lines.atEnd()) {
        lines.peek().refuseAt(0, "a row too many for a map of height " + std::to_string(grid.height()));
    }
    return grid;
}

std::string write(const Grid& grid) {
    std::string text = "type octile\nheight " + std::to_string(grid.height()) + "\nwidth " +
                       std::to_string(grid.width()) + "\nmap\n";
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            text += grid.isFloor({row, column}) ? floors.front() : walls.front();
        }
        text += '\n';
    }
    return text;
}

} // namespace boomoo::movingai_map
