#pragma once

#include "kit/controls.h"

namespace boomoo::app {

/// Lines across the top of the window, for what would otherwise be a message box. Each stays until it is
/// answered, closed, or replaced by another on the same topic.
class Notices : public QWidget {
    Q_OBJECT

public:
    /// A button. Clicking it also closes the notice.
    struct Choice {
        const char* name;
        QString text;
        Callback act;
    };

    Notices();

    void post(const QString& topic, Tone tone, const QString& text, const std::vector<Choice>& choices = {});
    void withdraw(const QString& topic);
    /// For good news, which needs no answer.
    void withdrawSoon(const QString& topic);

private:
    QHash<QString, QFrame*> m_notices; ///< By topic.
};

} // namespace boomoo::app
