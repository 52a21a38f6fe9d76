#pragma once

#include <boomoo/caption.h>
#include <boomoo/grid.h>

#include <optional>
#include <span>
#include <vector>

namespace boomoo::app {

/// A piece is something that stands on a floor cell. A cell holds at most one piece of each layer, and layer
/// 0 is on top. Each puzzle decides what an id means.
struct Piece {
    Cell cell;
    int layer = 0;
    int id = 0;

    friend auto operator<=>(const Piece&, const Piece&) = default;
};

/// A sketch is a maze of any puzzle, in the form that the editor works on.
class Sketch {
public:
    Sketch() = default;
    Sketch(Grid grid, std::vector<Piece> pieces, Caption caption = {});

    /// Returns a sketch that is all floor inside a wall border.
    static Sketch room(int width, int height);

    const Grid& grid() const { return m_grid; }

    const Caption& caption() const { return m_caption; }

    /// Returns the pieces in sorted order.
    const std::vector<Piece>& pieces() const { return m_pieces; }

    /// Returns the top piece of a cell, or the one of a given layer.
    std::optional<Piece> pieceAt(Cell cell, std::optional<int> layer = std::nullopt) const;

    /// Makes the cells floor or wall, but puts no wall on a piece. Returns how many cells were spared for
    /// that.
    int paint(std::span<const Cell> cells, bool floor);

    /// Adds a piece and makes its cell floor. The cell must have no other piece of that layer.
    void add(Piece piece);
    void remove(Piece piece);

    /// Returns a rectangle of cells with its pieces, and no caption.
    Sketch part(Cell corner, int width, int height) const;

    /// Lays another sketch over this one, in place of the cells and pieces there. What does not fit is left
    /// out.
    void overlay(const Sketch& top, Cell corner);

    /// Turns a rectangle into bare floor. Walls of the outermost cells stay.
    void erase(Cell corner, int width, int height);

    /// Returns the sketch turned clockwise by a quarter turn.
    Sketch rotated() const;
    Sketch flippedSideways() const;
    Sketch flippedOver() const;

    /// Returns the sketch at another size, with its content moved by `shift`. A wall border moves out or in
    /// with the edges, new cells are floor or wall as asked, and pieces that no longer fit are left out.
    Sketch resized(int width, int height, Cell shift, bool newFloor) const;

    friend bool operator==(const Sketch&, const Sketch&) = default;

private:
    template <typename Move>
    Sketch moved(int width, int height, Move move) const;

    Grid m_grid;
    std::vector<Piece> m_pieces;
    Caption m_caption;
};

/// A Difference records how two sketches of one size differ. It turns either into the other.
class Difference {
public:
    Difference(const Sketch& a, const Sketch& b);

    Sketch appliedTo(const Sketch& sketch) const;

private:
    /// A run is a row of adjacent cells that are floor in just one of the two sketches.
    struct Run {
        Cell first;
        int length;
    };

    std::vector<Run> m_runs;
    std::vector<Piece> m_pieces; ///< These pieces are in just one of the two sketches.
    std::optional<std::pair<Caption, Caption>> m_captions; ///< The captions are kept only if they differ.
};

} // namespace boomoo::app
