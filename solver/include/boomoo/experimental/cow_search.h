#pragma once

// Experimental: this header may change in any release.

#include <boomoo/cow.h>

#include <memory>

namespace boomoo {

/// This records the textbook depth-first search over (cell, board), so that any moment can be shown again.
///
/// From each state the cow tries up, down, left and right, passing over walls. A state seen before is
/// skipped; from a winning one, and once all ways are tried, she goes back. Each of these is one event.
class DepthFirstRecord {
public:
    struct Event {
        enum class Kind : std::uint8_t { Enter, Skip, Back };

        Kind kind : 2;
        std::uint8_t direction : 2; ///< The move in this direction is made, skipped or taken back.
        bool writes : 1;            ///< That move fills a square.
    };

    /// The counts say how far the search has come.
    struct Counts {
        int events = 0;
        int states = 1;
        int skips = 0;

        friend bool operator==(const Counts&, const Counts&) = default;
    };

    /// A moment says where the search stands after some events.
    struct Moment : Counts {
        Path stack; ///< It leads from the cow's start to where she is.
        Board board;
        std::vector<int> writes; ///< A letter was written at these places in the stack.

        friend bool operator==(const Moment&, const Moment&) = default;
    };

    /// A find holds a board, and the counts just after it was first made.
    struct Find : Counts {
        Board board;
    };

    /// The constructor runs the search, as `recordSearch` describes. The maze must be finished.
    DepthFirstRecord(CowMaze maze, const Control& control, std::uint64_t mostWork);
    ~DepthFirstRecord();

    const CowMaze& maze() const { return m_maze; }
    /// The limit says why the search was cut short, if it was.
    Reason limit() const { return m_limit; }
    /// A record is a part if the search ended at `mostWork`.
    bool isPart() const { return m_isPart; }

    int eventCount() const;
    Event event(int number) const;

    /// Each board but the empty one is listed when it is first made.
    const std::vector<Find>& boards() const { return m_boards; }
    const std::vector<Find>& wins() const { return m_wins; }

    Moment start() const { return {{}, {*maze().cow}}; }

    /// This moves a moment to the first one that `isReached` accepts, or else to the last. However far that
    /// is, it replays a bounded number of events. Once `isReached` is true it must stay so.
    void seekFirst(Moment& moment, const std::function<bool(const Counts&)>& isReached) const;
    void seek(Moment& moment, int events) const {
        seekFirst(moment, [events](const Counts& other) { return other.events >= events; });
    }

private:
    struct Tables;

    void search();
    void record(Moment& now, Event event);
    void apply(Moment& moment, Event event, bool forwards) const;

    CowMaze m_maze;
    std::unique_ptr<Tables> m_tables;
    std::vector<std::uint32_t> m_writes; ///< Each cell has its paper's `BoardBits`, or 0.
    std::vector<Moment> m_checkpoints;
    std::vector<Find> m_boards;
    std::vector<Find> m_wins;
    bool m_isPart = false;
    Reason m_limit = Reason::None;
};

/// The search runs to its end, until a limit is reached, or for about `mostWork` events. The result is null
/// if the maze is unfinished.
std::shared_ptr<const DepthFirstRecord> recordSearch(const CowMaze& maze, const Control& control = {},
                                                     std::uint64_t mostWork = UINT64_MAX / 2);

} // namespace boomoo
