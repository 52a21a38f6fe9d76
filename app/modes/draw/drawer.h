#pragma once

#include "modes/draw/text_pane.h"
#include "stage/stage.h"

namespace boomoo::app {

/// The drawer lies under the maze in Draw. It has the text pane and the buttons that change the whole maze.
class Drawer : public QWidget {
public:
    explicit Drawer(const Workbench& bench);

    /// Updates the text pane from the document, unless the stage is hidden.
    void refresh(bool isShowing);

private:
    const Actions& m_actions;
    TextPane* m_textPane;
    bool m_isShowing = false;
};

} // namespace boomoo::app
