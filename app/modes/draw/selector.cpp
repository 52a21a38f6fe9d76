#include "modes/draw/selector.h"

namespace boomoo::app {

void Selector::press(Cell cell) {
    const QRect rect = m_selection.rect();
    if (rect.contains(cell.column, cell.row)) {
        m_gesture = Gesture::Carrying;
        m_anchor = cell - Cell{rect.top(), rect.left()};
    } else {
        m_gesture = Gesture::Spanning;
        m_anchor = cell;
        m_selection.select(cell, cell);
    }
}

void Selector::moveTo(Cell cell) {
    const QRect rect = m_selection.rect();
    if (m_gesture == Gesture::Spanning) {
        m_selection.select(m_anchor, cell);
    } else if (m_gesture == Gesture::Carrying && !m_selection.isEmpty() &&
               cell - m_anchor != Cell{rect.top(), rect.left()}) {
        m_selection.moveTo(cell - m_anchor);
    }
}

void Selector::release() {
    m_gesture = Gesture::None;
    m_document.commitDraft();
}

void Selector::cancel() {
    m_gesture = Gesture::None;
    m_document.dropDraft();
    m_selection.clear();
}

void Selector::nudge(Cell way) {
    m_selection.moveTo(Cell{m_selection.rect().top(), m_selection.rect().left()} + way);
    m_document.commitDraft();
}

} // namespace boomoo::app
