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

    virtual ~DepthFirstRecord() = default;

    virtual const CowMaze& maze() const = 0;
    /// Why the search was cut short, if it was.
    virtual Reason limit() const = 0;

    virtual int eventCount() const = 0;
    virtual Event event(int number) const = 0;

    /// Each winning board, when it is first made.
    virtual const std::vector<Win>& wins() const = 0;

    Moment start() const { return {0, 1, {*maze().cow}, {}}; }

    /// Moves a moment forwards or backwards. However far that is, it replays a bounded number of events.
    virtual void seek(Moment& moment, int events) const = 0;
};

/// Runs the search to its end, or until a limit strikes. Null if the maze is unfinished.
std::shared_ptr<const DepthFirstRecord> recordSearch(const CowMaze& maze, const Control& control = {});

} // namespace boomoo
