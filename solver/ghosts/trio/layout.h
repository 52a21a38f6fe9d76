#pragma once

#include "core/floor_graph.h"
#include "ghosts/trio/bitboard.h"
#include "ghosts/trio/corridor_bits.h"

namespace boomoo {

/// A floor whose nodes have a bit each.
template <typename Set>
struct Layout {
    using Bits = Set;

    struct Place {
        Bits self;
        Bits around;
        std::array<std::uint16_t, 5> options; ///< As the graph gives them, filled up with the node itself.
        bool isJunction;                      ///< The graph gives more than three.
    };

    Layout(const FloorGraph& floorGraph, std::span<const int> bitOfNode);

    /// The cell that a ghost leaves, unless another, from one of `cells`, can get there without a swap.
    Bits barred(const Bits& cells, Node from, Node to) const {
        return ((cells & places[from].around) - places[to].self).any() ? Bits() : places[from].self;
    }

    const FloorGraph& graph;
    Bits floor;
    std::vector<Place> places;
    std::array<std::uint16_t, Bits::cells> nodeOfBit{};
};

/// For a floor within 16×16 cells: the bits lie as the cells do.
struct SquareLayout : Layout<Bitboard> {
    static bool fits(const FloorGraph& graph);
    explicit SquareLayout(const FloorGraph& floorGraph);

    /// At least the cells and all their neighbours on the floor; any others are wall.
    static Bits grown(const Bits& cells) { return cells.grown(); }
};

/// For a floor of any shape with up to 512 cells: the bits follow the corridors.
struct CorridorLayout : Layout<CorridorBits> {
    static bool fits(const FloorGraph& graph) { return graph.size() <= Bits::cells; }
    explicit CorridorLayout(const FloorGraph& floorGraph);

    Bits grown(const Bits& cells) const {
        Bits result = cells.spread(m_linked);
        (cells & m_forks).forEach([&](int bit) { result |= places[nodeOfBit[bit]].around; });
        return result;
    }

private:
    Bits m_linked; ///< Its node touches that of the bit before.
    Bits m_forks;  ///< It touches a node whose bit is not next to its own.
};

} // namespace boomoo
