#pragma once

#include "core/budget.h"

#include <boomoo/cow.h>

#include <functional>
#include <map>
#include <span>

namespace boomoo {

/// Takes a target's index and a shortest walk to it. Returns whether the search should go on.
using WalkFound = std::function<bool(std::size_t target, Path walk)>;

/// The boards to which a search wants walks.
///
/// Letters are never erased, so only a board that is part of a target not yet found is worth following: 512
/// at most for one target. These parts are numbered. Boards are given as `BoardBits`.
class WalkTargets {
public:
    WalkTargets(std::span<const Board> targets, Budget& budget);

    std::size_t parts() const { return m_targetsAhead.size(); }

    /// Part 0 stands for all the boards that are part of no target.
    int partOf(std::uint32_t board) const { return m_partOf[board]; }
    bool isWanted(int part) const { return m_targetsAhead[part] > 0; }

    /// If the board is a target not yet found, hands over the `walk` to it. Returns whether to go on.
    bool report(std::uint32_t board, const std::function<Path()>& walk, const WalkFound& found);

private:
    /// Counts a target, up or down, for every board that is part of it.
    void count(std::uint32_t target, int change);

    Budget& m_budget;
    std::multimap<std::uint32_t, std::size_t> m_missing;
    std::pmr::vector<std::uint16_t> m_partOf;
    std::vector<int> m_targetsAhead; ///< By part.
};

} // namespace boomoo
