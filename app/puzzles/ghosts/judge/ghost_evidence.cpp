#include "puzzles/ghosts/judge/ghost_evidence.h"

#include "kit/controls.h"
#include "modes/judge/disputed_track.h"
#include "puzzles/ghosts/plan_track.h"

namespace boomoo::app {
namespace {

class GhostEvidence : public Evidence {
    Q_DECLARE_TR_FUNCTIONS(GhostEvidence)

public:
    GhostEvidence(const std::shared_ptr<const GhostMaze>& maze, const Claim& claim) {
        setLayout(makeColumn({}));
        job().start(
            [maze, claim](const Job::Worker& worker) { return find(maze, claim, {.stop = worker.stop}); },
            [this](const Tracks& tracks) { offer(tracks); });
    }

private:
    /// The first track has the claimed length, and the second is the right one. Either may be null.
    using Tracks = std::array<TrackPtr, 2>;

    static TrackPtr faultyTrack(const std::shared_ptr<const GhostMaze>& maze, const Plan& plan,
                                const QString& about) {
        const std::vector<PlanFault> faults = checkPlan(*maze, plan);
        std::vector<PlanTrack::StoryLine> story{{0, plan.steps(), about}};
        for (const PlanFault& fault : faults) {
            story.push_back(
                {fault.step, fault.step, tr("This step is illegal. %1").arg(Words::of(fault.fact))});
        }
        auto track = std::make_shared<PlanTrack>(maze, plan, faults);
        track->setStory(std::move(story));
        return track;
    }

    static Tracks find(const std::shared_ptr<const GhostMaze>& maze, const Claim& claim,
                       const Control& control) {
        const std::optional<Plan> right = solve(*maze, control).plan;
        if (!right) {
            return {};
        }
        const auto track = std::make_shared<DisputedTrack<PlanTrack>>(
            forbiddenSteps(claim.rule.value_or(WrongRule()), *maze, *right), maze, *right);
        track->setStory({{0, right->steps(), tr("This plan gives the right answer.")}});
        Tracks tracks{nullptr, track};
        if (claim.rule) {
            if (const std::optional<Plan> plan = planUnder(*claim.rule, *maze, control)) {
                tracks[0] = faultyTrack(maze, *plan, tr("This is a shortest plan under the wrong rule."));
            }
        } else if (claim.answer >= 0 && claim.answer < right->steps()) {
            if (const std::optional<Plan> plan = leastFaultyPlan(*maze, *claim.answer, control)) {
                tracks[0] = faultyTrack(maze, *plan,
                                        tr("No plan of this length comes nearer to keeping the rules. It "
                                           "need not be your program's plan."));
            }
        }
        return tracks;
    }

    void offer(const Tracks& tracks) {
        const int first = tracks[0] && !tracks[0]->faultSteps().empty() ? 0 : 1;
        if (tracks[0]) {
            layout()->addWidget(makeChoice(this,
                                           {{"yourPlan", tr("In %Ln step(s)", nullptr, tracks[0]->steps())},
                                            {"rightPlan", tr("The right plan")}},
                                           first, [this, tracks](int chosen) { setTrack(tracks[chosen]); }));
        }
        setTrack(tracks[first]);
    }
};

} // namespace

Evidence* makeGhostEvidence(const std::shared_ptr<const GhostMaze>& maze, const Claim& claim) {
    return new GhostEvidence(maze, claim);
}

} // namespace boomoo::app
