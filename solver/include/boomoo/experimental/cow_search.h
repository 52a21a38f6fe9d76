#pragma once

// Experimental: this header may change in any release.

#include <boomoo/cow.h>

#include <memory>

namespace boomoo {

/// The textbook depth-first search over (cell, board), recorded so that any moment of it can be shown again.
///
/// From each state the cow tries up, down, left and right, passing over walls. A state seen before is
/// skipped; from a winning one, and once all ways are tried, she goes back. Each of these is one event.
class DepthFirstRecord {
public:
    struct Event {
        enum class Kind : std::uint8_t { Enter, Skip, Back };

        Kind kind : 2;
        std::uint8_t direction : 2; ///< Of the move that is made, skipped or taken back.
        bool writes : 1;            ///< That move fills a square.
    };

    /// How far the search has come.
    struct Counts {
        int events = 0;
        int states = 1;
        int skips = 0;

        friend bool operator==(const Counts&, const Counts&) = default;
    };

    /// Where the search stands after some events.
    struct Moment : Counts {
        Path stack; ///< From her start to where she is.
        Board board;
        std::vector<int> writes; ///< The places in the stack at which a letter was written.

        friend bool operator==(const Moment&, const Moment&) = default;
    };

    /// A board, and the counts once it is found.
    struct Find : Counts {
        Board board;
    };

    virtual ~DepthFirstRecord() = default;

    virtual const CowMaze& maze() const = 0;
    /// Why the search was cut short, if it was.
    virtual Reason limit() const = 0;
    /// Whether it ended at `mostWork`.
    virtual bool isPart() const = 0;

    virtual int eventCount() const = 0;
    virtual Event event(int number) const = 0;

    /// Each board but the empty one, when it is first made; and just those that win.
    virtual const std::vector<Find>& boards() const = 0;
    virtual const std::vector<Find>& wins() const = 0;

    Moment start() const { return {{}, {*maze().cow}}; }

    /// Moves a moment to the first one that `isReached` accepts, or else to the last. However far that is, it
    /// replays a bounded number of events. Once `isReached` is true it must stay so.
    virtual void seekFirst(Moment& moment, const std::function<bool(const Counts&)>& isReached) const = 0;
    void seek(Moment& moment, int events) const {
        seekFirst(moment, [events](const Counts& other) { return other.events >= events; });
    }
};

/// Runs the search to its end, until a limit is reached, or for about `mostWork` events. Null if the maze is
/// unfinished.
std::shared_ptr<const DepthFirstRecord> recordSearch(const CowMaze& maze, const Control& control = {},
                                                     std::uint64_t mostWork = UINT64_MAX / 2);

} // namespace boomoo
