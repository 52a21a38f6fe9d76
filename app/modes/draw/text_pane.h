#pragma once

#include "model/document.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace boomoo::app {

struct Theme;

/// The selected maze as text that can be edited. Text that reads as a maze is an edit like any other; text
/// that does not is marked, and leaves the maze alone.
class TextPane : public QWidget {
    Q_OBJECT

public:
    TextPane(Document& document, const Theme& theme);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showMaze();
    void readText();
    void mark(const std::optional<Diagnostic>& remark, Tone tone);

    Document& m_document;
    const Theme& m_theme;
    QPlainTextEdit* m_editor;
    QLabel* m_message;
    MazePtr m_shown;
    bool m_isSyncing = false;
};

} // namespace boomoo::app
