#pragma once

#include "kit/remark_list.h"
#include "model/job.h"
#include "model/view.h"
#include "puzzles/ghosts/plan_track.h"

#include <boomoo/experimental/mapf.h>

class QLabel;

namespace boomoo::app {

/// This widget lists the faults of someone else's plan for a maze, and compares it with the shortest.
class PlanReview : public QWidget {
    Q_OBJECT

public:
    /// With no plan, the review stays hidden.
    PlanReview(std::shared_ptr<const GhostMaze> maze, const std::shared_ptr<const OpenedPlan>& plan,
               const Theme& theme);

    bool isBusy() const { return m_job.isRunning(); }
    bool hasFaults() const { return !m_reading.faults.empty(); }

    /// Compares the plan with the maze's own solution, as far as that is known.
    void compareWith(const GhostSolution& solution);

signals:
    void opened(std::shared_ptr<boomoo::app::PlanTrack> track);
    void faultPicked(const boomoo::PlanFault& fault);
    void closed();

private:
    struct Reading {
        QString error;
        std::shared_ptr<PlanTrack> track;
        std::vector<PlanFault> faults;
        bool isSwapped = false;
        std::int64_t sumOfCosts = 0;
    };

    static Reading check(const std::shared_ptr<const GhostMaze>& maze, const OpenedPlan& plan,
                         const Control& control);
    void take(Reading reading);
    void refresh();

    std::shared_ptr<const GhostMaze> m_maze;
    Reading m_reading;
    int m_lowerBound = 0;
    bool m_isBoundExact = false;
    QLabel* m_name;
    QLabel* m_verdict;
    QLabel* m_costs;
    RemarkList* m_faults;
    Job m_job{[this](const QString& cause) { take({cause}); }};
};

} // namespace boomoo::app
