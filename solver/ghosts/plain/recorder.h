#pragma once

#include "ghosts/state_table.h"
#include "ghosts/team.h"

#include <boomoo/experimental/ghost_search.h>

namespace boomoo {

/// The record of a plain search, with the functions by which the search writes it.
class Recorder final : public SearchRecord {
public:
    Recorder(const GhostMaze& maze, Budget& budget);

    Result result() const override { return m_result; }
    const Plan& plan() const override { return m_plan; }

    int floorCount() const override { return m_team.graph.size(); }
    Cell cellOf(int number) const override { return m_team.graph.cell(number); }
    int numberOf(Cell cell) const override { return m_team.graph.node(cell); }
    Tuple starts() const override { return m_team.starts(); }
    Tuple goals() const override { return m_team.goals(); }
    int estimate(std::span<const int> tuple) const override { return m_team.slowest(tuple); }

    int stateCount() const override { return static_cast<int>(m_states.size()); }
    State state(Id id) const override { return m_states[id]; }
    Tuple tupleOf(Id id) const override;
    void read(Id id, std::span<int> tuple) const override { m_table.read(id, tuple); }
    std::vector<int> statesByDepth(Side side) const override;

    int expansionCount() const override { return static_cast<int>(m_expansions.size()); }
    Id expanded(int expansion) const override { return m_expansions[expansion].state; }
    int knownAfter(int expansions) const override;
    const std::vector<Layer>& layers() const override { return m_layers; }
    std::vector<Successor> successorsOf(int expansion, std::size_t most) const override;

    const Team& team() const { return m_team; }
    Id addRoot(std::span<const Node> nodes, Side side);
    /// Adds a successor of `parent`, unless it is known.
    StateTable::Insertion reach(std::span<const Node> nodes, Id parent);
    void reparent(Id id, Id parent);
    void beginExpansion(Id id, int level);
    /// The plan leads to `fromStart`, and on from `fromGoal`, which is one step away, if there is one.
    void finish(Id fromStart, std::optional<Id> fromGoal = std::nullopt);
    void finishImpossible() { m_result = Result::Impossible; }

private:
    struct Expansion {
        Id state;
        Id knownBefore; ///< The number of states known when it began.
    };

    Instance m_instance;
    const Team& m_team = m_instance.team();
    StateTable m_table;
    BlockVector<State> m_states;
    BlockVector<Expansion> m_expansions;
    std::vector<Layer> m_layers;
    Result m_result = Result::CutShort;
    Plan m_plan;
    std::array<std::optional<Id>, 2> m_ends;
};

} // namespace boomoo
