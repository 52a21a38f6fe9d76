#pragma once

#include <QUndoCommand>

#include <functional>

namespace boomoo::app {

/// A step of a history that is its own inverse: one function both does and undoes it.
class Toggle : public QUndoCommand {
public:
    explicit Toggle(std::function<void()> toggle, bool isDone = false)
        : m_toggle(std::move(toggle)), m_isDone(isDone) {}

    void undo() override { m_toggle(); }

    void redo() override {
        if (!std::exchange(m_isDone, false)) {
            m_toggle();
        }
    }

private:
    std::function<void()> m_toggle;
    bool m_isDone; ///< Pushing calls `redo`, which a draft has forestalled.
};

} // namespace boomoo::app
