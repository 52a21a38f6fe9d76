#pragma once

#include "stage/stage.h"

#include <QTimer>

namespace boomoo::app {

/// What the user's program prints for the maze that is being drawn. It shows only once that has been asked
/// for in Judge.
class ProgramAnswer : public QWidget {
    Q_OBJECT

public:
    explicit ProgramAnswer(const Workbench& bench);

    /// Follows the selected maze. It rests while the stage does not show.
    void refresh(bool isShowing);

private:
    void ask();
    void say(const QString& text, Tone tone = Tone::Plain);

    const Workbench& m_bench;
    QLabel* m_text;
    bool m_isShowing = false;
    QTimer m_pause; ///< Lets the brush come to rest.
    Job m_job{[this](const QString& cause) { say(cause, Tone::Bad); }};
};

} // namespace boomoo::app
