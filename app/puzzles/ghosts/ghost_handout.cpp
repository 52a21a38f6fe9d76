#include "model/words.h"
#include "puzzles/ghosts/ghost_answer.h"
#include "puzzles/ghosts/ghost_puzzle.h"

namespace boomoo::app {
namespace {

/// Returns the runs of steps before `arrival` in which a ghost stays on its cell, such as "3–5".
QStringList waitsOf(const Path& path, int arrival) {
    QStringList runs;
    for (int step = 1; step < arrival; ++step) {
        const int first = step;
        while (path[step] == path[step - 1]) {
            ++step;
        }
        if (step > first) {
            runs << (step == first + 1 ? Words::number(first)
                                       : Words::number(first) + u'–' + Words::number(step - 1));
        }
    }
    return runs;
}

} // namespace

Handout GhostPuzzle::handout() const {
    return {{tr("Each ghost has a small letter. It must get to its goal, which is the circle with the same "
                "capital letter."),
             tr("In one step, all the ghosts act at the same time. Each one moves to the next white cell up, "
                "down, left or right, or it waits."),
             tr("Two ghosts may never stand on the same cell, and may not swap places. A ghost may step on a "
                "cell that another is just leaving."),
             tr("A ghost may cross any goal, and may leave its own goal again to let another pass."),
             tr("Find the fewest steps after which all the ghosts stand on their goals. If that cannot be "
                "done, write “impossible”.")},
            tr("The fewest steps: ________")};
}

KeyDetails GhostPuzzle::keyDetails(const Maze& maze, const AnswerPtr& answer, int /*mostCards*/) const {
    const auto found = ghostAnswer(answer);
    KeyDetails details;
    for (std::size_t ghost = 0; found && found->solution.plan && ghost < found->solution.plan->paths.size();
         ++ghost) {
        const Path& path = found->solution.plan->paths[ghost];
        int arrival = static_cast<int>(path.size()) - 1;
        while (arrival > 0 && path[arrival - 1] == path[arrival]) {
            --arrival;
        }
        const QChar letter(std::get<GhostMaze>(maze).ghosts[ghost].letter);
        const QStringList waits = waitsOf(path, arrival);
        details.lines
            << (arrival == 0 ? tr("%1 stays on its goal.").arg(letter)
                : waits.isEmpty()
                    ? tr("%1 is home at step %2. It never waits.").arg(letter, Words::number(arrival))
                    : tr("%1 is home at step %2. Its waiting steps: %3.")
                          .arg(letter, Words::number(arrival), Words::commas(waits)));
    }
    return details;
}

} // namespace boomoo::app
