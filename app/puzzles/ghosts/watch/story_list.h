#pragma once

#include "kit/remark_list.h"
#include "model/playback.h"
#include "puzzles/ghosts/plan_track.h"

namespace boomoo::app {

/// The story of a plan. The line of the step that is shown is marked, and picking a line plays just its
/// steps.
class StoryList : public QWidget {
    Q_OBJECT

public:
    StoryList(Playback& playback, const Theme& theme);

    /// Hides itself if the track is null or has no story.
    void setTrack(std::shared_ptr<const PlanTrack> track);
    /// For whenever the clock moves.
    void follow();

signals:
    void picked(int line);

private:
    Playback& m_playback;
    RemarkList* m_list;
    std::shared_ptr<const PlanTrack> m_track;
    int m_playing = -1;       ///< The line that was picked, while its steps are shown.
    bool m_hasPaused = false; ///< At the end of that line.
};

} // namespace boomoo::app
