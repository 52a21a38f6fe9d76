#include "puzzles/ghosts/ghost_answer.h"

#include "ghosts/problems.h"
#include "model/words.h"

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
    const QString message = QString::fromStdString(solution.message);
    const QString bound =
        solution.lowerBound > 0
            ? GhostAnswer::tr(" No plan has fewer than %1.").arg(Words::steps(solution.lowerBound))
            : QString();
    const QString steps = Words::steps(solution.plan ? solution.plan->steps() : 0);
    if (solution.status == GhostSolution::Status::Optimal) {
        set(steps, steps, GhostAnswer::tr("Proven shortest"), Tone::Good);
    } else if (solution.status == GhostSolution::Status::Impossible) {
        set(GhostAnswer::tr("impossible"), GhostAnswer::tr("Impossible"), message, Tone::Bad);
    } else if (solution.reason == Reason::Unfinished) {
        set(GhostAnswer::tr("unfinished"), GhostAnswer::tr("Unfinished"), message, Tone::Plain);
    } else if (solution.plan) {
        set("≤ " + steps, steps, GhostAnswer::tr("Not proven shortest. ") + message + bound, Tone::Warning);
        answer.cutShort = true;
    } else {
        set(GhostAnswer::tr("unknown"), GhostAnswer::tr("Unknown"), message + bound, Tone::Warning);
        answer.cutShort = true;
    }
}

void putInterimInWords(GhostAnswer& answer) {
    if (answer.solution.plan) {
        answer.headline = Words::steps(answer.solution.plan->steps());
        answer.summary = "≤ " + answer.headline;
        answer.verdict =
            GhostAnswer::tr("At least %1, still searching").arg(Words::number(answer.solution.lowerBound));
    }
}

} // namespace

AnswerPtr GhostAnswer::find(const GhostMaze& maze, const Control& control,
                            const Rules::OnInterim& onInterim) {
    const auto problemsGiven = [&](const GhostSolution& known) {
        Problems found;
        Budget budget({.stop = control.stop});
        budget.run([&] { found = problemsOf(maze, known, budget); });
        return found;
    };
    // A long solve tells, along with its progress, the problems and the best plan so far.
    GhostAnswer soFar;
    bool hasTold = false;
    bool hasNews = false;
    Control watched = control;
    if (onInterim) {
        watched.onProgress = [&](const Progress& progress) {
            control.onProgress(progress);
            if (!hasTold) {
                soFar.problems = problemsGiven({});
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
    const bool addsProblem = answer->solution.reason == Reason::GhostsBlocked;
    answer->problems = hasTold && !addsProblem ? std::move(soFar.problems) : problemsGiven(answer->solution);
    putInWords(*answer);
    return answer;
}

} // namespace boomoo::app
