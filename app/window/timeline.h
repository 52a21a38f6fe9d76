#pragma once

#include "kit/fitting_label.h"
#include "window/lanes.h"

class QBoxLayout;
class QLabel;

namespace boomoo::app {

/// The timeline holds the playback controls and the lanes. A slim scrubber stands between the controls, if
/// there is room for it.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(const Workbench& bench);

    /// A null track switches the controls off.
    void setTrack(const TrackPtr& track);

    void showLane(int lane) { m_lanes->showLane(lane); }
    bool isSlim() const { return m_lanes->isSlim(); }

protected:
    bool event(QEvent* event) override;

private:
    void connectActions();
    void changeSpeed(int direction);
    void placeLanes();
    QString positionText(int step, int steps) const;
    void refresh();

    Playback& m_playback;
    const Actions& m_actions;
    TrackPtr m_track;
    Lanes* m_lanes;
    FittingLabel* m_position;
    QLabel* m_speed;
    QBoxLayout* m_row;
    QBoxLayout* m_column;
};

} // namespace boomoo::app
