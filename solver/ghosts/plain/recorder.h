#pragma once

#include "ghosts/plain/search_lines.h"
#include "ghosts/state_table.h"
#include "ghosts/team.h"

namespace boomoo {

/// The record of a plain search, with the functions by which the search writes it.
class Recorder final : public SearchRecord {
public:
    Recorder(const GhostMaze& maze, Algorithm algorithm, Budget& budget);

    Algorithm algorithm() const override { return m_algorithm; }
    Result result() const override { return m_result; }
    const std::vector<Id>& way() const override { return m_way; }
    const Plan& plan() const override { return m_plan; }

    int floorCount() const override { return m_team.graph.size(); }
    Cell cellOf(int number) const override { return m_team.graph.cell(number); }
    int numberOf(Cell cell) const override { return m_team.graph.node(cell); }
    Tuple starts() const override { return m_team.starts(); }
    Tuple goals() const override { return m_team.goals(); }
    std::vector<int> stepsAlone(std::span<const int> tuple) const override;

    Entry entry(Id id) const override;
    Tuple tupleOf(Id id) const override;
    void read(Id id, std::span<int> tuple) const override { m_table.read(m_entries[id].state, tuple); }

    int expansionCount() const override { return static_cast<int>(m_expansions.size()); }
    Id expanded(int expansion) const override { return m_expansions[expansion].entry; }
    std::optional<int> expansionOf(Id id) const override;
    const std::vector<Layer>& layers() const override { return m_layers; }
    std::vector<Successor> successorsOf(int expansion) const override;

    Moment after(int expansions) const override;
    int linesBefore(int expansion) const override;
    int statesAt(const Moment& moment) const override;
    std::optional<Id> find(std::span<const int> tuple, const Moment& moment) const override;
    bool isWaiting(Id id, const Moment& moment) const override;
    std::vector<Id> waitingAt(const Moment& moment) const override;
    std::array<Queue, 2> queuesAt(const Moment& moment, std::size_t shown) const override;

    /// The order of A*'s heap: the least comes first.
    using Rank = std::tuple<int, int, Id>;
    Rank rankOf(Id id) const;

    const Team& team() const { return m_team; }
    bool knows(std::span<const Node> state) const { return m_table.find(state).has_value(); }
    std::optional<Id> newest(std::span<const Node> state) const;
    bool isOutdated(Id id) const { return m_entries[id].newer != never; }

    Id pushRoot(std::span<const Node> state, Side side);
    Id push(std::span<const Node> state, Id parent);
    /// Begins an expansion, in the layer of that level.
    void take(Id id, int level);
    void countLegalMove() { ++m_tally.legalMoves; }
    /// The plan leads to `fromStart`, and on from `fromGoal`, which is one step away, if there is one.
    void finish(Id fromStart, std::optional<Id> fromGoal = std::nullopt);
    void finishImpossible() { m_result = Result::Impossible; }

private:
    static constexpr Id never = std::numeric_limits<Id>::max();

    struct Stored {
        StateTable::Id state;
        Id parent;
        int depth : 30;
        unsigned fromGoal : 1;
        unsigned isFirst : 1; ///< Of its state.
        int estimate = 0;     ///< Only A* has one.
        Id newer = never;     ///< The next entry of its state.
        Id takenAt = never;   ///< An expansion.
    };

    struct Expansion {
        Id entry;
        Id entriesBefore;
        Id oldestWaiting; ///< No earlier entry waits any more.
        int linesBefore;
    };

    Id append(std::span<const Node> state, Id parent, int depth, bool fromGoal);

    Algorithm m_algorithm;
    Instance m_instance;
    const Team& m_team = m_instance.team();
    StateTable m_table;
    BlockVector<Id> m_firstEntries; ///< By state.
    BlockVector<Stored> m_entries;
    BlockVector<Expansion> m_expansions;
    std::vector<Layer> m_layers;
    Tally m_tally; ///< Of the last expansion.
    Result m_result = Result::CutShort;
    std::vector<Id> m_way;
    Plan m_plan;
    std::array<std::optional<Id>, 2> m_ends;
};

} // namespace boomoo
