#pragma once

#include "kit/fitting_label.h"
#include "window/lanes.h"

class QLabel;

namespace boomoo::app {

/// The timeline holds the playback controls and the lanes under them.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(const Workbench& bench);

    /// A null track switches the controls off.
    void setTrack(const TrackPtr& track);

    void showLane(int lane) { m_lanes->showLane(lane); }

private:
    void connectActions();
    void changeSpeed(int direction);
    void refresh();

    Playback& m_playback;
    const Actions& m_actions;
    TrackPtr m_track;
    Lanes* m_lanes;
    FittingLabel* m_position;
    QLabel* m_speed;
    QWidget* m_presentKeys;
};

} // namespace boomoo::app
