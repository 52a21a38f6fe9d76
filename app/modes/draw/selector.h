#pragma once

#include "modes/draw/selection.h"

namespace boomoo::app {

/// This class is the Select tool. It turns presses and moves, by mouse or by keys, into a selection and its
/// moves.
class Selector {
public:
    Selector(Selection& selection, Document& document) : m_selection(selection), m_document(document) {}

    bool isDown() const { return m_gesture != Gesture::None; }

    /// Starts to drag the selection if the cell is inside it, and otherwise begins a new one.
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
    /// This is the pressed cell, counted from the maze's corner while spanning and from the selection's while
    /// carrying.
    Cell m_anchor;
};

} // namespace boomoo::app
