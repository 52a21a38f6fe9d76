#include "puzzles/ghosts/watch/plan_review.h"

#include "kit/controls.h"
#include "model/words.h"

#include <boomoo/problems.h>

namespace boomoo::app {

PlanReview::PlanReview(std::shared_ptr<const GhostMaze> maze, const std::shared_ptr<const OpenedPlan>& plan,
                       const Theme& theme)
    : m_maze(std::move(maze)),
      m_name(makeParagraph()),
      m_verdict(makeParagraph({}, "strong")),
      m_costs(makeParagraph()),
      m_faults(new RemarkList(tr("Faults"), theme)) {
    m_verdict->setObjectName("planVerdict");
    m_costs->setObjectName("planCosts");
    m_costs->setToolTip(tr("The sum of costs adds up, for each ghost, the steps until its last move."));
    m_faults->setObjectName("faults");
    QBoxLayout* column = makeColumn({});
    addHeading(*column, tr("Opened plan"),
               makeButton("closePlan", tr("Close"), this, [this] { emit closed(); }, "link"));
    column->addWidget(m_name);
    column->addWidget(m_verdict);
    column->addWidget(m_costs);
    column->addWidget(m_faults, 1000);
    column->addStretch(1);
    setLayout(column);
    connect(m_faults, &RemarkList::picked, this, [this](int row) {
        if (row >= 0) {
            emit faultPicked(m_reading.faults[row]);
        }
    });
    if (!plan) {
        hide();
        return;
    }
    m_name->setText(plan->name);
    m_job.start([maze = m_maze,
                 plan](const Job::Worker& worker) { return check(maze, *plan, {.stop = worker.stop}); },
                [this](Reading reading) { take(std::move(reading)); });
}

void PlanReview::take(Reading reading) {
    m_reading = std::move(reading);
    m_name->setVisible(m_reading.track != nullptr); // An error has the name in it.
    refresh();
    emit opened(m_reading.track);
}

void PlanReview::compareWith(const GhostSolution& solution) {
    m_lowerBound = solution.lowerBound;
    m_isBoundExact = solution.status == GhostSolution::Status::Optimal;
    refresh();
}

PlanReview::Reading PlanReview::check(const std::shared_ptr<const GhostMaze>& maze, const OpenedPlan& plan,
                                      const Control& control) {
    if (!plan.text) {
        return {plan.error};
    }
    CheckedPlan checked = checkPlanText(*maze, *plan.text, control);
    if (checked.error) {
        return {Words::of(plan.name, {.fact = checked.error->fact})};
    }
    if (const std::vector<Problem> missing = unfinishedParts(*maze); !missing.empty()) {
        return {Words::of(plan.name, {.fact = missing.front().fact})};
    }
    const std::int64_t costs = sumOfCosts(checked.plan);
    return {{},
            std::make_shared<PlanTrack>(maze, std::move(checked.plan), checked.faults),
            checked.faults,
            checked.isSwapped,
            costs};
}

void PlanReview::refresh() {
    std::vector<RemarkList::Remark> remarks;
    remarks.reserve(m_reading.faults.size());
    for (const PlanFault& fault : m_reading.faults) {
        remarks.push_back(
            {tr("Step %1: %2").arg(Words::number(fault.step), Words::of(fault.fact)), Tone::Bad});
    }
    m_faults->setVisible(!remarks.empty());
    m_faults->setRemarks(std::move(remarks));

    const auto say = [this](const QString& text, Tone tone) {
        m_verdict->setText(text);
        setTone(*m_verdict, tone);
    };
    const int steps = m_reading.track ? m_reading.track->steps() : 0;
    m_costs->setVisible(m_reading.track != nullptr);
    m_costs->setText(
        tr("%Ln step(s) · sum of costs %1", nullptr, steps).arg(Words::number(m_reading.sumOfCosts)));

    if (!m_reading.track) {
        say(m_reading.error, Tone::Bad);
    } else if (m_reading.isSwapped) {
        say(Words::of({Fact::Id::PlanSwapsAxes}), Tone::Warning);
    } else if (const int faults = static_cast<int>(m_reading.faults.size()); faults == maxPlanFaults) {
        say(tr("This plan has at least %Ln fault(s). Click one to see it.", nullptr, faults), Tone::Bad);
    } else if (faults > 0) {
        say(tr("This plan has %Ln fault(s). Click one to see it.", nullptr, faults), Tone::Bad);
    } else if (steps == m_lowerBound) {
        say(tr("This plan is legal, with %Ln step(s). No plan is shorter.", nullptr, steps), Tone::Good);
    } else {
        const QString text =
            m_isBoundExact
                ? tr("This plan is legal, with %Ln step(s). That is %1 more than the shortest.", nullptr,
                     steps)
                : tr("This plan is legal, with %Ln step(s). That is at most %1 more than the shortest.",
                     nullptr, steps);
        say(text.arg(Words::number(steps - m_lowerBound)), Tone::Warning);
    }
}

} // namespace boomoo::app
