#pragma once

#include "model/origin.h"
#include "stage/puzzle.h"

namespace boomoo::app {

/// Where the user was, for a new window to go back to.
struct Bookmark {
    Origin origin;
    QString puzzle; ///< Its id. Empty if nothing was open.
    int selected = 0;
    Mode mode = Mode::Watch;
    std::vector<MazePtr> mazes; ///< These are shown again if they have no file, as after a paste.
};

} // namespace boomoo::app
