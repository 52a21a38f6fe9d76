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

} // namespace

AnswerPtr GhostAnswer::find(const GhostMaze& maze, const Control& control,
                            const Rules::OnInterim& onInterim) {
    const auto problemsGiven = [&](const GhostSolution& known) {
        Problems found;
        Budget budget({.stop = control.stop});
        budget.run([&] { found = problemsOf(maze, known, budget); });
        return found;
    };
    // The problems need not wait for a long solve.
    std::optional<Problems> early;
    Control watched = control;
    if (onInterim) {
        watched.onProgress = [&](const Progress& progress) {
            if (!early) {
                auto interim = std::make_shared<GhostAnswer>();
                early = interim->problems = problemsGiven({});
                onInterim(interim);
            }
            control.onProgress(progress);
        };
    }
    auto answer = std::make_shared<GhostAnswer>();
    answer->solution = solve(maze, watched);
    const bool addsProblem = answer->solution.reason == Reason::GhostsBlocked;
    answer->problems = early && !addsProblem ? std::move(*early) : problemsGiven(answer->solution);
    putInWords(*answer);
    return answer;
}

} // namespace boomoo::app
