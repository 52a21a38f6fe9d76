#pragma once

#include "kit/controls.h"

namespace boomoo::app {

/// Notices are lines across the top of the window that take the place of message boxes. Each stays until it
/// is answered, closed, or replaced by another on the same topic.
class Notices : public QWidget {
    Q_OBJECT

public:
    /// A choice is a button on a notice. Clicking it also closes the notice.
    struct Choice {
        const char* name;
        QString text;
        Callback act;
    };

    Notices();

    void post(const QString& topic, Tone tone, const QString& text, const std::vector<Choice>& choices = {});
    void withdraw(const QString& topic);
    /// Withdraws a notice after a short while. This suits good news, which needs no answer.
    void withdrawSoon(const QString& topic);

private:
    QHash<QString, QFrame*> m_notices; ///< The key is the topic.
};

} // namespace boomoo::app
