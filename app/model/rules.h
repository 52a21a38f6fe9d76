#pragma once

#include "model/lesson.h"
#include "model/sketch.h"
#include "model/tone.h"

#include <boomoo/experimental/puzzles.h>
#include <boomoo/problems.h>

#include <QString>

#include <memory>

namespace boomoo::app {

/// Mazes never change: an edit makes a new one. So jobs can share them, and a pointer tells which version of
/// a maze an answer belongs to.
using MazePtr = std::shared_ptr<const Maze>;

/// An answer is what a solve found. Each puzzle adds its own data.
struct Answer {
    /// All three are empty while a solve has found only the maze's problems.
    struct Wording {
        QString summary;  ///< The list of mazes shows this, such as "47 boards".
        QString headline; ///< The panel shows this, such as "47 winning boards".
        QString verdict;  ///< This says how sure the answer is, or why there is none.
    };

    virtual ~Answer() = default;

    /// Words the answer in the current language.
    virtual Wording wording() const = 0;

    Tone tone = Tone::Plain;
    bool cutShort = false; ///< A limit or the user ended the solve, so another try could do better.
    ProblemScan scan;
    bool isHidden = false; ///< It stands in for an answer that is yet to be guessed, and gives nothing away.
};

using AnswerPtr = std::shared_ptr<const Answer>;

inline bool isFinished(const Maze& maze) {
    return std::visit([](const auto& one) { return unfinishedParts(one).empty(); }, maze);
}

/// The model knows a puzzle only through this interface. Any thread may call its functions.
class Rules {
public:
    /// Takes an answer that is worth showing while the solve goes on.
    using OnInterim = std::function<void(AnswerPtr)>;

    virtual ~Rules() = default;

    virtual PuzzleKind kind() const = 0;
    bool owns(const Maze& maze) const { return kindOf(maze) == kind(); }
    virtual AnswerPtr solve(const Maze& maze, const Control& control, const OnInterim& onInterim) const = 0;

    virtual Sketch toSketch(const Maze& maze) const = 0;
    virtual Maze toMaze(const Sketch& sketch) const = 0;

    virtual Lesson lesson() const = 0;
};

} // namespace boomoo::app
