#pragma once

#include <boomoo/experimental/explain.h>

#include <QCoreApplication>

#include <span>

namespace boomoo::app {

/// This class puts an explanation into words.
struct WhyText {
    Q_DECLARE_TR_FUNCTIONS(WhyText)

public:
    static QString heading(const GhostSolution& solution);
    static QString reasons(const GhostMaze& maze, const GhostSolution& solution,
                           const Explanation& explanation);
    /// The explanation must have a collision.
    static QString aboutCollision(const GhostMaze& maze, const Explanation& explanation);
    static QString collisionLink(const GhostMaze& maze, const Explanation& explanation);

    /// Returns a line for each ghost that says when it arrives and what it would need alone, as far as that
    /// is known.
    static QStringList ghostLines(const GhostSolution& solution,
                                  const std::optional<Explanation>& explanation);

    /// Lists the ghosts' letters, such as "a, b and c".
    static QString letters(const GhostMaze& maze, std::span<const int> ghosts);

private:
    /// Explains how the last ghost to arrive spends its steps.
    static QString aboutLastGhost(const GhostMaze& maze, const Plan& plan, const Explanation& explanation);
    static QString arrivalOf(const Path& path);
};

} // namespace boomoo::app
