#include "puzzles/ghosts/watch/story_text.h"

#include "model/words.h"
#include "puzzles/ghosts/watch/why_text.h"

namespace boomoo::app {

std::vector<PlanTrack::StoryLine> StoryText::linesOf(const GhostMaze& maze, std::span<const Episode> story) {
    std::vector<PlanTrack::StoryLine> lines;
    for (const Episode& episode : story) {
        const QString first = Words::number(episode.firstStep);
        const QString sentence = sentenceOf(maze, episode);
        lines.push_back({episode.firstStep, episode.lastStep,
                         episode.firstStep == episode.lastStep
                             ? tr("Step %1: %2").arg(first, sentence)
                             : tr("Steps %1–%2: %3").arg(first, Words::number(episode.lastStep), sentence)});
    }
    return lines;
}

QString StoryText::sentenceOf(const GhostMaze& maze, const Episode& episode) {
    const QString who = WhyText::letters(maze, episode.ghosts);
    const bool isOne = episode.ghosts.size() == 1;
    switch (episode.kind) {
    case Episode::Kind::WalksAway:
        if (episode.leadsToPassing) {
            return (isOne ? tr("%1 goes away from its goal, to where there is room to pass.")
                          : tr("%1 go away from their goals, to where there is room to pass."))
                .arg(who);
        }
        return (isOne ? tr("%1 goes away from its goal, to keep out of the way.")
                      : tr("%1 go away from their goals, to keep out of the way."))
            .arg(who);
    case Episode::Kind::StepsAside: return asideOf(maze, episode);
    case Episode::Kind::Waits:
        return tr("%1 waits for %2 to clear the way.").arg(who, WhyText::letters(maze, episode.others));
    case Episode::Kind::GoesHome: break;
    }
    if (maze.ghosts.size() == 1) {
        return tr("%1 takes a shortest way home.").arg(who);
    }
    if (episode.ghosts.size() == maze.ghosts.size()) {
        return tr("all go straight home, and arrive together.");
    }
    return (isOne ? tr("all go straight home, and %1 arrives last.")
                  : tr("all go straight home, and %1 arrive last."))
        .arg(who);
}

QString StoryText::asideOf(const GhostMaze& maze, const Episode& episode) {
    const QString sentence = episode.cell == maze.ghosts[episode.ghosts.front()].goal
                                 ? tr("%1 leaves its goal so that %2 can pass.")
                             : !episode.isInSiding ? tr("%1 steps aside so that %2 can pass.")
                             : episode.waitsThere  ? tr("%1 waits in the siding so that %2 can pass.")
                                                   : tr("%1 steps into the siding so that %2 can pass.");
    return sentence.arg(WhyText::letters(maze, episode.ghosts), WhyText::letters(maze, episode.others));
}

} // namespace boomoo::app
