#pragma once

#include "model/sketch.h"
#include "model/tone.h"

#include <boomoo/formats.h>
#include <boomoo/problems.h>

#include <QString>

#include <memory>

namespace boomoo::app {

/// Mazes never change: an edit makes a new one. So jobs can share them, and a pointer tells which version of
/// a maze an answer belongs to.
using MazePtr = std::shared_ptr<const Maze>;

/// What a solve found, in words. Each puzzle adds its own data.
struct Answer {
    virtual ~Answer() = default;

    QString summary;  ///< For the list: "47 boards".
    QString headline; ///< "47 winning boards". Empty in an interim answer that has only the problems.
    QString verdict;  ///< How sure that is, or why there is no answer.
    Tone tone = Tone::Plain;
    bool cutShort = false; ///< A limit or the user ended the solve, so another try could do better.
    ProblemScan scan;
    bool isHidden = false; ///< It stands in for one that is yet to be guessed, and gives nothing away.
};

using AnswerPtr = std::shared_ptr<const Answer>;

/// What the model needs to know of a puzzle. Every function may be called from any thread.
class Rules {
public:
    /// Takes an answer that is worth showing while the solve goes on.
    using OnInterim = std::function<void(AnswerPtr)>;

    virtual ~Rules() = default;

    virtual bool owns(const Maze& maze) const = 0;
    virtual bool isFinished(const Maze& maze) const = 0;
    virtual AnswerPtr solve(const Maze& maze, const Control& control, const OnInterim& onInterim) const = 0;

    virtual Sketch toSketch(const Maze& maze) const = 0;
    virtual Maze toMaze(const Sketch& sketch) const = 0;
};

} // namespace boomoo::app
