#pragma once

#include "stage/stage.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace boomoo::app {

/// While presenting, this bar has the controls that the menus, the list and the panel have otherwise.
class PresentBar : public QWidget {
    Q_OBJECT

public:
    explicit PresentBar(const Workbench& bench);

    /// Gives the stage's main action a button.
    void setStage(const Stage* stage);

private:
    void refresh();

    const Workbench& m_bench;
    QLabel* m_position;
    QWidget* m_mazes;
    QWidget* m_stageButtons;
};

} // namespace boomoo::app
