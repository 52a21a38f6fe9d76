#include "window/timeline.h"

#include "kit/controls.h"
#include "model/words.h"
#include "render/icons.h"
#include "render/lettering.h"

#include <QEvent>

namespace boomoo::app {
namespace {

/// Past this power of two the speeds go up fourfold, so that the fastest is a few presses away.
constexpr int lastFineSpeed = 4;
/// A timeline of this width, for a font of 13 pixels, has room for the scrubber between its controls.
constexpr int narrowestSingleRow = 680;

QString speedText(int speed) {
    if (speed < 0) {
        return speed == -1 ? QStringLiteral("½×") : QStringLiteral("¼×");
    }
    return speed < 10 ? QStringLiteral("%1×").arg(1 << speed) : QStringLiteral("%1k×").arg(1 << (speed - 10));
}

} // namespace

Timeline::Timeline(const Workbench& bench)
    : m_playback(bench.playback),
      m_actions(bench.actions),
      m_lanes(new Lanes(bench)),
      m_position(new FittingLabel("strong")),
      m_speed(makeLabel({}, "muted")) {
    connectActions();
    m_position->setObjectName("position");
    m_position->setContentsMargins(8, 0, 0, 0);
    m_speed->setObjectName("speed");
    m_speed->setAlignment(Qt::AlignCenter);
    m_speed->setContentsMargins(3, 0, 3, 0);
    m_speed->setToolTip(tr("The speed. At 1× a plan makes four steps a second."));
    QToolButton* play = makeToolButton(m_actions.play);
    play->setProperty("role", "round");
    // The menu's icon has the text's colour; on the round button it is white.
    connect(m_actions.play, &QAction::changed, play,
            [this, play] { play->setIcon(icon(m_playback.isPlaying() ? "pause" : "play", Qt::white)); });

    m_row = makeRow({makeToolButton(m_actions.first), makeToolButton(m_actions.back), play,
                     makeToolButton(m_actions.forward), makeToolButton(m_actions.last), m_position,
                     makeToolButton(m_actions.slower), m_speed, makeToolButton(m_actions.faster),
                     makeToolButton(m_actions.loop)},
                    1);
    m_row->setStretchFactor(m_position, 1);
    m_row->setContentsMargins(8, 4, 8, 4);
    m_column = makeColumn({}, 0);
    m_column->addLayout(m_row);
    m_column->addWidget(m_lanes, 1);
    setLayout(m_column);

    connect(&m_playback, &Playback::timeChanged, this, &Timeline::refresh);
    connect(&m_playback, &Playback::stateChanged, this, &Timeline::refresh);
    refresh();
}

void Timeline::setTrack(const TrackPtr& track) {
    m_track = track;
    m_lanes->setTrack(track);
    placeLanes();
    refresh();
}

bool Timeline::event(QEvent* event) {
    // A request for layout comes after a change of font.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        placeLanes();
    }
    return QWidget::event(event);
}

void Timeline::placeLanes() {
    const bool isInRow = isSlim() && width() >= scaled(narrowestSingleRow);
    if (isInRow != (m_row->indexOf(m_lanes) >= 0)) {
        (isInRow ? m_column : m_row)->removeWidget(m_lanes);
        if (isInRow) {
            m_row->insertWidget(m_row->indexOf(m_position) + 1, m_lanes, 1000);
        } else {
            m_column->addWidget(m_lanes, 1);
        }
    }
    // The label keeps the width of its longest text, so that the scrubber holds still.
    const int steps = m_playback.steps();
    m_position->ensurePolished();
    m_position->setMinimumWidth(
        isInRow ? m_position->fontMetrics().horizontalAdvance(positionText(steps, steps)) + scaled(20) : 0);
}

QString Timeline::positionText(int step, int steps) const {
    const QString own = m_track ? m_track->positionText() : QString();
    return (own.isEmpty() ? tr("Step %1 of %2") : own).arg(Words::number(step), Words::number(steps));
}

void Timeline::connectActions() {
    whenTriggered(m_actions.first, this, [this] { m_playback.seek(0); });
    whenTriggered(m_actions.back, this, [this] { m_playback.glideTo(m_playback.step() - 1); });
    whenTriggered(m_actions.play, this, [this] {
        if (m_playback.isPlaying()) {
            m_playback.pause();
        } else {
            m_playback.play();
        }
    });
    whenTriggered(m_actions.forward, this, [this] { m_playback.glideTo(m_playback.step() + 1); });
    whenTriggered(m_actions.last, this, [this] { m_playback.seek(m_playback.steps()); });
    whenTriggered(m_actions.slower, this, [this] { changeSpeed(-1); });
    whenTriggered(m_actions.faster, this, [this] { changeSpeed(1); });
    whenTriggered(m_actions.loop, this, [this] { m_playback.setLoops(!m_playback.loops()); });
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
    m_position->setChoices({positionText(step, steps),
                            tr("%1 of %2").arg(Words::number(step), Words::number(steps)),
                            Words::number(step)});
    m_speed->setText(speedText(m_playback.speed()));
    m_actions.first->setEnabled(steps > 0 && step > 0);
    m_actions.back->setEnabled(m_actions.first->isEnabled());
    m_actions.last->setEnabled(step < steps);
    m_actions.forward->setEnabled(step < steps);
    m_actions.slower->setEnabled(steps > 0 && m_playback.speed() > Playback::slowestSpeed);
    m_actions.faster->setEnabled(steps > 0 && m_playback.speed() < m_playback.fastestSpeed());
    m_actions.loop->setEnabled(steps > 0);
    m_actions.loop->setChecked(m_playback.loops());
    m_actions.play->setEnabled(steps > 0);
    if (const QString text = m_playback.isPlaying() ? tr("&Pause") : tr("&Play");
        text != m_actions.play->text()) {
        setActionText(*m_actions.play, text);
        m_actions.play->setIcon(icon(m_playback.isPlaying() ? "pause" : "play"));
    }
}

} // namespace boomoo::app
