#pragma once

#include "core/block_vector.h"
#include "core/budget.h"

#include <boomoo/cow.h>

namespace boomoo {

/// The textbook depth-first search over (cell, board), recorded so that any moment of it can be shown again.
///
/// From each state the cow tries up, down, left and right, passing over walls. A state seen before is
/// skipped; from a winning one, and once all ways are tried, she goes back. Each of these is one event.
class DepthFirstSearch {
public:
    struct Event {
        enum class Kind : std::uint8_t { Enter, Skip, Back };

        Kind kind : 2;
        std::uint8_t direction : 2; ///< Of the move that is made, skipped or taken back.
        bool writes : 1;            ///< That move fills a square.
    };

    /// Where the search stands after some events.
    struct Moment {
        int events = 0;
        int states = 1;
        Path stack; ///< From her start to where she is.
        Board board;

        friend bool operator==(const Moment&, const Moment&) = default;
    };

    struct Win {
        Board board;
        int events; ///< How many have happened once it is found.
    };

    /// Runs to the end, or until a limit strikes. The maze must be finished.
    explicit DepthFirstSearch(CowMaze maze, const Control& control = {});

    const CowMaze& maze() const { return m_maze; }
    /// Why the search was cut short, if it was.
    Reason limit() const { return m_limit; }

    int eventCount() const { return static_cast<int>(m_events.size()); }
    Event event(int number) const { return m_events[number]; }

    /// Each winning board, when it is first made.
    const std::vector<Win>& wins() const { return m_wins; }

    Moment start() const { return {0, 1, {*m_maze.cow}, {}}; }

    /// Moves a moment forwards or backwards. However far that is, it replays a bounded number of events.
    void seek(Moment& moment, int events) const;

private:
    void search();
    void record(Moment& now, Event event);
    void apply(Moment& moment, Event event, bool forwards) const;

    CowMaze m_maze;
    Budget m_budget;
    std::vector<std::uint32_t> m_writes; ///< By cell: its paper's `BoardBits`, or 0.
    BlockVector<Event> m_events;
    std::vector<Moment> m_checkpoints;
    std::pmr::vector<std::pmr::vector<Cell>> m_stacks; ///< Theirs, kept apart so that the budget counts them.
    std::vector<Win> m_wins;
    Reason m_limit = Reason::None;
};

} // namespace boomoo
