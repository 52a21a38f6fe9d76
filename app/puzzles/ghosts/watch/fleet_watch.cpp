#include "puzzles/ghosts/watch/fleet_watch.h"

#include "kit/controls.h"

namespace boomoo::app {

FleetWatch::FleetWatch(const Workbench& bench)
    : Stage(bench),
      m_review(new PlanReview(bench)),
      m_count(makeParagraph({}, "muted")),
      m_agent(new NumberField) {
    m_count->setObjectName("fleetSize");
    m_agent->setObjectName("agent");
    m_agent->setAccessibleName(tr("Agent"));
    m_agent->setKeyboardTracking(false);
    m_agent->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto find = [this] { singleOut(m_agent->number()); };
    QBoxLayout* row =
        makeRow({makeLabel(tr("Agent")), m_agent, makeButton("findAgent", tr("Find"), this, find)});
    row->setStretch(1, 1);
    m_finder = makeGroup(makeColumn({m_count, makeGroup(row)}));
    column().addWidget(m_review, 1);
    column().addWidget(m_finder);
    m_finder->hide();

    connect(m_agent, &QSpinBox::valueChanged, this, find);
    connect(m_review, &PlanReview::opened, this, &FleetWatch::play);
    connect(m_review, &PlanReview::faultPicked, this, [this](const PlanFault& fault) {
        this->bench().playback.seek(fault.step);
        singleOut(fault.ghosts.front());
    });
}

bool FleetWatch::pointer(const Pointer& event) {
    if (event.kind == Pointer::Kind::Click && m_track) {
        std::vector<QPointF> centres(m_track->agents());
        for (int agent = 0; agent < m_track->agents(); ++agent) {
            centres[agent] = m_track->positionOf(agent, time());
        }
        const int agent = event.pieceAmong(centres);
        singleOut(agent == m_track->chosen() ? -1 : agent);
    }
    return false;
}

QString FleetWatch::describe(Cell cell) const {
    const int agent = m_track ? m_track->agentAt(cell, step()) : -1;
    return agent < 0 ? QString() : tr("agent %1 is here now").arg(agent);
}

std::optional<QPointF> FleetWatch::leader() const {
    return m_track ? std::optional(m_track->positionOf(std::max(m_track->chosen(), 0), time()))
                   : std::nullopt;
}

void FleetWatch::play(const PlanReview::CheckedPtr& checked) {
    if (checked) {
        m_track = std::make_shared<FleetTrack>(checked);
        m_agent->setLimits(0, m_track->agents() - 1);
        m_count->setText(tr("The plan moves %Ln agent(s), numbered from 0. Click one to see its route.",
                            nullptr, m_track->agents()));
        m_finder->show();
        setTrack(m_track);
    }
    emit busyChanged();
}

void FleetWatch::singleOut(int agent) {
    m_track->singleOut(agent);
    emit pictureChanged();
    if (agent >= 0) {
        const QSignalBlocker quiet(m_agent);
        m_agent->setValue(agent);
        emit cellWanted(cellAt(m_track->positionOf(agent, time())));
    }
}

} // namespace boomoo::app
