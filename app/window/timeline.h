#pragma once

#include "window/lanes.h"

class QLabel;

namespace boomoo::app {

/// The playback controls and the lanes under them.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(const Workbench& bench);

    /// Null switches the controls off.
    void setTrack(const TrackPtr& track);

private:
    void makeActions();
    void changeSpeed(int direction);
    void refresh();

    Playback& m_playback;
    TrackPtr m_track;
    Lanes* m_lanes;
    QLabel* m_position;
    QLabel* m_speed;
    QAction* m_first = nullptr;
    QAction* m_back = nullptr;
    QAction* m_play = nullptr;
    QAction* m_forward = nullptr;
    QAction* m_last = nullptr;
    QAction* m_slower = nullptr;
    QAction* m_faster = nullptr;
    QAction* m_loop = nullptr;
};

} // namespace boomoo::app
