#pragma once

#include "ghosts/state_table.h"
#include "ghosts/team.h"

#include <boomoo/experimental/cells.h>
#include <boomoo/experimental/ghost_search.h>

namespace boomoo {

class Recorder;

/// A method holds all that differs between the textbook searches. The table is in `plain_search.cpp`.
struct SearchMethod {
    void (*run)(Recorder& record, Budget& budget);
    bool hasTwoSides;
    bool hasEstimate;
    std::vector<SearchLine> layerLines; ///< These run before the first state of each layer.
    std::vector<SearchLine> stateLines; ///< These run before the moves of each state.
    std::vector<SearchLine> moveLines;  ///< These run for a move whose state is pushed.
};

const SearchMethod& methodOf(Algorithm algorithm);

/// These parts of a record take their memory from the search's budget.
struct SearchRecord::Tables {
    static constexpr Id never = std::numeric_limits<Id>::max();

    struct StoredEntry {
        StateTable::Id state;
        Id parent;
        int depth : 30;
        unsigned fromGoal : 1;
        unsigned isFirst : 1; ///< No earlier entry has the same state.
        int estimate = 0;
        Id newer = never;   ///< This is the next entry of the same state.
        Id takenAt = never; ///< This expansion takes the entry.
    };

    struct Expansion {
        Id entry;
        Id entriesBefore;
        Id oldestWaiting; ///< No earlier entry waits any more.
        int linesBefore;
    };

    Tables(const GhostMaze& maze, Budget& budget)
        : instance(maze, budget, floorAlongCorridors(maze.grid)),
          states(team.size(), team.graph.size(), budget),
          firstEntries(budget.memory),
          entries(budget.memory),
          expansions(budget.memory) {}

    Instance instance;
    const Team& team = instance.team();
    StateTable states;
    BlockVector<Id> firstEntries; ///< A state's number is the index.
    BlockVector<StoredEntry> entries;
    BlockVector<Expansion> expansions;
};

/// A search writes its record through a recorder.
class Recorder : public SearchRecord {
public:
    using SearchRecord::Rank;
    using SearchRecord::rankOf;

    Recorder(const GhostMaze& maze, Algorithm algorithm, Budget& budget)
        : SearchRecord(algorithm, std::make_unique<Tables>(maze, budget)) {}

    const Team& team() const { return m_tables->team; }
    bool knows(std::span<const Node> state) const { return m_tables->states.find(state).has_value(); }
    std::optional<Id> newest(std::span<const Node> state) const;
    bool isOutdated(Id id) const { return m_tables->entries[id].newer != Tables::never; }

    Id pushRoot(std::span<const Node> state, Side side);
    Id push(std::span<const Node> state, Id parent);
    /// Taking an entry begins an expansion, in the layer of that level.
    void take(Id id, int level);
    void countLegalMove() { ++m_tally.legalMoves; }
    /// The plan leads to `fromStart`, and on from `fromGoal`, which is one step away, if there is one.
    void finish(Id fromStart, std::optional<Id> fromGoal = std::nullopt);
    void finishImpossible() { m_result = Result::Impossible; }

private:
    /// A tally counts what the latest expansion has done.
    struct Tally {
        bool beginsLayer = false;
        std::int64_t moves = 0; ///< The illegal ones count too.
        std::int64_t legalMoves = 0;
        std::int64_t pushes = 0;
    };

    Id append(std::span<const Node> state, Id parent, int depth, bool fromGoal);
    std::int64_t linesOfLatestExpansion() const;

    Tally m_tally;
};

} // namespace boomoo
