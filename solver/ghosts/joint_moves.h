#pragma once

#include "core/floor_graph.h"

#include <boomoo/ghosts.h>

#include <span>

namespace boomoo {

/// This calls `visit(next)` for each legal step from `state`, until it returns false. Each ghost tries to
/// stay, then up, down, left and right; the last ghost's choice changes fastest.
template <typename Visit>
void forEachJointMove(const FloorGraph& graph, std::span<const Node> state, Budget& budget, Visit&& visit) {
    const int ghosts = static_cast<int>(state.size());
    std::array<Node, GhostMaze::maxGhosts> next{};
    std::array<std::uint8_t, GhostMaze::maxGhosts> tried{};
    const auto clashes = [&](int ghost) {
        for (int other = 0; other < ghost; ++other) {
            if (next[other] == next[ghost] || (next[other] == state[ghost] && state[other] == next[ghost])) {
                return true;
            }
        }
        return false;
    };
    for (int ghost = 0; ghost >= 0;) {
        const std::span<const Node> options = graph.options(state[ghost]);
        if (tried[ghost] == options.size()) {
            budget.work.spend(); // In a crowd, a great many choices can fail between two that succeed.
            tried[ghost--] = 0;
            continue;
        }
        next[ghost] = options[tried[ghost]++];
        if (clashes(ghost)) {
            continue;
        }
        if (ghost + 1 < ghosts) {
            ++ghost;
        } else if (!visit(std::span<const Node>(next.data(), state.size()))) {
            return;
        }
    }
}

} // namespace boomoo
