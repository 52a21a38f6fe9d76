#pragma once

#include "core/budget.h"

#include <boomoo/cow.h>

#include <functional>
#include <map>
#include <span>

namespace boomoo {

/// This callback takes a target's index and a shortest walk to it. It returns whether the search should go
/// on.
using WalkFound = std::function<bool(std::size_t target, Path walk)>;

/// The targets are the boards to which a search wants walks.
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

    /// If the board is a target not yet found, this hands over the `walk` to it. It returns whether the
    /// search should go on.
    bool report(std::uint32_t board, const std::function<Path()>& walk, const WalkFound& found);

private:
    /// This adds `change` to the count of every board that is part of the target.
    void count(std::uint32_t target, int change);

    Budget& m_budget;
    std::multimap<std::uint32_t, std::size_t> m_missing;
    std::pmr::vector<std::uint16_t> m_partOf;
    std::vector<int> m_targetsAhead; ///< Each part has one count.
};

} // namespace boomoo
