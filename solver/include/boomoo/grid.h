#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <vector>

namespace boomoo {

/// A cell is a place in a maze, counted from 0 at the top left.
struct Cell {
    int row = 0;
    int column = 0;

    friend auto operator<=>(const Cell&, const Cell&) = default;
    friend Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
    friend Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }
};

/// Every search tries its moves in this order: up, down, left, right.
inline constexpr std::array<Cell, 4> directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// A path lists where a ghost or the cow stands at step 0, 1, 2 and so on. A wait repeats a cell.
using Path = std::vector<Cell>;

/// A grid holds the walls and floor of a maze. Whatever lies outside is wall.
class Grid {
public:
    Grid() = default;

    /// The new grid is all wall. Neither side may be negative.
    Grid(int width, int height)
        : m_width(width), m_height(height), m_floor(static_cast<std::size_t>(width) * height) {}

    int width() const { return m_width; }
    int height() const { return m_height; }

    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < m_height && cell.column >= 0 && cell.column < m_width;
    }
    bool isFloor(Cell cell) const { return contains(cell) && m_floor[index(cell)] != 0; }

    /// A cell outside the grid is ignored.
    void setFloor(Cell cell, bool floor) {
        if (contains(cell)) {
            m_floor[index(cell)] = floor ? 1 : 0;
        }
    }

    /// This numbers the cells row by row, for tables of `width() * height()` entries.
    int index(Cell cell) const { return cell.row * m_width + cell.column; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    int m_width = 0;
    int m_height = 0;
    std::vector<std::uint8_t> m_floor;
};

} // namespace boomoo
