#include "ghosts/trio/layout.h"

#include <algorithm>

namespace boomoo {
namespace {

/// The first cell of the floor's bounding box, and the last.
std::pair<Cell, Cell> boundsOf(const FloorGraph& graph) {
    Cell first = graph.cell(0);
    Cell last = graph.cell(graph.size() - 1);
    for (Node node = 0; node < graph.size(); ++node) {
        first.column = std::min(first.column, graph.cell(node).column);
        last.column = std::max(last.column, graph.cell(node).column);
    }
    return {first, last};
}

} // namespace

bool Layout::fits(const FloorGraph& graph) {
    if (graph.size() > Bitboard::cells) {
        return false;
    }
    const auto [first, last] = boundsOf(graph);
    return last.row - first.row < Bitboard::side && last.column - first.column < Bitboard::side;
}

Layout::Layout(const FloorGraph& floorGraph) : graph(floorGraph) {
    const Cell corner = boundsOf(graph).first;
    for (Node node = 0; node < graph.size(); ++node) {
        const Cell cell = graph.cell(node) - corner;
        nodeOfBit[cell.row * Bitboard::side + cell.column] = static_cast<std::uint8_t>(node);
        places[node].self = Bitboard(cell);
        floor |= places[node].self;
    }
    for (Node node = 0; node < graph.size(); ++node) {
        Place& place = places[node];
        place.around = (place.self.grown() & floor) - place.self;
        place.options.fill(static_cast<std::uint8_t>(node));
        std::ranges::copy(graph.options(node), place.options.begin());
        place.isJunction = graph.options(node).size() > 3;
    }
}

} // namespace boomoo
