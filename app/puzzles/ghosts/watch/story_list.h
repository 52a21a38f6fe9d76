#pragma once

#include "kit/remark_list.h"
#include "model/playback.h"
#include "puzzles/ghosts/plan_track.h"

namespace boomoo::app {

/// A StoryList shows the story of a plan. The line of the current step is marked, and picking a line plays
/// just its steps.
class StoryList : public QWidget {
    Q_OBJECT

public:
    StoryList(Playback& playback, const Theme& theme);

    /// Shows a track's story, or hides the list if the track is null or has no story.
    void setTrack(std::shared_ptr<const PlanTrack> track);
    /// Marks the line of the current step. It must be called whenever the clock moves.
    void follow();

signals:
    void picked(int line);

private:
    Playback& m_playback;
    RemarkList* m_list;
    std::shared_ptr<const PlanTrack> m_track;
    int m_playing = -1;       ///< This is the picked line, for as long as its steps are shown.
    bool m_hasPaused = false; ///< This is set once playing has paused at the end of that line.
};

} // namespace boomoo::app
