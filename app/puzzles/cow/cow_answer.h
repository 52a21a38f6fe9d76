#pragma once

#include "model/rules.h"

#include <QCoreApplication>

namespace boomoo::app {

struct CowAnswer : Answer {
    Q_DECLARE_TR_FUNCTIONS(CowAnswer)

public:
    static AnswerPtr find(const CowMaze& maze, const Control& control);

    Wording wording() const override;

    CowSolution solution;
    /// This walk is shown first. It is the shortest to a win with the fewest letters, and it may be empty.
    Path firstWalk;
};

/// Returns null if there is no answer, or if it only says that the solve has failed.
inline std::shared_ptr<const CowAnswer> cowAnswer(const AnswerPtr& answer) {
    return std::dynamic_pointer_cast<const CowAnswer>(answer);
}

inline std::shared_ptr<const CowMaze> cowMaze(const MazePtr& maze) {
    return {maze, &std::get<CowMaze>(*maze)};
}

} // namespace boomoo::app
