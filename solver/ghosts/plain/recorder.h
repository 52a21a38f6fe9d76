#pragma once

#include "ghosts/state_table.h"
#include "ghosts/team.h"

namespace boomoo {

/// Which end of the plan a search grows from.
enum class Side : std::uint8_t { Start, Goal };

/// All that a plain search has done, so that any moment of it can be shown again.
///
/// States are numbered in the order in which they were found, so those known at some moment are the first so
/// many.
class SearchRecord {
public:
    using Id = StateTable::Id;

    struct State {
        Id parent; ///< Its own id, for the start and the goal.
        int depth : 31;
        unsigned fromGoal : 1;

        Side side() const { return fromGoal != 0 ? Side::Goal : Side::Start; }
    };

    struct Expansion {
        Id state;
        Id knownBefore; ///< The number of states known when it began.
    };

    /// Expansions of one depth from one side; for A*, of one estimated total.
    struct Layer {
        int firstExpansion;
        int level;
        Side side;
    };

    struct Successor {
        enum class Verdict { New, Seen, SameCell, Swap };

        std::vector<Node> state;
        Verdict verdict;
        bool endsSearch = false; ///< It is the goal, or where the two sides meet.
    };

    enum class Result { CutShort, Found, Impossible };

    SearchRecord(const Team& team, Budget& budget);

    const Team& team() const { return m_team; }
    Result result() const { return m_result; }
    /// Empty unless the result is `Found`.
    const std::vector<Route>& routes() const { return m_routes; }

    int stateCount() const { return static_cast<int>(m_states.size()); }
    State state(Id id) const { return m_states[id]; }
    void read(Id id, std::span<Node> nodes) const { m_table.read(id, nodes); }
    std::vector<Node> nodesOf(Id id) const;

    int expansionCount() const { return static_cast<int>(m_expansions.size()); }
    Id expanded(int expansion) const { return m_expansions[expansion].state; }
    /// The number of states known once so many expansions are done.
    int knownAfter(int expansions) const;
    const std::vector<Layer>& layers() const { return m_layers; }

    /// What an expansion tried, in order, the refused moves among it; at most the first `most`.
    std::vector<Successor> successorsOf(int expansion, std::size_t most) const;

    /// How many states were found at each depth from one side.
    std::vector<int> statesByDepth(Side side) const;

    // For the searches.
    Id addRoot(std::span<const Node> nodes, Side side);
    /// Adds a successor of `parent`, unless it is known.
    StateTable::Insertion reach(std::span<const Node> nodes, Id parent);
    void reparent(Id id, Id parent);
    void beginExpansion(Id id, int level);
    /// The plan leads to `fromStart`, and on from `fromGoal`, which is one step away, if there is one.
    void finish(Id fromStart, std::optional<Id> fromGoal = std::nullopt);
    void finishImpossible() { m_result = Result::Impossible; }

private:
    const Team& m_team;
    StateTable m_table;
    BlockVector<State> m_states;
    BlockVector<Expansion> m_expansions;
    std::vector<Layer> m_layers;
    Result m_result = Result::CutShort;
    std::vector<Route> m_routes;
    std::array<std::optional<Id>, 2> m_ends;
};

} // namespace boomoo
