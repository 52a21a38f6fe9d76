#pragma once

#include <QFlags>

namespace boomoo::app {

/// Each change to what is shown is announced once, with all of these that apply.
enum class Change {
    Document = 1,  ///< Another document is shown, or none.
    List = 2,      ///< Mazes have come, gone or changed places.
    Selection = 4, ///< Another maze is selected.
    Edit = 8,      ///< The selected maze has been edited.
    Mode = 16,     ///< Another mode is shown.
    View = 32,     ///< The stages start afresh, from the model's view.
    Answer = 64,   ///< The selected maze's answer has changed, or its solve has begun or ended.
    Status = 128,  ///< The origin, the history or the typed text may have changed.
    Saved = 256,   ///< The document has been saved.
};

Q_DECLARE_FLAGS(Changes, Change)

/// Either of these means that the selected maze is no longer the same.
inline constexpr Changes anotherMaze{Change::Selection, Change::Edit};

} // namespace boomoo::app

// Inside the namespace these operators would hide Qt's own.
Q_DECLARE_OPERATORS_FOR_FLAGS(boomoo::app::Changes)
