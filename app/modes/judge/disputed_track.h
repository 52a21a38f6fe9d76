#pragma once

#include "model/words.h"
#include "render/marks.h"
#include "render/track.h"

#include <boomoo/experimental/wrong_rules.h>

namespace boomoo::app {

/// This track marks and explains the steps that a wrong rule judges differently.
template <typename Base>
class DisputedTrack : public Base {
public:
    template <typename... Arguments>
    explicit DisputedTrack(std::vector<Dispute> disputes, Arguments&&... arguments)
        : Base(std::forward<Arguments>(arguments)...), m_disputes(std::move(disputes)) {}

    QString caption(int step) const override {
        const Fact* fact = disputeAt(step);
        return fact != nullptr ? Words::of(*fact) : Base::caption(step);
    }

    std::vector<int> faultSteps() const override {
        std::vector<int> steps(m_disputes.size());
        std::ranges::transform(m_disputes, steps.begin(), &Dispute::step);
        return steps;
    }

protected:
    void paintMarks(Scene& scene, double time) const override {
        Base::paintMarks(scene, time);
        if (const Fact* fact = disputeAt(qCeil(time))) {
            paintSpotlight(scene, centreOf(fact->cells.back()), scene.theme().bad);
        }
    }

private:
    const Fact* disputeAt(int step) const {
        const auto found = std::ranges::find(m_disputes, step, &Dispute::step);
        return found == m_disputes.end() ? nullptr : &found->fact;
    }

    std::vector<Dispute> m_disputes;
};

} // namespace boomoo::app
