#include "window/timeline.h"

#include "kit/controls.h"
#include "model/words.h"
#include "render/icons.h"

namespace boomoo::app {
namespace {

/// Past this power of two the speeds go up fourfold, so that the fastest is a few presses away.
constexpr int lastFineSpeed = 4;

QString speedText(int speed) {
    if (speed < 0) {
        return speed == -1 ? QStringLiteral("½×") : QStringLiteral("¼×");
    }
    return speed < 10 ? QStringLiteral("%1×").arg(1 << speed) : QStringLiteral("%1k×").arg(1 << (speed - 10));
}

} // namespace

Timeline::Timeline(const Workbench& bench)
    : m_playback(bench.playback),
      m_lanes(new Lanes(bench)),
      m_position(makeLabel({}, "strong")),
      m_speed(makeLabel({}, "muted")) {
    makeActions();
    m_position->setObjectName("position");
    m_position->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_position->setIndent(8);
    m_speed->setObjectName("speed");
    m_speed->setAlignment(Qt::AlignCenter);
    m_speed->setMinimumWidth(30);
    m_speed->setToolTip(tr("Speed; 1× is four steps a second"));
    QToolButton* play = makeToolButton(m_play);
    play->setProperty("role", "round");
    play->setFixedSize(34, 34);
    // The menu's icon has the text's colour; on the round button it is white.
    connect(m_play, &QAction::changed, play,
            [this, play] { play->setIcon(icon(m_playback.isPlaying() ? "pause" : "play", Qt::white)); });

    QBoxLayout* row =
        makeRow({makeToolButton(m_first), makeToolButton(m_back), play, makeToolButton(m_forward),
                 makeToolButton(m_last), m_position, makeToolButton(m_slower), m_speed,
                 makeToolButton(m_faster), makeToolButton(m_loop)},
                1);
    row->setStretchFactor(m_position, 1);
    row->setContentsMargins(10, 7, 12, 0);
    QBoxLayout* column = makeColumn({m_lanes}, 2);
    column->insertLayout(0, row);
    setLayout(column);

    connect(&m_playback, &Playback::timeChanged, this, &Timeline::refresh);
    connect(&m_playback, &Playback::stateChanged, this, &Timeline::refresh);
    refresh();
}

void Timeline::setTrack(const TrackPtr& track) {
    m_track = track;
    m_lanes->setTrack(track);
    refresh();
}

void Timeline::makeActions() {
    m_first = makeAction(this, {"first", tr("&First step"), "first", {Qt::Key_Home}},
                         [this] { m_playback.seek(0); });
    m_back = makeAction(this, {"back", tr("Step &back"), "back", {Qt::Key_Left}},
                        [this] { m_playback.glideTo(m_playback.step() - 1); });
    m_play = makeAction(this, {"play", tr("&Play"), "play", {Qt::Key_Space}},
                        [this] { m_playback.isPlaying() ? m_playback.pause() : m_playback.play(); });
    m_forward = makeAction(this, {"forward", tr("Step f&orward"), "forward", {Qt::Key_Right}},
                           [this] { m_playback.glideTo(m_playback.step() + 1); });
    m_last = makeAction(this, {"last", tr("&Last step"), "last", {Qt::Key_End}},
                        [this] { m_playback.seek(m_playback.steps()); });
    m_slower = makeAction(this, {"slower", tr("&Slower"), "minus", {Qt::Key_BracketLeft}},
                          [this] { changeSpeed(-1); });
    m_faster = makeAction(this, {"faster", tr("F&aster"), "plus", {Qt::Key_BracketRight}},
                          [this] { changeSpeed(1); });
    m_loop = makeAction(this, {"loop", tr("Loo&p"), "loop", {Qt::CTRL | Qt::Key_L}},
                        [this] { m_playback.setLoops(!m_playback.loops()); });
    m_loop->setCheckable(true);
}

void Timeline::changeSpeed(int direction) {
    int speed = m_playback.speed() + direction;
    if (speed > lastFineSpeed && speed % 2 != 0) {
        speed += direction;
    }
    m_playback.setSpeed(speed);
}

void Timeline::refresh() {
    const int step = m_playback.step();
    const int steps = m_track ? m_playback.steps() : 0;
    m_position->setText(m_track ? tr("Step %1 of %2").arg(Words::number(step), Words::number(steps))
                                : QString());
    m_speed->setText(speedText(m_playback.speed()));
    m_first->setEnabled(steps > 0 && step > 0);
    m_back->setEnabled(m_first->isEnabled());
    m_last->setEnabled(step < steps);
    m_forward->setEnabled(step < steps);
    m_slower->setEnabled(steps > 0 && m_playback.speed() > Playback::slowestSpeed);
    m_faster->setEnabled(steps > 0 && m_playback.speed() < m_playback.fastestSpeed());
    m_loop->setEnabled(steps > 0);
    m_loop->setChecked(m_playback.loops());
    m_play->setEnabled(steps > 0);
    if (const QString text = m_playback.isPlaying() ? tr("&Pause") : tr("&Play"); text != m_play->text()) {
        setActionText(*m_play, text);
        m_play->setIcon(icon(m_playback.isPlaying() ? "pause" : "play"));
    }
}

} // namespace boomoo::app
