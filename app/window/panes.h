#pragma once

#include "model/document.h"
#include "stage/actions.h"

class QSplitter;

namespace boomoo::app {

/// This widget lays out the picture with a column on either side and a strip under it. Each of those three
/// can be dragged to size and hidden, and the settings remember how. The left column gives way when the
/// window is too narrow for all.
class Panes : public QWidget {
    Q_OBJECT

public:
    Panes(const Actions& actions, QWidget* left, QWidget* picture, QWidget* under, QWidget* right);

    /// The left column is needed only for several mazes, and a lesson needs more height.
    void follow(const Document& document);
    /// Says whether the strip has any content, and names the setting that holds its height. With none, it is
    /// always as tall as its content.
    void setUnder(bool hasContent, const settings::Number* height);

    /// Widens the right column to this, as far as there is room. The width is for a font of 13 pixels.
    void setWantedRight(int width);
    /// Shows only the picture and the strip, whatever the settings say.
    void setBare(bool isBare);
    bool showsRight() const { return !m_isBare && m_actions.showPanel->isChecked(); }

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void arrange();
    void rememberWidths();
    void rememberHeight();

    const Actions& m_actions;
    QWidget* m_left;
    QWidget* m_picture;
    QWidget* m_under;
    QWidget* m_right;
    QSplitter* m_columns;
    QSplitter* m_rows;
    const settings::Number* m_underHeight = nullptr;
    int m_wantedRight = 0;
    bool m_isBare = false;
    bool m_needsLeft = false;
    bool m_hasLesson = false;
    bool m_hasUnder = true;
    bool m_showsLeft = true;
};

} // namespace boomoo::app
