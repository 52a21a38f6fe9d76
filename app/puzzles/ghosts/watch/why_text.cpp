#include "puzzles/ghosts/watch/why_text.h"

#include "ghosts/problems.h"
#include "model/words.h"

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
    if (solution.reason == Reason::GoalUnreachable) {
        return tr("Ghost %1 can only reach the tinted cells, and its goal is not among them.").arg(group);
    }
    if (solution.reason == Reason::GhostsBlocked) {
        return tr("Each ghost could get home alone. But even with no other ghost about, %1 have no room in "
                  "the "
                  "tinted cells to get into the order that their goals need.")
            .arg(group);
    }
    const auto slowest = std::ranges::max_element(explanation.stepsAlone);
    const QChar letter(maze.ghosts[slowest - explanation.stepsAlone.begin()].letter);
    if (maze.ghosts.size() == 1) {
        return tr("Ghost %1 has nobody to make way for, so it takes a shortest route.").arg(letter);
    }
    const QString alone = tr("Alone, the slowest ghost, %1, needs %2.").arg(letter, Words::steps(**slowest));
    const QString cost = Words::number(solution.lowerBound - **slowest);
    if (solution.status != GhostSolution::Status::Optimal) {
        return solution.lowerBound > **slowest ? tr("%1 Making way costs at least %2 more.").arg(alone, cost)
                                               : alone;
    }
    if (solution.lowerBound == **slowest) {
        return tr("%1 The others keep out of its way and are home by then, so making way costs nothing.")
            .arg(alone);
    }
    const QString making = tr("%1 Making way for each other costs %2 more.").arg(alone, cost);
    if (explanation.culprits.size() < maze.ghosts.size()) {
        return tr("%1 Ghosts %2 force that by themselves.").arg(making, group);
    }
    return explanation.isMinimal && maze.ghosts.size() > 2
               ? tr("%1 Without any one ghost it would cost less.").arg(making)
               : making;
}

QString WhyText::aboutCollision(const PlanFault& collision) {
    return tr("Here each ghost takes a shortest route of its own, heedless of the others. That ends at step "
              "%1: %2")
        .arg(Words::number(collision.step), QString::fromStdString(collision.message));
}

QStringList WhyText::ghostLines(const GhostSolution& solution,
                                const std::optional<Explanation>& explanation) {
    QStringList lines;
    if (solution.plan) {
        for (const Path& path : solution.plan->paths) {
            int waits = 0;
            for (std::size_t step = 1; step < path.size(); ++step) {
                waits += path[step] == path[step - 1] ? 1 : 0;
            }
            lines << tr("%1, %2").arg(
                Words::count(solution.plan->steps() - waits, tr("1 move"), tr("%1 moves")),
                Words::count(waits, tr("1 wait"), tr("%1 waits")));
        }
    }
    for (int ghost = 0; explanation && ghost < std::ssize(explanation->stepsAlone); ++ghost) {
        const std::optional<int> alone = explanation->stepsAlone[ghost];
        if (solution.plan) {
            lines[ghost] = tr("%1; %2 if alone").arg(lines[ghost], Words::number(*alone));
        } else {
            lines << (alone ? tr("%1 if alone").arg(Words::steps(*alone)) : tr("Cannot reach its goal"));
        }
    }
    return lines;
}

QString WhyText::letters(const GhostMaze& maze, std::span<const int> ghosts) {
    return QString::fromStdString(lettersOf(maze, ghosts));
}

} // namespace boomoo::app
