#pragma once

#include "core/floor_graph.h"
#include "ghosts/trio/bitboard.h"

namespace boomoo {

/// A floor that fits on a bitboard.
struct Layout {
    struct Place {
        Bitboard self;
        Bitboard around;
        std::array<std::uint8_t, 5> options; ///< As the graph gives them, filled up with the node itself.
        bool isJunction;                     ///< The graph gives more than three.
    };

    static bool fits(const FloorGraph& graph);

    explicit Layout(const FloorGraph& floorGraph);

    /// The cell that a ghost leaves, unless another, from one of `cells`, can get there without a swap.
    Bitboard barred(const Bitboard& cells, Node from, Node to) const {
        return ((cells & places[from].around) - places[to].self).any() ? Bitboard() : places[from].self;
    }

    const FloorGraph& graph;
    Bitboard floor;
    std::array<Place, Bitboard::cells> places{};
    std::array<std::uint8_t, Bitboard::cells> nodeOfBit{};
};

} // namespace boomoo
