#pragma once

#include "ghosts/team.h"

#include <optional>

namespace boomoo {

/// This class searches all states of four or more ghosts on a small floor, from both ends.
class PackedSearch {
public:
    /// This tells whether a byte for each state fits in half a gigabyte.
    static bool fits(const Team& team);

    /// The team must fit, and must not be stuck.
    PackedSearch(const Team& team, Budget& budget);

    /// This goes on for about this much work. It returns routes with the fewest steps once it has them.
    std::optional<std::vector<Route>> run(LowerBound& bound, std::uint64_t work);

private:
    /// States are numbered without gaps.
    using Rank = std::uint32_t;
    /// No more than 12 ghosts have few enough states.
    using State = std::array<Node, 12>;

    struct Wave {
        int depth = 0;
        std::pmr::vector<Rank> layer;
    };

    Rank rankOf(const State& state) const;
    State stateOf(Rank rank) const;
    std::uint8_t& markOf(Rank rank);
    /// The result is valid until the next call.
    std::span<const Rank> successorsOf(Rank rank);
    std::vector<Rank> wayBack(Rank rank, int side);

    const Team& m_team;
    Budget& m_budget;
    std::pmr::vector<std::pmr::vector<std::uint8_t>>
        m_pages; ///< A page of marks is made when it is first needed.
    std::array<Wave, 2> m_waves;
    int m_side = 0;
    std::size_t m_expanded = 0; ///< So many states of that side's layer have been expanded.
    std::pmr::vector<Rank> m_next;
    std::vector<Rank> m_successors;
};

} // namespace boomoo
