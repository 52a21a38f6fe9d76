#include "ghosts/trio/layout.h"

#include <algorithm>
#include <numeric>

namespace boomoo {
namespace {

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

template <int Size>
Layout<Size>::Layout(const FloorGraph& graph) : jumps(graph.size()), places(graph.size()) {
    const std::vector<int> bits = bitsAlongCorridors(graph);
    for (Node node = 0; node < graph.size(); ++node) {
        Place& place = places[node];
        const int bit = bits[node];
        place.self = Bits(bit);
        for (const Node next : graph.neighbours(node)) {
            place.around |= Bits(bits[next]);
            if (bits[next] == bit - 1) {
                linked |= place.self;
            } else if (bits[next] != bit + 1) {
                forks |= place.self;
                jumps[bit] |= Bits(bits[next]);
            }
        }
    }
}

template struct Layout<128>;
template struct Layout<256>;
template struct Layout<512>;

} // namespace boomoo
