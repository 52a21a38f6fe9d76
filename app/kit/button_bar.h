#pragma once

#include <QFrame>

class QToolButton;

namespace boomoo::app {

/// A ButtonBar puts buttons side by side. They show only their icons when there is no room for their text.
class ButtonBar : public QFrame {
public:
    /// Takes over the layout. Buttons in it that show both an icon and words may lose the words.
    explicit ButtonBar(QLayout* layout);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    qsizetype shownButtons() const;
    void fit();
    /// Shows or hides the buttons' text, and returns the width that the bar then needs.
    int showWords(bool shows);

    QList<std::pair<QToolButton*, Qt::ToolButtonStyle>> m_buttonsWithText;
    int m_narrowest = 0;
    qsizetype m_shownButtons = 0; ///< This many buttons were shown when the bar was last fitted.
};

} // namespace boomoo::app
