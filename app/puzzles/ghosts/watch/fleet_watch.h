#pragma once

#include "kit/number_field.h"
#include "puzzles/ghosts/watch/fleet_track.h"
#include "puzzles/ghosts/watch/plan_review.h"
#include "stage/stage.h"

namespace boomoo::app {

/// This stage is Watch mode for another solver's plan of more agents than a maze holds. Nothing is solved.
class FleetWatch : public Stage {
    Q_OBJECT

public:
    explicit FleetWatch(const Workbench& bench);

    bool pointer(const Pointer& event) override;
    bool isBusy() const override { return m_review->isBusy(); }
    QString describe(Cell cell) const override;
    std::optional<QPointF> leader() const override;

private:
    void play(const PlanReview::CheckedPtr& checked);
    void singleOut(int agent);

    std::shared_ptr<FleetTrack> m_track;
    PlanReview* m_review;
    QLabel* m_count;
    NumberField* m_agent;
    QWidget* m_finder;
};

} // namespace boomoo::app
