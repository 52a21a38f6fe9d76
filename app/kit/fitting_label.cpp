#include "kit/fitting_label.h"

#include <QEvent>

namespace boomoo::app {

FittingLabel::FittingLabel(const char* role) {
    setTextFormat(Qt::PlainText);
    setProperty("role", role);
    setIndent(0);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void FittingLabel::setChoices(QStringList choices) {
    m_choices = std::move(choices);
    choose();
}

void FittingLabel::resizeEvent(QResizeEvent* /*event*/) {
    choose();
}

void FittingLabel::changeEvent(QEvent* event) {
    QLabel::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        choose();
    }
}

void FittingLabel::choose() {
    const int room = contentsRect().width() - 1;
    const auto fitting = std::ranges::find_if(
        m_choices, [&](const QString& choice) { return fontMetrics().horizontalAdvance(choice) <= room; });
    setText(fitting != m_choices.end()
                ? *fitting
                : fontMetrics().elidedText(m_choices.value(m_choices.size() - 1), Qt::ElideRight, room));
}

} // namespace boomoo::app
