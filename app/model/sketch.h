#pragma once

#include <boomoo/caption.h>
#include <boomoo/grid.h>

#include <optional>
#include <span>
#include <vector>

namespace boomoo::app {

/// Something that stands on a floor cell. A cell holds one piece of each layer at most; layer 0 is on top.
/// What an id means is the puzzle's business.
struct Piece {
    Cell cell;
    int layer = 0;
    int id = 0;

    friend auto operator<=>(const Piece&, const Piece&) = default;
};

/// A maze of any puzzle, as the editor sees it.
class Sketch {
public:
    Sketch() = default;
    Sketch(Grid grid, std::vector<Piece> pieces, Caption caption = {});

    /// Floor inside a wall border.
    static Sketch room(int width, int height);

    const Grid& grid() const { return m_grid; }

    const Caption& caption() const { return m_caption; }

    /// Sorted.
    const std::vector<Piece>& pieces() const { return m_pieces; }

    /// The top piece of a cell, or the one of a given layer.
    std::optional<Piece> pieceAt(Cell cell, std::optional<int> layer = std::nullopt) const;

    /// Makes the cells floor or wall, but puts no wall on a piece. Returns how many cells were spared for
    /// that.
    int paint(std::span<const Cell> cells, bool floor);

    /// Makes the piece's cell floor. Its place must be free.
    void add(Piece piece);
    void remove(Piece piece);

    /// A rectangle of cells with its pieces, and no caption.
    Sketch part(Cell corner, int width, int height) const;

    /// Lays another sketch over this one, in place of the cells and pieces there. What does not fit is left
    /// out.
    void overlay(const Sketch& top, Cell corner);

    /// Turns a rectangle into bare floor. Walls of the outermost cells stay.
    void erase(Cell corner, int width, int height);

    /// A quarter turn clockwise.
    Sketch rotated() const;
    Sketch flippedSideways() const;
    Sketch flippedOver() const;

    /// The sketch in a frame of another size, moved by `shift`. A wall border moves out or in with the frame,
    /// new cells are floor or wall as asked, and pieces that no longer fit are left out.
    Sketch resized(int width, int height, Cell shift, bool newFloor) const;

    friend bool operator==(const Sketch&, const Sketch&) = default;

private:
    template <typename Move>
    Sketch moved(int width, int height, Move move) const;

    Grid m_grid;
    std::vector<Piece> m_pieces;
    Caption m_caption;
};

/// The difference between two sketches of one size. It turns either into the other.
class Difference {
public:
    Difference(const Sketch& a, const Sketch& b);

    Sketch appliedTo(const Sketch& sketch) const;

private:
    /// Cells side by side that are floor in just one of the two.
    struct Run {
        Cell first;
        int length;
    };

    std::vector<Run> m_runs;
    std::vector<Piece> m_pieces;                           ///< In just one of the two.
    std::optional<std::pair<Caption, Caption>> m_captions; ///< If they differ.
};

} // namespace boomoo::app
