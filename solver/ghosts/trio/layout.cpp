#include "ghosts/trio/layout.h"

#include <algorithm>
#include <numeric>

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

std::vector<int> bitsBySquare(const FloorGraph& graph) {
    const Cell corner = boundsOf(graph).first;
    std::vector<int> bits(graph.size());
    for (Node node = 0; node < graph.size(); ++node) {
        const Cell cell = graph.cell(node) - corner;
        bits[node] = cell.row * Bitboard::side + cell.column;
    }
    return bits;
}

/// Any depth-first order breaks off only once for each branch.
std::vector<int> bitsAlongCorridors(const FloorGraph& graph) {
    std::vector<int> bits(graph.size(), -1);
    std::vector<Node> stack(graph.size());
    std::iota(stack.rbegin(), stack.rend(), 0);
    for (int count = 0; !stack.empty();) {
        const Node node = stack.back();
        stack.pop_back();
        if (bits[node] < 0) {
            bits[node] = count++;
            std::ranges::copy(graph.neighbours(node), std::back_inserter(stack));
        }
    }
    return bits;
}

} // namespace

template <typename Set>
Layout<Set>::Layout(const FloorGraph& floorGraph, std::span<const int> bitOfNode)
    : graph(floorGraph), places(graph.size()) {
    for (Node node = 0; node < graph.size(); ++node) {
        Place& place = places[node];
        nodeOfBit[bitOfNode[node]] = static_cast<std::uint16_t>(node);
        place.self = Bits(bitOfNode[node]);
        floor |= place.self;
        for (const Node next : graph.neighbours(node)) {
            place.around |= Bits(bitOfNode[next]);
        }
        place.options.fill(static_cast<std::uint16_t>(node));
        std::ranges::copy(graph.options(node), place.options.begin());
        place.isJunction = graph.options(node).size() > 3;
    }
}

bool SquareLayout::fits(const FloorGraph& graph) {
    if (graph.size() > Bitboard::cells) {
        return false;
    }
    const auto [first, last] = boundsOf(graph);
    return last.row - first.row < Bitboard::side && last.column - first.column < Bitboard::side;
}

SquareLayout::SquareLayout(const FloorGraph& floorGraph) : Layout(floorGraph, bitsBySquare(floorGraph)) {}

CorridorLayout::CorridorLayout(const FloorGraph& floorGraph)
    : Layout(floorGraph, bitsAlongCorridors(floorGraph)) {
    for (int bit = 0; bit < graph.size(); ++bit) {
        places[nodeOfBit[bit]].around.forEach([&](int other) {
            if (other == bit - 1) {
                m_linked |= Bits(bit);
            } else if (other != bit + 1) {
                m_forks |= Bits(bit);
            }
        });
    }
}

} // namespace boomoo
