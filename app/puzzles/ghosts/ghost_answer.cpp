#include "puzzles/ghosts/ghost_answer.h"

#include "model/words.h"

#include <boomoo/problems.h>

namespace boomoo::app {
namespace {

void putInWords(GhostAnswer& answer) {
    const GhostSolution& solution = answer.solution;
    const auto set = [&answer](const QString& summary, const QString& headline, const QString& verdict,
                               Tone tone) {
        answer.summary = summary;
        answer.headline = headline;
        answer.verdict = verdict;
        answer.tone = tone;
    };
    const QString message = Words::of(solution.fact);
    const QString withBound =
        solution.lowerBound > 0
            ? GhostAnswer::tr("%1 No plan has fewer than %Ln step(s).", nullptr, solution.lowerBound)
                  .arg(message)
            : message;
    const QString steps = Words::steps(solution.plan ? solution.plan->steps() : 0);
    if (solution.status == GhostSolution::Status::Optimal) {
        set(steps, steps, GhostAnswer::tr("Proven shortest"), Tone::Good);
    } else if (solution.status == GhostSolution::Status::Impossible) {
        set(GhostAnswer::tr("impossible"), GhostAnswer::tr("Impossible"), message, Tone::Bad);
    } else if (solution.reason == Reason::Unfinished) {
        set(GhostAnswer::tr("unfinished"), GhostAnswer::tr("Unfinished"), message, Tone::Plain);
    } else if (solution.plan) {
        set("≤ " + steps, steps, GhostAnswer::tr("There may be a shorter plan. %1").arg(withBound),
            Tone::Warning);
        answer.cutShort = true;
    } else {
        set(GhostAnswer::tr("unknown"), GhostAnswer::tr("Unknown"), withBound, Tone::Warning);
        answer.cutShort = true;
    }
}

void putInterimInWords(GhostAnswer& answer) {
    if (answer.solution.plan) {
        answer.headline = Words::steps(answer.solution.plan->steps());
        answer.summary = "≤ " + answer.headline;
        answer.verdict = GhostAnswer::tr("Still searching. No plan has fewer than %Ln step(s).", nullptr,
                                         answer.solution.lowerBound);
    }
}

} // namespace

AnswerPtr GhostAnswer::find(const GhostMaze& maze, const Control& control,
                            const Rules::OnInterim& onInterim) {
    const auto scanGiven = [&](const GhostSolution& known) {
        return findProblems(maze, known, {.stop = control.stop});
    };
    // A long solve reports the problems and the best plan so far, along with its progress.
    GhostAnswer soFar;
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
                putInterimInWords(soFar);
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
    putInWords(*answer);
    return answer;
}

} // namespace boomoo::app
