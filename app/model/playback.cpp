#include "model/playback.h"

#include "model/settings.h"

#include <cmath>

namespace boomoo::app {
namespace {

constexpr double stepsPerSecond = 4;
constexpr double glideStepsPerSecond = 6;
constexpr double farthestGlide = 3;
constexpr double secondsAtFullSpeed = 3;
constexpr double secondsBeforeLooping = 0.9;
constexpr int frameMilliseconds = 16;

} // namespace

Playback::Playback() : m_speed(settings::speed.get()), m_loops(settings::loop.get() != 0) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(frameMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
}

void Playback::load(int steps, int step) {
    m_steps = steps;
    m_tempo = {};
    seek(step);
}

void Playback::extend(int steps, Tempo tempo) {
    m_steps = steps;
    m_tempo = std::move(tempo);
    if (step() > steps) {
        seek(steps);
    }
    emit stateChanged();
}

int Playback::step() const {
    if (m_motion == Motion::Gliding) {
        return m_target;
    }
    // A slow step counts from the same moment as a usual one, which is half a usual step after it begins.
    const int whole = static_cast<int>(m_time);
    return whole + ((m_time - whole) * m_tempo.slowness(whole) >= 0.5 ? 1 : 0);
}

void Playback::play() {
    if (m_steps > 0) {
        setTime(m_time < m_steps || m_tempo.isGrowing ? m_time : 0);
        setMotion(Motion::Playing);
    }
}

void Playback::pause() {
    if (isPlaying()) {
        glideTo(static_cast<int>(std::ceil(m_time)));
    }
}

void Playback::glideTo(int step) {
    m_target = std::clamp(step, 0, m_steps);
    if (m_target == m_time || std::abs(m_target - m_time) > farthestGlide ||
        settings::reducedMotion.get() != 0) {
        seek(m_target);
    } else {
        setMotion(Motion::Gliding);
        emit timeChanged();
    }
}

void Playback::seek(double time) {
    m_motion = Motion::None;
    setTime(std::clamp<double>(time, 0, m_steps));
    setMotion(m_motion);
}

int Playback::fastestSpeed() const {
    const double needed =
        std::log2(std::max(m_steps, 1) / (stepsPerSecond * m_tempo.pace * secondsAtFullSpeed));
    return std::max(settings::speed.highest, static_cast<int>(std::ceil(needed)));
}

void Playback::setSpeed(int speed) {
    m_speed = std::clamp(speed, slowestSpeed, fastestSpeed());
    settings::speed.set(m_speed);
    emit stateChanged();
}

void Playback::setLoops(bool loops) {
    m_loops = loops;
    settings::loop.set(loops ? 1 : 0);
    emit stateChanged();
}

void Playback::setMotion(Motion motion) {
    m_motion = motion;
    m_secondsAtEnd = 0;
    m_sinceTick.start();
    if (motion == Motion::None) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
    emit stateChanged();
}

void Playback::setTime(double time) {
    m_playhead = time;
    m_time = isPlaying() && settings::reducedMotion.get() != 0 ? std::floor(time) : time;
    emit timeChanged();
}

void Playback::tick() {
    const double seconds = m_sinceTick.restart() / 1000.0;
    if (m_motion == Motion::Gliding) {
        const double gap = m_target - m_time;
        // A single step forward is slow enough to be watched. Any other glide hurries.
        const double haste =
            gap > 0 && gap <= 1 ? 1 / m_tempo.slowness(m_target - 1) : std::max(1.0, 2 * std::abs(gap) - 1);
        const double stride = seconds * glideStepsPerSecond * haste;
        if (stride < std::abs(gap)) {
            setTime(m_time + std::copysign(stride, gap));
        } else {
            seek(m_target);
        }
    } else if (m_playhead < m_steps) {
        const double rate = std::ldexp(stepsPerSecond * m_tempo.pace, speed()) /
                            m_tempo.slowness(static_cast<int>(m_playhead));
        setTime(std::min<double>(m_steps, m_playhead + seconds * rate));
        if (m_playhead == m_steps && isPlaying() && !m_tempo.isGrowing) {
            emit finished();
        }
    } else if (m_tempo.isGrowing) {
        return;
    } else if (!m_loops) {
        seek(m_steps);
    } else if (m_secondsAtEnd < secondsBeforeLooping) {
        m_secondsAtEnd += seconds;
    } else {
        m_secondsAtEnd = 0;
        setTime(0);
    }
}

} // namespace boomoo::app
