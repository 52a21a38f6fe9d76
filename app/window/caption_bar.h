#pragma once

#include "stage/stage.h"

#include <QFrame>
#include <QPointer>

namespace boomoo::app {

/// This bar shows the maze's title and notes above its picture. While presenting it also tells the answer and
/// the step, since the panel is away.
class CaptionBar : public QFrame {
    Q_OBJECT

public:
    explicit CaptionBar(const Workbench& bench);

    void setStage(const Stage* stage);

private:
    void refresh();
    bool tellsStory() const;
    void refreshStory();

    const Workbench& m_bench;
    QPointer<const Stage> m_stage;
    QBoxLayout* m_layout;
    QLabel* m_title;
    QLabel* m_notes;
    QLabel* m_answer;
    QLabel* m_story;
};

} // namespace boomoo::app
