#include "kit/button_bar.h"

#include <QEvent>
#include <QLayout>
#include <QToolButton>

namespace boomoo::app {

ButtonBar::ButtonBar(QLayout* layout) {
    setLayout(layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    for (QToolButton* button : findChildren<QToolButton*>()) {
        const Qt::ToolButtonStyle style = button->toolButtonStyle();
        if (style == Qt::ToolButtonTextBesideIcon || style == Qt::ToolButtonTextUnderIcon) {
            m_buttonsWithText.emplace_back(button, style);
        }
    }
}

QSize ButtonBar::minimumSizeHint() const {
    const QSize now = QFrame::minimumSizeHint();
    return {m_buttonsWithText.isEmpty() ? now.width() : m_narrowest, now.height()};
}

bool ButtonBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show ||
        (event->type() == QEvent::LayoutRequest && m_shownButtons != shownButtons())) {
        fit();
    } else if (event->type() == QEvent::StyleChange) {
        // The buttons get the new style only after the bar does.
        QMetaObject::invokeMethod(this, &ButtonBar::fit, Qt::QueuedConnection);
    }
    return QFrame::event(event);
}

qsizetype ButtonBar::shownButtons() const {
    return std::ranges::count_if(findChildren<QAbstractButton*>(),
                                 [this](const QWidget* button) { return button->isVisibleTo(this); });
}

void ButtonBar::fit() {
    m_shownButtons = shownButtons();
    m_narrowest = showWords(false);
    if (showWords(true) > width()) {
        showWords(false);
    }
    updateGeometry();
}

int ButtonBar::showWords(bool shows) {
    for (const auto& [button, style] : std::as_const(m_buttonsWithText)) {
        button->setToolButtonStyle(shows ? style : Qt::ToolButtonIconOnly);
    }
    for (QLayout* part : findChildren<QLayout*>()) {
        part->invalidate();
    }
    return layout()->totalSizeHint().width();
}

} // namespace boomoo::app
