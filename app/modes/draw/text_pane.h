#pragma once

#include "model/document.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace boomoo::app {

struct Theme;

/// The text pane shows the selected maze as text that can be edited. Text that reads as a maze is an edit
/// like any other. Text that does not is marked, leaves the maze alone, and is kept in the document until it
/// is corrected or dropped.
class TextPane : public QWidget {
    Q_OBJECT

public:
    TextPane(Document& document, const Theme& theme);

    QSize minimumSizeHint() const override;

    /// Shows what the document holds now.
    void refresh();

private:
    struct Remark {
        int line = 0;
        int column = 0;
        QString text;
        Tone tone = Tone::Plain;
    };

    /// Returns the maze that a text holds, if any, and what there is to say about the text.
    std::pair<std::optional<Maze>, Remark> read(const QString& text) const;
    void takeText();
    void mark(const Remark& remark);

    Document& m_document;
    const Theme& m_theme;
    QPlainTextEdit* m_editor;
    QLabel* m_message;
    QPushButton* m_drop;
    MazePtr m_shownMaze;
    QString m_shownTyped;
    bool m_isSyncing = false;
};

} // namespace boomoo::app
