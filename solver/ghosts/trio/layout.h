#pragma once

#include "core/floor_graph.h"
#include "ghosts/trio/bitboard.h"

namespace boomoo {

/// A floor of up to `Size` nodes, with a bit for each. The bits follow the corridors, so most steps are
/// shifts.
template <int Size>
struct Layout {
    using Bits = Bitboard<Size>;

    struct Place {
        Bits self;
        Bits around;
        std::array<std::uint16_t, 5> options; ///< As the graph gives them, filled up with the node itself.
        bool isJunction;                      ///< The graph gives more than three.
    };

    explicit Layout(const FloorGraph& floorGraph);

    /// The cells and their neighbours.
    Bits grown(const Bits& cells) const {
        Bits result = cells | (cells.up() & linked) | (cells & linked).down();
        if (const Bits jumping = cells & forks; jumping.any()) {
            jumping.forEach([&](int bit) { result |= jumps[bit]; });
        }
        return result;
    }

    /// The cell that a ghost leaves, unless another, from one of `cells`, can get there without a swap.
    Bits barred(const Bits& cells, Node from, Node to) const {
        return ((cells & places[from].around) - places[to].self).any() ? Bits() : places[from].self;
    }

    const FloorGraph& graph;
    Bits floor;
    Bits linked;             ///< Its node touches that of the bit before.
    Bits forks;              ///< Its node touches one whose bit is not next to its own.
    std::vector<Bits> jumps; ///< By bit: those others.
    std::vector<Place> places;
    std::array<std::uint16_t, Size> nodeOfBit{};
};

} // namespace boomoo
