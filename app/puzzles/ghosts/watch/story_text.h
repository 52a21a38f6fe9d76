#pragma once

#include "puzzles/ghosts/plan_track.h"

#include <boomoo/experimental/explain.h>

#include <QCoreApplication>

namespace boomoo::app {

/// This class puts the story of a plan into words.
struct StoryText {
    Q_DECLARE_TR_FUNCTIONS(StoryText)

public:
    /// Returns lines in order of time, of which no two share a step.
    static std::vector<PlanTrack::StoryLine> linesOf(const GhostMaze& maze, std::span<const Episode> story);

private:
    static QString sentenceOf(const GhostMaze& maze, const Episode& episode);
    static QString asideOf(const GhostMaze& maze, const Episode& episode);
};

} // namespace boomoo::app
