#pragma once

#include "model/rules.h"

#include <QCoreApplication>

namespace boomoo::app {

struct GhostAnswer : Answer {
    Q_DECLARE_TR_FUNCTIONS(GhostAnswer)

public:
    static AnswerPtr find(const GhostMaze& maze, const Control& control, const Rules::OnInterim& onInterim);

    Wording wording() const override;

    GhostSolution solution;
    bool isInterim = false;
};

/// Returns null if there is no answer, or if it only says that the solve has failed.
inline std::shared_ptr<const GhostAnswer> ghostAnswer(const AnswerPtr& answer) {
    return std::dynamic_pointer_cast<const GhostAnswer>(answer);
}

inline std::shared_ptr<const GhostMaze> ghostMaze(const MazePtr& maze) {
    return {maze, &std::get<GhostMaze>(*maze)};
}

} // namespace boomoo::app
