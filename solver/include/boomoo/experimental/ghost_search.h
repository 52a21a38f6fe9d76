// Experimental: this header may change in any release.
#pragma once

#include <boomoo/ghosts.h>

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <tuple>

namespace boomoo {

/// Each textbook search tries a state's successors in the same order: every ghost tries to stay, then up,
/// down, left and right, and the last ghost's choice changes fastest.
enum class Algorithm {
    /// This search expands the oldest state, and stops on finding the goal.
    BreadthFirst,
    /// This search expands a whole depth at a time, oldest first, from the side with fewer states waiting, or
    /// from the start if they tie. It stops on finding a state that the other side knows.
    Bidirectional,
    /// This search expands the state with the least depth + estimate; among equals the deepest, then the
    /// oldest. It stops on expanding the goal.
    AStar,
};

inline constexpr std::array everyAlgorithm{Algorithm::BreadthFirst, Algorithm::Bidirectional,
                                           Algorithm::AStar};

/// A side is the end of the plan that a search grows from.
enum class Side : std::uint8_t { Start, Goal };

/// These are the lines of the searches' pseudocode. No search has them all.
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

struct SearchMethod;

/// A record holds all that a textbook search has done, so that any moment of it can be shown again.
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
        Id parent; ///< The start and the goal are their own parents.
        int depth;
        Side side;
    };

    /// A layer holds the expansions of one depth from one side, or those of one estimated total.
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
        int expansions = 0; ///< So many states have been taken from a queue.
        int entries = 0;
        SearchLine line = SearchLine::Begin; ///< This line ran last.
        int moves = 0; ///< So many of the last state's moves have been tried, or are being tried.

        friend bool operator==(const Moment&, const Moment&) = default;
    };

    struct Queue {
        int size = 0;
        std::vector<Id> next; ///< These few entries would be taken next, in this order.
    };

    enum class Result { CutShort, Found, Impossible };

    ~SearchRecord();

    Algorithm algorithm() const { return m_algorithm; }
    /// A search with two sides grows from the goal as well as from the start.
    bool hasTwoSides() const;
    /// A search with an estimate keeps a heap, ordered by depth + estimate, in place of a queue.
    bool hasEstimate() const;
    Result result() const { return m_result; }
    /// The way leads from the start to the goal, if the result is `Found`.
    const std::vector<Id>& way() const { return m_way; }
    /// The plan follows the way. It is shortest, but not tidy.
    const Plan& plan() const { return m_plan; }

    int floorCount() const;
    Cell cellOf(int number) const;
    /// A wall has the number -1. The cell must lie inside the grid.
    int numberOf(Cell cell) const;
    Tuple starts() const;
    Tuple goals() const;
    /// The result has each ghost's steps to its goal if it were alone. The largest is the estimate of A*.
    std::vector<int> stepsAlone(std::span<const int> tuple) const;

    Entry entry(Id id) const;
    Tuple tupleOf(Id id) const;
    /// This does what `tupleOf` does, but writes into the caller's buffer.
    void read(Id id, std::span<int> tuple) const;

    int expansionCount() const;
    Id expanded(int expansion) const;
    /// The result is the expansion that takes the entry, if any does.
    std::optional<int> expansionOf(Id id) const;
    const std::vector<Layer>& layers() const { return m_layers; }
    /// The result lists what an expansion tried, in order, refused moves too, up to `mostSuccessors`.
    std::vector<Successor> successorsOf(int expansion) const;

    /// At the returned moment, this many expansions are done.
    Moment after(int expansions) const;
    Moment end() const { return after(expansionCount()); }
    /// This counts the lines that the earlier expansions have run, up to about a thousand million.
    int linesBefore(int expansion) const;
    /// At the returned moment, this many lines have run.
    Moment afterLines(int lines) const;

    /// This counts the different states that are known.
    int statesAt(const Moment& moment) const;
    /// The result is the state's newest entry, if the state is known.
    std::optional<Id> find(std::span<const int> tuple, const Moment& moment) const;
    /// An entry waits from its push until it is taken, or until its state is pushed again.
    bool isWaiting(Id id, const Moment& moment) const;
    std::vector<Id> waitingAt(const Moment& moment) const;
    /// Each `Side` has a queue, of which at most `shown` entries are listed.
    std::array<Queue, 2> queuesAt(const Moment& moment, std::size_t shown) const;

private:
    friend class Recorder;
    struct Tables;
    /// The heap gives the entry with the least rank first.
    using Rank = std::tuple<int, int, Id>;

    SearchRecord(Algorithm algorithm, std::unique_ptr<Tables> tables);

    Rank rankOf(Id id) const;
    /// The result holds the moment after each line of the expansion.
    std::vector<Moment> momentsOf(int expansion) const;

    Algorithm m_algorithm;
    const SearchMethod& m_method;
    std::unique_ptr<Tables> m_tables;
    std::vector<Layer> m_layers;
    Result m_result = Result::CutShort;
    std::vector<Id> m_way;
    Plan m_plan;
    /// The search ended at these entries, one for each `Side`.
    std::array<std::optional<Id>, 2> m_ends;
};

struct RecordedSearch {
    std::shared_ptr<const SearchRecord> record; ///< It is null if the search could not begin.
    Reason reason = Reason::None;               ///< It says why the search failed or was cut short.
    bool isPart = false;                        ///< The search ended at `mostWork`.
    std::uint64_t peakBytes = 0;
    std::chrono::duration<double> time{};
};

/// The search runs to its end, until a limit is reached, or until it has tried about `mostWork` moves. The
/// record of less work is the beginning of the record of more.
RecordedSearch recordSearch(const GhostMaze& maze, Algorithm algorithm, const Control& control = {},
                            std::uint64_t mostWork = UINT64_MAX / 2);

/// A flood is a breadth-first search that goes on past the goal, until it has every reachable state.
RecordedSearch recordFlood(const GhostMaze& maze, const Control& control = {});

} // namespace boomoo
