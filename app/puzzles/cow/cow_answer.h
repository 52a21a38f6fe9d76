#pragma once

#include "model/rules.h"

#include <QCoreApplication>

namespace boomoo::app {

struct CowAnswer : Answer {
    Q_DECLARE_TR_FUNCTIONS(CowAnswer)

public:
    static AnswerPtr find(const CowMaze& maze, const Control& control);

    CowSolution solution;
    /// The walk that is shown first: the shortest to a board with the fewest letters. May be empty.
    Path firstWalk;
};

/// Null for no answer, and for one that only says that the solve has failed.
inline std::shared_ptr<const CowAnswer> cowAnswer(const AnswerPtr& answer) {
    return std::dynamic_pointer_cast<const CowAnswer>(answer);
}

inline std::shared_ptr<const CowMaze> cowMaze(const MazePtr& maze) {
    return {maze, &std::get<CowMaze>(*maze)};
}

} // namespace boomoo::app
