#pragma once

#include "system/platform.h"

#include <boomoo/grid.h>

#include <QKeyEvent>

#include <optional>

namespace boomoo::app {

/// Returns the shortcuts with a substitute for each that the system keeps for itself.
QList<QKeySequence> shortcutsOn(system::OperatingSystem system, QList<QKeySequence> keys);

/// Returns whether no modifier is held.
inline bool isPlain(const QKeyEvent& event) {
    return (event.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
}

inline bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

/// Returns the key as a US keyboard would have sent it, if the layout has no Latin letter or digit there, as
/// with a letter under a Cyrillic layout or the top row under AZERTY. A digit that needs Shift counts without
/// it. Other keys come back as they are.
QKeyCombination latinKey(const QKeyEvent& event);

/// Returns the direction of an arrow key, or nothing for any other key.
inline std::optional<Cell> directionOf(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Up: return Cell{-1, 0};
    case Qt::Key_Down: return Cell{1, 0};
    case Qt::Key_Left: return Cell{0, -1};
    case Qt::Key_Right: return Cell{0, 1};
    default: return std::nullopt;
    }
}

} // namespace boomoo::app
