#pragma once

#include "model/job.h"
#include "render/track.h"

#include <boomoo/experimental/wrong_rules.h>

#include <QWidget>

namespace boomoo::app {

/// A claim is what is known of a program's answer on a maze.
struct Claim {
    std::optional<WrongRule> rule;
    std::optional<int> answer;
};

/// Evidence shows how a claimed answer could come about on a maze, and what is right. The widget
/// lets the user choose among the plans or walks that show it. It works those out in the background.
class Evidence : public QWidget {
    Q_OBJECT

public:
    /// The track is null until it is known. Its faultSteps are the steps on which the two sets of rules
    /// differ.
    const TrackPtr& track() const { return m_track; }

signals:
    void trackChanged();

protected:
    void setTrack(TrackPtr track) {
        m_track = std::move(track);
        emit trackChanged();
    }

    Job& job() { return m_job; }

private:
    TrackPtr m_track;
    Job m_job{[](const QString&) {}}; ///< If it fails, the maze stands still.
};

} // namespace boomoo::app
