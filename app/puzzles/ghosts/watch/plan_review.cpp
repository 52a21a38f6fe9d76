#include "puzzles/ghosts/watch/plan_review.h"

#include "kit/controls.h"
#include "model/words.h"
#include "puzzles/ghosts/ghost_answer.h"

#include <boomoo/problems.h>

namespace boomoo::app {

namespace {

constexpr std::size_t faultsOnAPage = 500;

} // namespace

PlanReview::PlanReview(const Workbench& bench)
    : m_name(makeParagraph()),
      m_verdict(makeParagraph({}, "strong")),
      m_costs(makeParagraph()),
      m_faults(new RemarkList(tr("Faults"), bench.theme)),
      m_earlier(makeButton(
          "earlierFaults", tr("Earlier faults"), this, [this] { showPage(m_firstListed - faultsOnAPage); },
          "link")),
      m_later(makeButton(
          "laterFaults", tr("Later faults"), this, [this] { showPage(m_firstListed + faultsOnAPage); },
          "link")) {
    m_verdict->setObjectName("planVerdict");
    m_costs->setObjectName("planCosts");
    m_costs->setToolTip(tr("The sum of costs adds up, for each ghost, the steps until its last move."));
    m_faults->setObjectName("faults");
    QBoxLayout* column = makeColumn({});
    // The call is queued, because closing the plan replaces the stage that holds this widget.
    const auto close = [this, &model = bench.model] {
        QMetaObject::invokeMethod(this, [&model] { model.setView({Mode::Watch}); }, Qt::QueuedConnection);
    };
    addHeading(*column, tr("Opened plan"), makeButton("closePlan", tr("Close"), this, close, "link"));
    column->addWidget(m_name);
    column->addWidget(m_verdict);
    column->addWidget(m_costs);
    column->addWidget(m_faults, 1000);
    column->addLayout(makeRow({m_earlier, nullptr, m_later}));
    column->addStretch(1);
    setLayout(column);
    showPage(0);
    connect(m_faults, &RemarkList::picked, this, [this](int row) {
        if (row >= 0) {
            emit faultPicked(m_page[row]);
        }
    });
    const std::shared_ptr<const OpenedPlan> plan = bench.model.view().plan;
    if (!plan) {
        hide();
        return;
    }
    m_name->setText(plan->name);
    m_job.start([maze = ghostMaze(bench.document().maze()), origin = bench.document().origin(), plan](
                    const Job::Worker& worker) { return check(*maze, origin, *plan, {.stop = worker.stop}); },
                [this](Reading reading) { take(std::move(reading)); });
}

void PlanReview::take(Reading reading) {
    m_reading = std::move(reading);
    m_name->setVisible(m_reading.checked != nullptr); // An error has the name in it.
    showPage(0);
    refresh();
    emit opened(m_reading.checked);
}

void PlanReview::compareWith(const GhostSolution& solution) {
    m_lowerBound = solution.lowerBound;
    m_isBoundExact = solution.status == GhostSolution::Status::Optimal;
    refresh();
}

PlanReview::Reading PlanReview::check(const GhostMaze& maze, const Origin& origin, const OpenedPlan& plan,
                                      const Control& control) {
    if (!plan.text) {
        return {plan.error};
    }
    const bool isFleet = plan.text->isFleet();
    system::LoadedMazes scenario;
    if (isFleet && origin.format == system::Format::Scenario) {
        // The document cannot hold so many agents, so their starts and goals are read here.
        scenario = system::loadMazes(origin.inputs.front(),
                                     {static_cast<int>(plan.text->plan.paths.size()), origin.inputs.back()});
        if (scenario.error) {
            return {Words::of(*scenario.error)};
        }
    }
    const auto checked =
        std::make_shared<const CheckedPlan>(checkPlanText(maze, *plan.text, control, scenario.fleet));
    if (checked->error) {
        return {Words::of(plan.name, {.fact = checked->error->fact})};
    }
    if (const std::vector<Problem> missing = unfinishedParts(maze); !isFleet && !missing.empty()) {
        return {Words::of(plan.name, {.fact = missing.front().fact})};
    }
    const bool needsBound = isFleet && checked->faults.empty();
    return {{},
            checked,
            sumOfCosts(checked->plan),
            needsBound ? plainLowerBound(maze.grid, checked->plan, control) : 0};
}

void PlanReview::showPage(std::size_t first) {
    const std::size_t all = m_reading.checked ? m_reading.checked->faults.size() : 0;
    m_firstListed = first;
    m_page.clear();
    std::vector<RemarkList::Remark> remarks;
    for (std::size_t index = first; index < std::min(first + faultsOnAPage, all); ++index) {
        const PlanFault& fault = m_page.emplace_back(m_reading.checked->fault(index));
        remarks.push_back(
            {tr("Step %1: %2").arg(Words::number(fault.step), Words::of(fault.fact)), Tone::Bad});
    }
    m_faults->setVisible(!remarks.empty());
    m_faults->setRemarks(std::move(remarks));
    m_earlier->setVisible(first > 0);
    m_later->setVisible(first + faultsOnAPage < all);
    emit pageTurned();
}

void PlanReview::refresh() {
    const auto say = [this](const QString& text, Tone tone) {
        m_verdict->setText(text);
        setTone(*m_verdict, tone);
    };
    const CheckedPtr& checked = m_reading.checked;
    const int steps = checked ? checked->plan.steps() : 0;
    const int bound = std::max(m_lowerBound, m_reading.plainBound);
    m_costs->setVisible(checked != nullptr);
    m_costs->setText(
        tr("%Ln step(s) · sum of costs %1", nullptr, steps).arg(Words::number(m_reading.sumOfCosts)));
    if (!checked) {
        say(m_reading.error, Tone::Bad);
    } else if (checked->isSwapped) {
        say(Words::of({Fact::Id::PlanSwapsAxes}), Tone::Warning);
    } else if (const int faults = static_cast<int>(checked->faults.size()); faults > 0) {
        say(tr("This plan has %Ln fault(s). Click one to see it.", nullptr, faults), Tone::Bad);
    } else if (steps == bound) {
        say(tr("This plan is legal, with %Ln step(s). No plan is shorter.", nullptr, steps), Tone::Good);
    } else {
        const QString text =
            m_isBoundExact
                ? tr("This plan is legal, with %Ln step(s). That is %1 more than the shortest.", nullptr,
                     steps)
                : tr("This plan is legal, with %Ln step(s). That is at most %1 more than the shortest.",
                     nullptr, steps);
        const QString why =
            m_reading.plainBound > 0 ? tr("One agent needs %Ln step(s) alone.", nullptr, bound) : QString();
        say(Words::sentences({text.arg(Words::number(steps - bound)), why}), Tone::Warning);
    }
}

} // namespace boomoo::app
