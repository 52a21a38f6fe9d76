#pragma once

#include "kit/remark_list.h"
#include "model/job.h"
#include "stage/workbench.h"

class QLabel;
class QPushButton;

namespace boomoo::app {

/// This widget lists the faults of someone else's plan for the selected maze, and compares it with the
/// shortest.
class PlanReview : public QWidget {
    Q_OBJECT

public:
    using CheckedPtr = std::shared_ptr<const CheckedPlan>;

    /// If the view has no plan, the review stays hidden.
    explicit PlanReview(const Workbench& bench);

    bool isBusy() const { return m_job.isRunning(); }
    bool hasFaults() const { return !m_page.empty(); }
    /// Returns the faults that the list shows now. A long list is shown a page at a time.
    const std::vector<PlanFault>& listedFaults() const { return m_page; }
    /// Compares the plan with the maze's own solution, as far as that is known.
    void compareWith(const GhostSolution& solution);

signals:
    /// The plan is null if it cannot be played.
    void opened(const boomoo::app::PlanReview::CheckedPtr& plan);
    void pageTurned();
    void faultPicked(const boomoo::PlanFault& fault);

private:
    struct Reading {
        QString error;
        CheckedPtr checked;
        std::int64_t sumOfCosts = 0;
        int plainBound = 0; ///< Only a fleet's legal plan has this bound.
    };

    static Reading check(const GhostMaze& maze, const Origin& origin, const OpenedPlan& plan,
                         const Control& control);
    void take(Reading reading);
    void showPage(std::size_t first);
    void refresh();

    Reading m_reading;
    std::size_t m_firstListed = 0;
    std::vector<PlanFault> m_page;
    int m_lowerBound = 0;
    bool m_isBoundExact = false;
    QLabel* m_name;
    QLabel* m_verdict;
    QLabel* m_costs;
    RemarkList* m_faults;
    QPushButton* m_earlier;
    QPushButton* m_later;
    Job m_job{[this](const QString& cause) { take({cause}); }};
};

} // namespace boomoo::app
