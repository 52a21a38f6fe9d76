#include "modes/draw/selector.h"

namespace boomoo::app {

void Selector::press(Cell cell) {
    if (m_selection.rect().contains(cell.column, cell.row)) {
        m_gesture = Gesture::Carrying;
        m_anchor = cell - m_selection.corner();
    } else {
        m_gesture = Gesture::Spanning;
        m_anchor = cell;
        m_selection.select(cell, cell);
    }
}

void Selector::moveTo(Cell cell) {
    if (m_gesture == Gesture::Spanning) {
        m_selection.select(m_anchor, cell);
    } else if (m_gesture == Gesture::Carrying && !m_selection.isEmpty() &&
               cell - m_anchor != m_selection.corner()) {
        m_selection.moveTo(cell - m_anchor);
    }
}

void Selector::release() {
    m_gesture = Gesture::None;
    m_document.commitEdit();
}

void Selector::cancel() {
    m_gesture = Gesture::None;
    m_document.cancelEdit();
    m_selection.clear();
}

void Selector::nudge(Cell way) {
    m_selection.moveTo(m_selection.corner() + way);
    m_document.commitEdit();
}

} // namespace boomoo::app
