#pragma once

#include "modes/draw/text_pane.h"
#include "stage/stage.h"

namespace boomoo::app {

/// What Draw shows under the maze: the buttons that change all of it, and the text pane.
class Drawer : public QWidget {
public:
    explicit Drawer(const Workbench& bench);

    /// Follows the document. It rests while the stage does not show.
    void refresh(bool isShowing);

private:
    const Actions& m_actions;
    TextPane* m_textPane;
    bool m_isShowing = false;
};

} // namespace boomoo::app
