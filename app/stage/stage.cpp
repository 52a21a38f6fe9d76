#include "stage/stage.h"

#include "kit/controls.h"
#include "kit/headline.h"

#include <QAction>
#include <QVBoxLayout>

namespace boomoo::app {

QAction* Workbench::action(const QString& name) const {
    auto* found = window.findChild<QAction*>(name);
    Q_ASSERT(found != nullptr);
    return found;
}

Stage::Stage(const Workbench& bench) : m_bench(bench), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins(18, 16, 18, 10);
    m_column->setSpacing(6);
    const auto whileActive = [this](void (Stage::*handler)()) {
        return [this, handler] {
            if (m_isActive) {
                (this->*handler)();
            }
        };
    };
    connect(&bench.answers, &Answers::selectedChanged, this, whileActive(&Stage::answerChanged));
    connect(&bench.playback, &Playback::timeChanged, this, whileActive(&Stage::timeChanged));
}

void Stage::setActive(bool active) {
    m_restingStep = step();
    m_isActive = active;
    if (active) {
        setTrack(m_track, m_restingStep);
        answerChanged();
    }
}

void Stage::paint(Scene& scene) const {
    if (m_track) {
        m_track->paint(scene, time());
    } else {
        m_bench.puzzle().paintPieces(scene, *m_bench.document.maze());
    }
}

void Stage::addAnswer() {
    m_column->addWidget(makeAnswerHeadline(m_bench.answers));
    if (!m_bench.puzzle().isFinished(*m_bench.document.maze())) {
        m_column->addWidget(makeButton(
            "finishInDraw", tr("Finish it in Draw"), this, [this] { m_bench.action("drawMode")->trigger(); },
            "link"));
    }
}

void Stage::setTrack(TrackPtr track, int step) {
    m_track = std::move(track);
    m_restingStep = step;
    if (m_isActive) {
        m_bench.playback.load(m_track ? m_track->steps() : 0, step);
        emit trackChanged();
    }
}

} // namespace boomoo::app
