#include "puzzles/ghosts/watch/story_list.h"

#include "kit/controls.h"

namespace boomoo::app {

StoryList::StoryList(Playback& playback, const Theme& theme)
    : m_playback(playback), m_list(new RemarkList(tr("The story of the plan"), theme, "play")) {
    m_list->setObjectName("storyLines");
    QBoxLayout* column = makeColumn({makeLabel(tr("The story"), "heading"), m_list}, 4);
    column->setContentsMargins(0, 8, 0, 0);
    column->setStretch(1, 1);
    setLayout(column);
    connect(m_list, &RemarkList::picked, this, [this](int line) {
        if (line >= 0) {
            m_playing = line;
            m_hasPaused = false;
            m_playback.seek(m_track->story()[line].firstStep - 1);
            m_playback.play();
            emit picked(line);
        }
    });
}

void StoryList::setTrack(std::shared_ptr<const PlanTrack> track) {
    m_track = std::move(track);
    m_playing = -1;
    std::vector<RemarkList::Remark> remarks;
    for (std::size_t line = 0; m_track && line < m_track->story().size(); ++line) {
        remarks.push_back({m_track->story()[line].text, Tone::Plain});
    }
    setVisible(!remarks.empty());
    m_list->setRemarks(std::move(remarks));
}

void StoryList::follow() {
    if (!m_track) {
        return;
    }
    if (m_playing >= 0) {
        const auto& [first, last, text, ghost] = m_track->story()[m_playing];
        if (m_playback.isPlaying() && m_playback.time() >= last && !std::exchange(m_hasPaused, true)) {
            m_playback.seek(last);
        }
        if (m_playback.time() >= first - 1 && m_playback.time() <= last) {
            return;
        }
        m_playing = -1;
    }
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(m_track->storyLineAt(m_playback.step()));
}

} // namespace boomoo::app
