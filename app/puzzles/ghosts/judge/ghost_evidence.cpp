#include "puzzles/ghosts/judge/ghost_evidence.h"

#include "kit/controls.h"
#include "modes/judge/disputed_track.h"
#include "puzzles/ghosts/plan_track.h"

namespace boomoo::app {
namespace {

class GhostEvidence : public Evidence {
    Q_DECLARE_TR_FUNCTIONS(GhostEvidence)

public:
    GhostEvidence(const std::shared_ptr<const GhostMaze>& maze, const std::optional<WrongRule>& rule) {
        setLayout(makeColumn({}));
        job().start(
            [maze, rule](const Job::Worker& worker) { return find(maze, rule, {.stop = worker.stop}); },
            [this](const Tracks& tracks) { offer(tracks); });
    }

private:
    /// The first track is the user's and the second is the right one. Either may be null.
    using Tracks = std::array<TrackPtr, 2>;

    static Tracks find(const std::shared_ptr<const GhostMaze>& maze, const std::optional<WrongRule>& rule,
                       const Control& control) {
        Tracks tracks;
        if (const std::optional<Plan> plan = rule ? planUnder(*rule, *maze, control) : std::nullopt) {
            const std::vector<PlanFault> faults = checkPlan(*maze, *plan);
            std::vector<PlanTrack::StoryLine> story{
                {0, plan->steps(), tr("This is the plan that your program must have counted.")}};
            for (const PlanFault& fault : faults) {
                story.push_back(
                    {fault.step, fault.step, tr("This step is illegal. %1").arg(Words::of(fault.fact))});
            }
            const auto track = std::make_shared<PlanTrack>(maze, *plan, faults);
            track->setStory(std::move(story));
            tracks[0] = track;
        }
        if (const std::optional<Plan> plan = solve(*maze, control).plan) {
            const auto track = std::make_shared<DisputedTrack<PlanTrack>>(
                forbiddenSteps(rule.value_or(WrongRule()), *maze, *plan), maze, *plan);
            track->setStory({{0, plan->steps(), tr("This plan gives the right answer.")}});
            tracks[1] = track;
        }
        return tracks;
    }

    void offer(const Tracks& tracks) {
        const int first = tracks[0] && !tracks[0]->faultSteps().empty() ? 0 : 1;
        if (tracks[0]) {
            layout()->addWidget(
                makeChoice(this, {{"yourPlan", tr("Your plan")}, {"rightPlan", tr("The right plan")}}, first,
                           [this, tracks](int chosen) { setTrack(tracks[chosen]); }));
        }
        setTrack(tracks[first]);
    }
};

} // namespace

Evidence* makeGhostEvidence(const std::shared_ptr<const GhostMaze>& maze,
                            const std::optional<WrongRule>& rule) {
    return new GhostEvidence(maze, rule);
}

} // namespace boomoo::app
