#pragma once

#include "core/block_vector.h"
#include "ghosts/team.h"

#include <boomoo/ghosts.h>

#include <optional>
#include <span>

namespace boomoo {

/// This table numbers the joint positions that a search meets: 0, 1, 2 and so on. Each is stored once, packed
/// into as few 64-bit words as its nodes need, and found again by open addressing.
class StateTable {
public:
    using Id = std::uint32_t;

    struct Insertion {
        Id id;
        bool isNew;
    };

    StateTable(int ghosts, int nodes, Budget& budget);

    std::size_t size() const { return m_size; }
    Insertion insert(std::span<const Node> state);
    std::optional<Id> find(std::span<const Node> state) const;
    void read(Id id, std::span<Node> state) const;

    /// This returns the routes from state 0 to a state, given each state's parent.
    std::vector<Route> routesTo(Id id, const std::function<Id(Id)>& parentOf) const;

private:
    /// A word holds at least two nodes of the largest maze.
    using Key = std::array<std::uint64_t, GhostMaze::maxGhosts / 2>;

    void pack(std::span<const Node> state, Key& key) const;
    std::uint64_t hashOf(const Key& key) const;
    /// This finds the slot that holds the key, or the empty one where it belongs.
    std::size_t slotOf(const Key& key) const;
    void grow();

    Budget& m_budget;
    int m_ghosts;
    int m_bitsPerNode;
    int m_nodesPerWord;
    int m_wordsPerState;
    std::size_t m_size = 0;
    BlockVector<std::uint64_t> m_words;
    std::pmr::vector<Id> m_slots;
};

} // namespace boomoo
