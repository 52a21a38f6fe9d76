#include "formats/movingai_map.h"

#include "formats/read_text.h"

#include <boomoo/experimental/mapf.h>

namespace boomoo {
namespace movingai_map {
namespace {

using Id = Fact::Id;

constexpr std::string_view floors = ".GSE";
constexpr std::string_view walls = "@OTW";

bool hasKey(const Line& line, std::string_view key) {
    return line.text.starts_with(key) && line.text.find_first_of(" \t") == key.size();
}

int readSide(const Line& line, std::string_view key) {
    const std::vector<Number> numbers = numbersIn(line.text, key.size());
    if (numbers.size() != 1 || numbers[0].value < 1 || numbers[0].value > GhostMaze::maxSide) {
        const std::size_t offset = line.text.find_first_not_of(" \t", key.size());
        line.refuseAt(offset, {key == "width" ? Id::WidthOutOfRange : Id::HeightOutOfRange,
                               {GhostMaze::maxSide},
                               {},
                               excerpt(line.text.substr(offset))});
    }
    return numbers[0].value;
}

void readMapRow(const Line& line, int row, Grid& grid) {
    for (std::size_t column = 0; column < line.text.size(); ++column) {
        const bool isFloor = floors.find(line.text[column]) != std::string_view::npos;
        if (!isFloor && walls.find(line.text[column]) == std::string_view::npos) {
            line.refuseCharacterAt(column, Id::UnknownMapCell);
        }
        grid.setFloor({row, static_cast<int>(column)}, isFloor);
    }
    if (std::ssize(line.text) != grid.width()) {
        line.refuseAt(std::min<std::size_t>(line.text.size(), grid.width()),
                      {Id::RowLength, {std::ssize(line.text), grid.width()}});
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
            line.refuseAt(0, {Id::MapHeader});
        }
    }
    Grid grid(width, readSide(heightLine, "height"));
    if (const Line line = lines.take(); line.text != "map") {
        line.refuseAt(0, {Id::MapHeader});
    }
    for (int row = 0; row < grid.height(); ++row) {
        if (lines.atEnd()) {
            heightLine.refuseAt(0, {Id::RowsMissing, {grid.height(), row}});
        }
        readMapRow(lines.take(), row, grid);
    }
    if (!lines.atEnd()) {
        lines.peek().refuseAt(0, {Id::MapRowTooMany, {grid.height()}});
    }
    return grid;
}

} // namespace movingai_map

MapText readMap(std::string_view bytes, const Control& control) {
    MapText map;
    std::vector<Diagnostic> notes;
    map.error = readText(bytes, control, notes, [&map](Lines lines) {
        if (!movingai_map::begins(lines)) {
            lines.peek().refuseAt(0, {Fact::Id::MapHeader});
        }
        map.grid = movingai_map::read(lines);
    });
    return map;
}

std::string writeMap(const Grid& grid) {
    std::string text = "type octile\nheight " + std::to_string(grid.height()) + "\nwidth " +
                       std::to_string(grid.width()) + "\nmap\n";
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            text += grid.isFloor({row, column}) ? '.' : '@';
        }
        text += '\n';
    }
    return text;
}

} // namespace boomoo
