#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace boomoo::app {

/// Playback is the clock of whatever is being shown. Its time runs from 0 to a number of steps, and its timer
/// runs only while the time moves.
class Playback : public QObject {
    Q_OBJECT

public:
    struct Tempo {
        int pace = 1;           ///< The pace multiplies the speed.
        bool isGrowing = false; ///< Playing waits at the end for more steps.
        /// This says how many times as long as usual it takes from a step to the next.
        std::function<double(int)> slowness = [](int) { return 1.0; };
    };

    Playback();

    /// Pauses, and starts over with another length.
    void load(int steps, int step = 0);
    /// Changes the length and the tempo without pausing.
    void extend(int steps, Tempo tempo);

    int steps() const { return m_steps; }

    /// Returns the moment to draw, which is a whole number at rest.
    double time() const { return m_time; }

    /// Returns the step that is shown, or the one that a glide is heading for.
    int step() const;

    bool isPlaying() const { return m_motion == Motion::Playing; }
    bool isMoving() const { return m_motion != Motion::None; }

    /// Starts playing, from the start if the end has been reached.
    void play();
    void pause();

    /// Pauses at a step. The time moves there smoothly if the step is near, and jumps otherwise.
    void glideTo(int step);

    /// Pauses at once at any time, even between two steps, as dragging the timeline needs.
    void seek(double time);

    /// The speed is a power of two, given by its exponent; 0 is four steps a second. The fastest shows even
    /// the longest track in a few seconds.
    static constexpr int slowestSpeed = -2;
    int fastestSpeed() const;
    int speed() const { return std::min(m_speed, fastestSpeed()); }
    void setSpeed(int speed);

    bool loops() const { return m_loops; }
    void setLoops(bool loops);

signals:
    void timeChanged();
    /// Something other than the time has changed: the length, playing or pausing, the speed, or looping.
    void stateChanged();
    /// Playing has come to the last step.
    void finished();

private:
    enum class Motion { None, Playing, Gliding };

    void setMotion(Motion motion);
    void setTime(double time);
    void tick();

    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    Motion m_motion = Motion::None;
    int m_steps = 0;
    Tempo m_tempo;
    double m_time = 0;
    double m_playhead = 0;     ///< This is the time before the setting for reduced motion rounds it.
    double m_secondsAtEnd = 0; ///< A loop rests on the last picture for a moment.
    int m_target = 0;
    int m_speed;
    bool m_loops;
};

} // namespace boomoo::app
