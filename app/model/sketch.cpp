#include "model/sketch.h"

#include <boomoo/experimental/cells.h>

#include <algorithm>

namespace boomoo::app {
namespace {

bool isInside(const Grid& grid, Cell cell, int border) {
    return grid.contains(cell - Cell{border, border}) && grid.contains(cell + Cell{border, border});
}

std::vector<Piece> inJustOne(const std::vector<Piece>& a, const std::vector<Piece>& b) {
    std::vector<Piece> pieces;
    std::ranges::set_symmetric_difference(a, b, std::back_inserter(pieces));
    return pieces;
}

} // namespace

Sketch::Sketch(Grid grid, std::vector<Piece> pieces, Caption caption)
    : m_grid(std::move(grid)), m_pieces(std::move(pieces)), m_caption(std::move(caption)) {
    std::ranges::sort(m_pieces);
}

Sketch Sketch::room(int width, int height) {
    Grid grid(width, height);
    forEachCell(grid, [&grid](Cell cell) { grid.setFloor(cell, isInside(grid, cell, 1)); });
    return {std::move(grid), {}};
}

std::optional<Piece> Sketch::pieceAt(Cell cell, std::optional<int> layer) const {
    for (const Piece& piece : std::ranges::equal_range(m_pieces, cell, {}, &Piece::cell)) {
        if (layer.value_or(piece.layer) == piece.layer) {
            return piece;
        }
    }
    return std::nullopt;
}

int Sketch::paint(std::span<const Cell> cells, bool floor) {
    for (const Cell cell : cells) {
        m_grid.setFloor(cell, floor);
    }
    int spared = 0;
    for (const Piece& piece : m_pieces) {
        spared += m_grid.isFloor(piece.cell) ? 0 : 1;
        m_grid.setFloor(piece.cell, true);
    }
    return spared;
}

void Sketch::add(Piece piece) {
    m_grid.setFloor(piece.cell, true);
    m_pieces.insert(std::ranges::lower_bound(m_pieces, piece), piece);
}

void Sketch::remove(Piece piece) {
    std::erase(m_pieces, piece);
}

Sketch Sketch::part(Cell corner, int width, int height) const {
    Sketch piece(Grid(width, height), {});
    piece.overlay(*this, Cell{} - corner);
    return piece;
}

void Sketch::overlay(const Sketch& top, Cell corner) {
    forEachCell(top.m_grid, [&](Cell cell) { m_grid.setFloor(cell + corner, top.m_grid.isFloor(cell)); });
    std::erase_if(m_pieces, [&](const Piece& piece) { return top.m_grid.contains(piece.cell - corner); });
    for (const Piece& piece : top.m_pieces) {
        if (m_grid.contains(piece.cell + corner)) {
            m_pieces.push_back({piece.cell + corner, piece.layer, piece.id});
        }
    }
    std::ranges::sort(m_pieces);
}

void Sketch::erase(Cell corner, int width, int height) {
    Grid bare(width, height);
    forEachCell(bare, [&](Cell cell) {
        bare.setFloor(cell, isInside(m_grid, cell + corner, 1) || m_grid.isFloor(cell + corner));
    });
    overlay({std::move(bare), {}}, corner);
}

template <typename Move>
Sketch Sketch::moved(int width, int height, Move move) const {
    Grid grid(width, height);
    forEachCell(m_grid, [&](Cell cell) { grid.setFloor(move(cell), m_grid.isFloor(cell)); });
    std::vector<Piece> pieces = m_pieces;
    for (Piece& piece : pieces) {
        piece.cell = move(piece.cell);
    }
    return {std::move(grid), std::move(pieces), m_caption};
}

Sketch Sketch::rotated() const {
    return moved(m_grid.height(), m_grid.width(),
                 [this](Cell cell) { return Cell{cell.column, m_grid.height() - 1 - cell.row}; });
}

Sketch Sketch::flippedSideways() const {
    return moved(m_grid.width(), m_grid.height(),
                 [this](Cell cell) { return Cell{cell.row, m_grid.width() - 1 - cell.column}; });
}

Sketch Sketch::flippedOver() const {
    return moved(m_grid.width(), m_grid.height(),
                 [this](Cell cell) { return Cell{m_grid.height() - 1 - cell.row, cell.column}; });
}

Sketch Sketch::resized(int width, int height, Cell shift, bool newFloor) const {
    const int border = borderGaps(m_grid).empty() ? 1 : 0;
    Sketch result = moved(width, height, [shift](Cell cell) { return cell + shift; });
    Grid& grid = result.m_grid;
    forEachCell(grid, [&](Cell cell) {
        const bool floor = isInside(m_grid, cell - shift, border) ? grid.isFloor(cell) : newFloor;
        grid.setFloor(cell, floor && isInside(grid, cell, border));
    });
    std::erase_if(result.m_pieces, [&grid](const Piece& piece) { return !grid.isFloor(piece.cell); });
    return result;
}

Difference::Difference(const Sketch& a, const Sketch& b) : m_pieces(inJustOne(a.pieces(), b.pieces())) {
    if (a.caption() != b.caption()) {
        m_captions.emplace(a.caption(), b.caption());
    }
    forEachCell(a.grid(), [&](Cell cell) {
        if (a.grid().isFloor(cell) == b.grid().isFloor(cell)) {
            return;
        }
        if (m_runs.empty() || m_runs.back().first + Cell{0, m_runs.back().length} != cell) {
            m_runs.push_back({cell, 0});
        }
        ++m_runs.back().length;
    });
}

Sketch Difference::appliedTo(const Sketch& sketch) const {
    Grid grid = sketch.grid();
    for (const Run& run : m_runs) {
        for (Cell cell = run.first; cell.column < run.first.column + run.length; ++cell.column) {
            grid.setFloor(cell, !grid.isFloor(cell));
        }
    }
    Caption caption = sketch.caption();
    if (m_captions) {
        caption = caption == m_captions->first ? m_captions->second : m_captions->first;
    }
    return {std::move(grid), inJustOne(sketch.pieces(), m_pieces), std::move(caption)};
}

} // namespace boomoo::app
