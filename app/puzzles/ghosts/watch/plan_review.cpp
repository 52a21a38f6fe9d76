#include "puzzles/ghosts/watch/plan_review.h"

#include "formats/plan_text.h"
#include "kit/controls.h"
#include "model/maze_files.h"
#include "model/words.h"

#include <QFileInfo>

namespace boomoo::app {

PlanReview::PlanReview(std::shared_ptr<const GhostMaze> maze, const Theme& theme)
    : m_maze(std::move(maze)),
      m_name(makeParagraph({}, "strong")),
      m_verdict(makeParagraph()),
      m_faults(new RemarkList(tr("Faults"), theme)) {
    m_verdict->setObjectName("planVerdict");
    m_faults->setObjectName("faults");
    QBoxLayout* column = makeColumn({});
    addHeading(*column, tr("Opened plan"),
               makeButton(
                   "closePlan", tr("Close"), this,
                   [this] {
                       m_job.cancel();
                       hide();
                       emit closed();
                   },
                   "link"));
    column->addWidget(m_name);
    column->addWidget(m_verdict);
    column->addWidget(m_faults, 1000);
    column->addStretch(1);
    setLayout(column);
    hide();
    connect(m_faults, &RemarkList::picked, this, [this](int row) {
        if (row >= 0) {
            emit faultPicked(m_reading.faults[row]);
        }
    });
}

void PlanReview::open(const QString& path) {
    m_job.start([maze = m_maze, path](const Job::Worker&) { return read(maze, path); },
                [this, name = QFileInfo(path).fileName()](Reading reading) {
                    m_reading = std::move(reading);
                    m_name->setText(name);
                    m_name->setVisible(m_reading.track != nullptr); // An error has the name in it.
                    refresh();
                    show();
                    emit opened(m_reading.track);
                });
    m_job.settle();
}

void PlanReview::compareWith(const GhostSolution& solution) {
    m_lowerBound = solution.lowerBound;
    m_isBoundExact = solution.status == GhostSolution::Status::Optimal;
    refresh();
}

PlanReview::Reading PlanReview::read(const std::shared_ptr<const GhostMaze>& maze, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const FileBytes file = MazeFiles::read(path);
    PlanText text = file.error ? PlanText{.error = file.error} : readPlan(file.bytes);
    if (text.error) {
        return {MazeFiles::describe(name, *text.error)};
    }
    std::vector<PlanFault> faults = checkPlan(*maze, text.plan);
    if (!faults.empty() && faults.front().kind == PlanFault::Kind::Malformed) {
        return {MazeFiles::describe(name, {0, 0, faults.front().message})};
    }
    return {{}, std::make_shared<PlanTrack>(maze, std::move(text.plan), faults), faults};
}

void PlanReview::refresh() {
    std::vector<RemarkList::Remark> remarks;
    remarks.reserve(m_reading.faults.size());
    for (const PlanFault& fault : m_reading.faults) {
        remarks.push_back(
            {tr("Step %1: %2").arg(Words::number(fault.step), QString::fromStdString(fault.message)),
             Tone::Bad});
    }
    m_faults->setVisible(!remarks.empty());
    m_faults->setRemarks(std::move(remarks));

    const auto say = [this](const QString& text, Tone tone) {
        m_verdict->setText(text);
        setTone(*m_verdict, tone);
    };
    const int steps = m_reading.track ? m_reading.track->steps() : 0;
    const QString legal = tr("Legal, in %1").arg(Words::steps(steps));
    if (!m_reading.track) {
        say(m_reading.error, Tone::Bad);
    } else if (const auto faults = std::ssize(m_reading.faults); faults > 0) {
        const QString count = Words::count(
            faults, tr("1 fault"), faults == maxPlanFaults ? tr("at least %1 faults") : tr("%1 faults"));
        say(tr("Not legal: %1. Click one to see it.").arg(count), Tone::Bad);
    } else if (steps == m_lowerBound) {
        say(tr("%1: no plan is shorter.").arg(legal), Tone::Good);
    } else {
        say((m_isBoundExact ? tr("%1: %2 more than the shortest.")
                            : tr("%1: at most %2 more than the shortest."))
                .arg(legal, Words::number(steps - m_lowerBound)),
            Tone::Warning);
    }
}

} // namespace boomoo::app
