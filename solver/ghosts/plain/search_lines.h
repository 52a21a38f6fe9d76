#pragma once

#include <boomoo/experimental/ghost_search.h>

namespace boomoo {

/// What a finished expansion did.
struct Tally {
    bool beginsLayer = false;
    std::int64_t moves = 0; ///< Legal or not.
    std::int64_t legalMoves = 0;
    std::int64_t pushes = 0;
};

/// The lines of pseudocode that it ran.
std::int64_t countLines(Algorithm algorithm, const Tally& tally);
/// The moment after each line of one expansion.
std::vector<SearchRecord::Moment> momentsOf(const SearchRecord& record, int expansion);

} // namespace boomoo
