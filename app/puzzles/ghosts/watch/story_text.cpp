#include "puzzles/ghosts/watch/story_text.h"

#include "model/words.h"
#include "puzzles/ghosts/watch/why_text.h"

namespace boomoo::app {

namespace {

using Line = PlanTrack::StoryLine;

/// Lets a line take over from the last one, which it overlaps. If both begin in one step, they are joined.
void takeOver(std::vector<Line>& lines, Line line) {
    Line& last = lines.back();
    line.lastStep = std::max(line.lastStep, last.lastStep);
    if (last.firstStep == line.firstStep) {
        last.lastStep = line.lastStep;
        last.text = Words::sentences({last.text, line.text});
    } else {
        last.lastStep = line.firstStep - 1;
        lines.push_back(line);
    }
}

/// Cuts a line down to its longest run of steps that no other line tells. Returns whether any are left. The
/// other lines must be in order.
bool cutToUntoldSteps(Line& line, std::span<const Line> told) {
    std::pair best(0, -1);
    int first = line.firstStep;
    const auto consider = [&](int last) {
        if (last = std::min(last, line.lastStep); last - first >= best.second - best.first) {
            best = {first, last};
        }
    };
    for (const Line& other : told) {
        consider(other.firstStep - 1);
        first = std::max(first, other.lastStep + 1);
    }
    consider(line.lastStep);
    std::tie(line.firstStep, line.lastStep) = best;
    return line.firstStep <= line.lastStep;
}

} // namespace

std::vector<PlanTrack::StoryLine> StoryText::linesOf(const GhostMaze& maze, std::span<const Episode> story) {
    // Stepping aside is told first, each from where it begins until the next one does. The other episodes
    // hold in each of their steps, so they are told for the steps that are left.
    std::vector<Line> lines;
    for (const Episode::Kind kind : {Episode::Kind::StepsAside, Episode::Kind::GoesHome,
                                     Episode::Kind::WalksAway, Episode::Kind::Waits}) {
        for (const Episode& episode : story) {
            if (episode.kind != kind) {
                continue;
            }
            Line line{episode.firstStep, episode.lastStep, sentenceOf(maze, episode), episode.ghosts.front()};
            if (kind == Episode::Kind::StepsAside && !lines.empty() &&
                lines.back().lastStep >= line.firstStep) {
                takeOver(lines, line);
            } else if (cutToUntoldSteps(line, lines)) {
                lines.insert(std::ranges::upper_bound(lines, line.firstStep, {}, &Line::firstStep), line);
            }
        }
    }
    for (Line& line : lines) {
        const QString first = Words::number(line.firstStep);
        line.text = line.firstStep == line.lastStep
                        ? tr("Step %1: %2").arg(first, line.text)
                        : tr("Steps %1–%2: %3").arg(first, Words::number(line.lastStep), line.text);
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
