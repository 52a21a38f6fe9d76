#pragma once

#include <boomoo/problems.h>

#include <algorithm>

namespace boomoo {

/// This returns the first contest rule that is broken in `after` but not in `before`, if any.
inline Fact newlyBrokenRule(const Problems& before, Problems after) {
    for (Problem& problem : after) {
        const auto isSame = [&problem](const Problem& old) { return old.fact.id == problem.fact.id; };
        if (problem.kind == Problem::Kind::ContestRule && std::ranges::none_of(before, isSame)) {
            problem.fact.cells.resize(std::min<std::size_t>(problem.fact.cells.size(), 1));
            return std::move(problem.fact);
        }
    }
    return {};
}

} // namespace boomoo
