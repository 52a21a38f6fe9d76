#include "puzzles/ghosts/watch/why_text.h"

#include "model/words.h"

#include <boomoo/experimental/travel.h>

namespace boomoo::app {

QString WhyText::heading(const GhostSolution& solution) {
    if (solution.status == GhostSolution::Status::Optimal) {
        return tr("Why %1?").arg(Words::number(solution.lowerBound));
    }
    return solution.status == GhostSolution::Status::Impossible ? tr("Why impossible?") : tr("What is known");
}

QString WhyText::reasons(const GhostMaze& maze, const GhostSolution& solution,
                         const Explanation& explanation) {
    const QString group = letters(maze, explanation.culprits);
    const std::vector<std::optional<int>>& stepsAlone = explanation.stepsAlone;
    const auto letterAt = [&](auto place) { return QChar(maze.ghosts[place - stepsAlone.begin()].letter); };
    if (solution.reason == Reason::GoalUnreachable) {
        return tr("Ghost %1 can reach only the tinted cells, and its goal is not one of them.").arg(group);
    }
    if (!explanation.tightPlace.empty()) {
        return tr("Each ghost could get home alone. But %1 must change their order, and the place to pass, "
                  "which is marked "
                  "more strongly, is too tight for that.")
            .arg(group);
    }
    if (solution.reason == Reason::GhostsBlocked) {
        return tr("Each ghost could get home alone. But %1 must change their order, and the tinted cells "
                  "leave them no room to do that.")
            .arg(group);
    }
    // The solve may have been cut short before it found this out.
    if (const auto walledOff = std::ranges::find(stepsAlone, std::optional<int>());
        walledOff != stepsAlone.end()) {
        return tr("Ghost %1 cannot reach its goal, so there is no plan.").arg(letterAt(walledOff));
    }
    const auto slowest = std::ranges::max_element(stepsAlone);
    if (maze.ghosts.size() == 1) {
        return tr("Ghost %1 is alone, so it takes a shortest route.").arg(letterAt(slowest));
    }
    QStringList sentences{
        tr("Ghost %1 has the longest way: %Ln step(s) if it were alone.", nullptr, **slowest)
            .arg(letterAt(slowest))};
    const int cost = solution.lowerBound - **slowest;
    if (solution.status != GhostSolution::Status::Optimal) {
        if (cost > 0) {
            sentences << tr("Letting each other pass takes at least %Ln more step(s).", nullptr, cost);
        }
    } else if (cost == 0) {
        sentences << tr("The others keep out of its way, and are home by then.");
    } else {
        sentences = {aboutLastGhost(maze, *solution.plan, explanation)};
        if (explanation.culprits.size() < maze.ghosts.size()) {
            sentences << tr("Ghosts %1 would need as long even without the others.").arg(group);
        } else if (explanation.isMinimal && maze.ghosts.size() > 2) {
            sentences << tr("Without any one of the ghosts, the plan would be shorter.");
        }
    }
    return Words::sentences(sentences);
}

QString WhyText::aboutCollision(const GhostMaze& maze, const Explanation& explanation) {
    const PlanFault& collision = *explanation.collision;
    const QString who = explanation.culprits.size() > 1 && explanation.culprits.size() < maze.ghosts.size()
                            ? tr("Here only %1 are shown, each on its own shortest route.")
                                  .arg(letters(maze, explanation.culprits))
                            : tr("Here each ghost takes its own shortest route and ignores the others.");
    return Words::sentences(
        {who, tr("That fails at step %1: %2").arg(Words::number(collision.step), Words::of(collision.fact))});
}

QString WhyText::collisionLink(const GhostMaze& maze, const Explanation& explanation) {
    return explanation.culprits.size() > 2
               ? tr("Show where their routes collide")
               : tr("Show where %1 collide").arg(letters(maze, explanation.collision->ghosts));
}

QString WhyText::aboutLastGhost(const GhostMaze& maze, const Plan& plan, const Explanation& explanation) {
    // Among the ghosts that arrive last, one of the culprits is preferred.
    const auto rankOf = [&](int ghost) {
        return std::pair(travelOf(plan.paths[ghost]).arrival,
                         std::ranges::count(explanation.culprits, ghost));
    };
    int last = 0;
    for (int ghost = 1; ghost < std::ssize(plan.paths); ++ghost) {
        last = rankOf(ghost) > rankOf(last) ? ghost : last;
    }
    const auto [moves, arrival] = travelOf(plan.paths[last]);
    const int alone = *explanation.stepsAlone[last];
    // On a grid each move goes one step nearer the goal or one farther, and each move away costs one move
    // back.
    const int away = (moves - alone) / 2;
    QStringList sentences{tr("Ghost %1 arrives last. Alone it would need %Ln step(s).", nullptr, alone)
                              .arg(maze.ghosts[last].letter)};
    if (away > 0) {
        sentences << tr("To get past the others it goes %Ln step(s) the wrong way, and as many back.",
                        nullptr, away);
    }
    if (arrival > moves) {
        sentences << tr("It waits for %Ln step(s).", nullptr, arrival - moves);
    }
    return Words::sentences(sentences);
}

QStringList WhyText::ghostLines(const GhostSolution& solution,
                                const std::optional<Explanation>& explanation) {
    QStringList lines;
    if (solution.plan) {
        for (const Path& path : solution.plan->paths) {
            lines << arrivalOf(path);
        }
    }
    for (int ghost = 0; explanation && ghost < std::ssize(explanation->stepsAlone); ++ghost) {
        const std::optional<int> alone = explanation->stepsAlone[ghost];
        const QString line =
            alone ? tr("Alone, it would need %Ln step(s)", nullptr, *alone) : tr("It cannot reach its goal");
        if (solution.plan) {
            lines[ghost] += '\n' + line;
        } else {
            lines << line;
        }
    }
    return lines;
}

QString WhyText::letters(const GhostMaze& maze, std::span<const int> ghosts) {
    std::string letters;
    for (const int ghost : ghosts) {
        letters += maze.ghosts[ghost].letter;
    }
    return Words::letters(letters);
}

QString WhyText::arrivalOf(const Path& path) {
    const auto [moves, arrival] = travelOf(path);
    if (arrival == 0) {
        return tr("Stays at its goal");
    }
    if (moves == arrival) {
        return tr("Arrives at step %1").arg(Words::number(arrival));
    }
    return tr("Arrives at step %1, after %Ln wait(s)", nullptr, arrival - moves).arg(Words::number(arrival));
}

} // namespace boomoo::app
