#include "stage/stage.h"

#include "kit/controls.h"

#include <QAction>
#include <QVBoxLayout>

namespace boomoo::app {

namespace {

Playback::Tempo tempoOf(const TrackPtr& track) {
    if (!track) {
        return {};
    }
    return {track->pace(), track->isGrowing(), [track](int step) { return track->slowness(step); }};
}

} // namespace

int Pointer::pieceAmong(std::span<const QPointF> centres) const {
    const auto distance = [this](QPointF centre) {
        return std::max(std::abs(centre.x() - point.x()), std::abs(centre.y() - point.y()));
    };
    const auto nearest = std::ranges::min_element(centres, {}, distance);
    return nearest != centres.end() && distance(*nearest) <= pieceSize / 2
               ? static_cast<int>(nearest - centres.begin())
               : -1;
}

int Pointer::pieceAmong(std::span<const Cell> cells) const {
    std::vector<QPointF> centres(cells.size());
    std::ranges::transform(cells, centres.begin(), centreOf);
    return pieceAmong(centres);
}

Stage::Stage(const Workbench& bench)
    : m_bench(bench), m_view(bench.model.view()), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins(16, 12, 16, 10);
    m_column->setSpacing(6);
    connect(&bench.playback, &Playback::timeChanged, this, [this] {
        if (m_isActive) {
            timeChanged();
        }
    });
    connect(this, &Stage::busyChanged, this, &Stage::goToFirstStep);
}

void Stage::follow(Changes changes) {
    if (changes.testAnyFlags(anotherMaze)) {
        mazeChanged();
    }
    if (changes.testFlag(Change::Answer)) {
        answerChanged();
    }
}

void Stage::goToFirstStep() {
    if (m_isActive && m_view.step > 0 && m_track && !isBusy()) {
        m_bench.playback.seek(std::exchange(m_view.step, 0));
    }
}

void Stage::setActive(bool active) {
    m_stepWhenLeft = step();
    m_isActive = active;
    if (active) {
        setTrack(m_track, m_stepWhenLeft);
        mazeChanged();
        answerChanged();
    } else {
        deactivated();
    }
}

int Stage::heightForWidth(int width) const {
    return m_column->minimumHeightForWidth(width);
}

Exhibit Stage::exhibit() const {
    return {m_track ? m_track : m_bench.puzzle().stillOf(m_bench.document().maze()), m_diagram,
            !needsWholePicture()};
}

void Stage::paint(Scene& scene) const {
    exhibit().paintTrack(scene, time());
}

Job::OnFailure Stage::onFailure() {
    return [this](const QString& cause) {
        workFailed();
        emit said(cause);
        emit busyChanged();
    };
}

void Stage::setTrack(TrackPtr track, int step) {
    m_track = std::move(track);
    m_stepWhenLeft = step;
    if (m_isActive) {
        m_bench.playback.load(m_track ? m_track->steps() : 0, step);
        extendTrack(m_track);
    }
}

void Stage::extendTrack(TrackPtr track) {
    m_track = std::move(track);
    if (m_isActive) {
        m_bench.playback.extend(m_track ? m_track->steps() : 0, tempoOf(m_track));
        emit trackChanged();
    }
}

void Stage::setDiagram(DiagramPtr diagram) {
    m_diagram = std::move(diagram);
    if (m_isActive) {
        emit trackChanged();
    }
}

} // namespace boomoo::app
