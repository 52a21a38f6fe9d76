#pragma once

#include "modes/draw/selection.h"

namespace boomoo::app {

/// The Select tool: turns presses and moves, by mouse or by keys, into a selection and its moves.
class Selector {
public:
    Selector(Selection& selection, Document& document) : m_selection(selection), m_document(document) {}

    bool isDown() const { return m_gesture != Gesture::None; }

    /// Inside the selection this takes hold of it, and elsewhere it begins a new one.
    void press(Cell cell);
    void moveTo(Cell cell);
    void release();
    /// Takes back a drag, and drops the selection.
    void cancel();

    /// Moves the selection by one cell.
    void nudge(Cell way);

private:
    enum class Gesture { None, Spanning, Carrying };

    Selection& m_selection;
    Document& m_document;
    Gesture m_gesture = Gesture::None;
    Cell m_anchor; ///< Where the press was: in the maze while spanning, and in the selection while carrying.
};

} // namespace boomoo::app
