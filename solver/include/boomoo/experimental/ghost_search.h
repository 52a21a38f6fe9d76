#pragma once

// Experimental: this header may change in any release.

#include <boomoo/ghosts.h>

#include <memory>
#include <span>

namespace boomoo {

/// The textbook searches. Each tries a state's successors in one order: every ghost tries to stay, then up,
/// down, left and right, and the last ghost's choice changes fastest.
enum class Algorithm {
    /// Expands the oldest state, and stops on finding the goal.
    BreadthFirst,
    /// Expands a whole depth at a time, oldest first, from the side with fewer states waiting, or from the
    /// start if they tie. It stops on finding a state that the other side knows.
    Bidirectional,
    /// Expands the state with the least depth + estimate; among equals the deepest, then the oldest. It stops
    /// on expanding the goal.
    AStar,
};

/// Which end of the plan a search grows from.
enum class Side : std::uint8_t { Start, Goal };

/// All that a textbook search has done, so that any moment of it can be shown again.
///
/// The floor cells are numbered row by row, and a state's *tuple* holds each ghost's number. States are
/// numbered in the order in which they were found, so those known at some moment are the first so many.
class SearchRecord {
public:
    using Id = std::uint32_t;
    using Tuple = std::vector<int>;

    struct State {
        Id parent; ///< Its own id, for the start and the goal.
        int depth : 31;
        unsigned fromGoal : 1;

        Side side() const { return fromGoal != 0 ? Side::Goal : Side::Start; }
    };

    /// Expansions of one depth from one side; for A*, of one estimated total.
    struct Layer {
        int firstExpansion;
        int level;
        Side side;
    };

    struct Successor {
        enum class Verdict { New, Seen, SameCell, Swap };

        Tuple state;
        Verdict verdict;
        bool endsSearch = false; ///< It is the goal, or where the two sides meet.
    };

    enum class Result { CutShort, Found, Impossible };

    virtual ~SearchRecord() = default;

    virtual Result result() const = 0;
    /// If the result is `Found`. It is shortest, but not tidy.
    virtual const Plan& plan() const = 0;

    virtual int floorCount() const = 0;
    virtual Cell cellOf(int number) const = 0;
    /// -1 for a wall. The cell must lie inside the grid.
    virtual int numberOf(Cell cell) const = 0;
    virtual Tuple starts() const = 0;
    virtual Tuple goals() const = 0;
    /// The distance of the ghost that is farthest from home.
    virtual int estimate(std::span<const int> tuple) const = 0;

    virtual int stateCount() const = 0;
    virtual State state(Id id) const = 0;
    virtual Tuple tupleOf(Id id) const = 0;
    /// The same, into room that the caller has.
    virtual void read(Id id, std::span<int> tuple) const = 0;
    /// How many states were found at each depth from one side.
    virtual std::vector<int> statesByDepth(Side side) const = 0;

    virtual int expansionCount() const = 0;
    virtual Id expanded(int expansion) const = 0;
    /// The number of states known once so many expansions are done.
    virtual int knownAfter(int expansions) const = 0;
    virtual const std::vector<Layer>& layers() const = 0;
    /// What an expansion tried, in order, the refused moves among it; at most the first `most`.
    virtual std::vector<Successor> successorsOf(int expansion, std::size_t most) const = 0;
};

struct RecordedSearch {
    std::shared_ptr<const SearchRecord> record; ///< Null if the search could not begin.
    Reason reason = Reason::None;               ///< Why it could not, or was cut short.
    std::uint64_t peakBytes = 0;
};

/// Runs a search to its end, or until a limit strikes.
RecordedSearch recordSearch(const GhostMaze& maze, Algorithm algorithm, const Control& control = {});

} // namespace boomoo
