#include "puzzles/ghosts/ghost_answer.h"

#include "model/words.h"

#include <boomoo/problems.h>

namespace boomoo::app {

Answer::Wording GhostAnswer::wording() const {
    const QString steps = Words::steps(solution.plan ? solution.plan->steps() : 0);
    if (isInterim) {
        const QString verdict =
            tr("Still searching. No plan has fewer than %Ln step(s).", nullptr, solution.lowerBound);
        return solution.plan ? Wording{"≤ " + steps, steps, verdict} : Wording();
    }
    const QString message = Words::of(solution.fact);
    if (solution.status == GhostSolution::Status::Optimal) {
        return {steps, steps, tr("Proven shortest")};
    }
    if (solution.status == GhostSolution::Status::Impossible) {
        return {tr("impossible"), tr("Impossible"), message};
    }
    if (solution.reason == Reason::Unfinished) {
        return {tr("unfinished"), tr("Unfinished"), message};
    }
    const QString withBound =
        solution.lowerBound > 0
            ? tr("%1 No plan has fewer than %Ln step(s).", nullptr, solution.lowerBound).arg(message)
            : message;
    if (solution.plan) {
        return {"≤ " + steps, steps, tr("There may be a shorter plan. %1").arg(withBound)};
    }
    return {tr("unknown"), tr("Unknown"), withBound};
}

AnswerPtr GhostAnswer::find(const GhostMaze& maze, const Control& control,
                            const Rules::OnInterim& onInterim) {
    const auto scanGiven = [&](const GhostSolution& known) {
        return findProblems(maze, known, {.stop = control.stop});
    };
    // A long solve reports the problems and the best plan so far, along with its progress.
    GhostAnswer soFar;
    soFar.isInterim = true;
    bool hasTold = false;
    bool hasNews = false;
    Control watched = control;
    if (onInterim) {
        watched.onProgress = [&](const Progress& progress) {
            control.onProgress(progress);
            if (!hasTold) {
                soFar.scan = scanGiven({});
            }
            if (!hasTold || hasNews ||
                (soFar.solution.plan && progress.lowerBound > soFar.solution.lowerBound)) {
                soFar.solution.lowerBound = progress.lowerBound;
                onInterim(std::make_shared<GhostAnswer>(soFar));
            }
            hasTold = true;
            hasNews = false;
        };
    }
    auto answer = std::make_shared<GhostAnswer>();
    answer->solution = solve(maze, watched, [&](const Plan& plan) {
        soFar.solution = {.status = GhostSolution::Status::Feasible, .plan = plan};
        hasNews = true;
    });
    answer->scan = scanGiven(answer->solution);
    if (answer->scan.problems.size() < soFar.scan.problems.size()) { // A stop has cut the second scan short.
        answer->scan.problems = std::move(soFar.scan.problems);
    }
    if (answer->solution.status == GhostSolution::Status::Optimal) {
        answer->tone = Tone::Good;
    } else if (answer->solution.status == GhostSolution::Status::Impossible) {
        answer->tone = Tone::Bad;
    } else if (answer->solution.reason != Reason::Unfinished) {
        answer->tone = Tone::Warning;
        answer->cutShort = true;
    }
    return answer;
}

} // namespace boomoo::app
