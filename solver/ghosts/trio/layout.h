#pragma once

#include "core/floor_graph.h"
#include "ghosts/trio/bitboard.h"

namespace boomoo {

/// A layout gives a bit to each node of a floor of up to `Size` nodes. The bits follow the corridors, so most
/// steps are shifts.
template <int Size>
struct Layout {
    using Bits = Bitboard<Size>;

    struct Place {
        Bits self;
        Bits around;
    };

    explicit Layout(const FloorGraph& graph);

    /// The result holds the cells and their neighbours.
    Bits grown(const Bits& cells) const {
        Bits result = cells | (cells.up() & linked) | (cells & linked).down();
        if (const Bits jumping = cells & forks; jumping.any()) {
            jumping.forEach([&](int bit) { result |= jumps[bit]; });
        }
        return result;
    }

    /// The result is the cell that a ghost leaves, unless another ghost can get there from one of `cells`
    /// without a swap.
    Bits barred(const Bits& cells, Node from, Node to) const {
        return ((cells & places[from].around) - places[to].self).any() ? Bits() : places[from].self;
    }

    Bits linked;             ///< A bit is set if its node touches that of the bit before.
    Bits forks;              ///< A bit is set if its node touches one whose bit is not next to its own.
    std::vector<Bits> jumps; ///< For each bit, this holds those other bits.
    std::vector<Place> places;
};

} // namespace boomoo
