#pragma once

#include <QUndoCommand>

#include <functional>
#include <utility>

namespace boomoo::app {

/// This step of a history is its own inverse: one function both does and undoes it.
class ReversibleStep : public QUndoCommand {
public:
    explicit ReversibleStep(std::function<void()> reverse, bool isDone = false)
        : m_reverse(std::move(reverse)), m_isDone(isDone) {}

    void undo() override { m_reverse(); }
    void redo() override {
        if (!std::exchange(m_isDone, false)) {
            m_reverse();
        }
    }

private:
    std::function<void()> m_reverse;
    bool m_isDone; ///< Pushing a step calls `redo`, which must do nothing if the step has already been made.
};

} // namespace boomoo::app
