#include "kit/text_view.h"

#include "render/lettering.h"

#include <QScrollBar>
#include <QTextBlock>

namespace boomoo::app {

TextView::TextView(const char* name, const QString& accessibleName, int mostLines) : m_mostLines(mostLines) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setProperty("role", "text");
    setReadOnly(true);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setFont(fixedFont());
}

void TextView::showSpaces() {
    QTextOption option = document()->defaultTextOption();
    option.setFlags(option.flags() | QTextOption::ShowTabsAndSpaces);
    document()->setDefaultTextOption(option);
}

void TextView::setText(const QString& text) {
    if (text != toPlainText()) {
        setExtraSelections({});
        setPlainText(text);
        updateGeometry();
    }
}

void TextView::tintLine(const QString& mark, const QColor& colour) {
    for (QTextBlock line = document()->begin(); line.isValid(); line = line.next()) {
        if (line.text().startsWith(mark)) {
            QTextEdit::ExtraSelection tint{QTextCursor(line), {}};
            tint.format.setBackground(colour);
            tint.format.setProperty(QTextFormat::FullWidthSelection, true);
            setExtraSelections({tint});
            return;
        }
    }
}

QSize TextView::sizeHint() const {
    return {0, heightOf(std::max(std::min(blockCount(), m_mostLines), 2))};
}

QSize TextView::minimumSizeHint() const {
    return sizePolicy().verticalPolicy() == QSizePolicy::Fixed ? sizeHint() : QSize(0, heightOf(2));
}

int TextView::heightOf(int lines) const {
    return lines * fontMetrics().lineSpacing() + qCeil(2 * document()->documentMargin()) + 2 * frameWidth() +
           horizontalScrollBar()->sizeHint().height();
}

} // namespace boomoo::app
