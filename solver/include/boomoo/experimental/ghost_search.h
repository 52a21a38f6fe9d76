// Experimental: this header may change in any release.
#pragma once

#include <boomoo/ghosts.h>

#include <array>
#include <cstdint>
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

/// The lines of a search's pseudocode. No search has them all.
enum class SearchLine {
    Begin,
    Loop,
    ChooseSide,
    Take,
    TestGoal,
    Move,
    TestRules,
    TestOtherSide,
    TestSeen,
    Push,
    Join,
    Fail,
};

/// All that a textbook search has done, so that any moment of it can be shown again.
///
/// The floor is numbered as `floorAlongCorridors` lists it, and a state's *tuple* holds each ghost's number.
/// Each push of a state makes an *entry*; only A* pushes a state again, when it finds a shorter way there.
/// Entries are numbered in order and never change, so those known at some moment are the first so many.
class SearchRecord {
public:
    using Id = std::uint32_t;
    using Tuple = std::vector<int>;

    /// The estimate for a ghost whose goal is walled off is at least this.
    static constexpr int endless = 1 << 28;
    /// With more ghosts a state has too many moves to list, so the lines are not counted.
    static constexpr int mostGhostsForLines = 4;
    static constexpr std::size_t mostSuccessors = 625;

    struct Entry {
        Id parent; ///< Its own id, for the start and the goal.
        int depth;
        Side side;
    };

    /// Expansions of one depth from one side; for A*, of one estimated total.
    struct Layer {
        int firstExpansion;
        int level;
        Side side;
    };

    struct Successor {
        enum class Verdict { New, Shorter, Seen, SameCell, Swap };

        Tuple state;
        Verdict verdict;
        bool endsSearch = false; ///< It is the goal, or where the two sides meet.
    };

    struct Moment {
        int expansions = 0; ///< The states that have been taken from a queue.
        int entries = 0;
        SearchLine line = SearchLine::Begin; ///< The one that ran last.
        int moves = 0; ///< How many of the last state's moves have been tried, or are being tried.

        friend bool operator==(const Moment&, const Moment&) = default;
    };

    struct Queue {
        int size = 0;
        std::vector<Id> next; ///< Its first few, in the order in which they would be taken.
    };

    enum class Result { CutShort, Found, Impossible };

    virtual ~SearchRecord() = default;

    virtual Algorithm algorithm() const = 0;
    virtual Result result() const = 0;
    /// If the result is `Found`: the entries from the start to the goal. The plan is shortest, but not tidy.
    virtual const std::vector<Id>& way() const = 0;
    virtual const Plan& plan() const = 0;

    virtual int floorCount() const = 0;
    virtual Cell cellOf(int number) const = 0;
    /// -1 for a wall. The cell must lie inside the grid.
    virtual int numberOf(Cell cell) const = 0;
    virtual Tuple starts() const = 0;
    virtual Tuple goals() const = 0;
    /// Each ghost's steps to its goal if it were alone. The largest is the estimate of A*.
    virtual std::vector<int> stepsAlone(std::span<const int> tuple) const = 0;

    virtual Entry entry(Id id) const = 0;
    virtual Tuple tupleOf(Id id) const = 0;
    /// The same, into room that the caller has.
    virtual void read(Id id, std::span<int> tuple) const = 0;

    virtual int expansionCount() const = 0;
    virtual Id expanded(int expansion) const = 0;
    /// The expansion that takes an entry, if any does.
    virtual std::optional<int> expansionOf(Id id) const = 0;
    virtual const std::vector<Layer>& layers() const = 0;
    /// What an expansion tried, in order, the refused moves among it; at most `mostSuccessors`.
    virtual std::vector<Successor> successorsOf(int expansion) const = 0;

    /// The moment at which this many expansions are done.
    virtual Moment after(int expansions) const = 0;
    Moment end() const { return after(expansionCount()); }
    /// The lines that the expansions before this one have run, up to about a thousand million.
    virtual int linesBefore(int expansion) const = 0;
    /// The moment at which this many lines have run.
    Moment afterLines(int lines) const;

    /// The number of different states that are known.
    virtual int statesAt(const Moment& moment) const = 0;
    /// The newest entry of a state, if it is known.
    virtual std::optional<Id> find(std::span<const int> tuple, const Moment& moment) const = 0;
    /// An entry waits from its push until it is taken, or until its state is pushed again.
    virtual bool isWaiting(Id id, const Moment& moment) const = 0;
    virtual std::vector<Id> waitingAt(const Moment& moment) const = 0;
    /// By `Side`, each with at most `shown` entries listed.
    virtual std::array<Queue, 2> queuesAt(const Moment& moment, std::size_t shown) const = 0;
};

struct RecordedSearch {
    std::shared_ptr<const SearchRecord> record; ///< Null if the search could not begin.
    Reason reason = Reason::None;               ///< Why it could not, or was cut short.
    bool isPart = false;                        ///< It ended at `mostWork`.
    std::uint64_t peakBytes = 0;
    std::chrono::duration<double> time{};
};

/// Runs a search to its end, until a limit is reached, or until it has tried about `mostWork` moves. The
/// record of less work is the beginning of the record of more.
RecordedSearch recordSearch(const GhostMaze& maze, Algorithm algorithm, const Control& control = {},
                            std::uint64_t mostWork = UINT64_MAX / 2);

/// A breadth-first search that goes on past the goal, until it has every state that can be reached.
RecordedSearch recordFlood(const GhostMaze& maze, const Control& control = {});

} // namespace boomoo
