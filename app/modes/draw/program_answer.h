#pragma once

#include "stage/stage.h"

#include <QTimer>

namespace boomoo::app {

/// This widget shows what the user's program prints for the maze that is being drawn. It appears only once
/// the user has asked for that in Judge.
class ProgramAnswer : public QWidget {
    Q_OBJECT

public:
    explicit ProgramAnswer(const Workbench& bench);

    /// Updates the answer for the selected maze. It does no work while the stage is hidden.
    void refresh(bool isShowing);

private:
    void ask();
    void say(const QString& text, Tone tone = Tone::Plain);

    const Workbench& m_bench;
    QLabel* m_text;
    bool m_isShowing = false;
    QTimer m_debounce; ///< This timer delays the run until the user pauses in drawing.
    Job m_job{[this](const QString& cause) { say(cause, Tone::Bad); }};
};

} // namespace boomoo::app
