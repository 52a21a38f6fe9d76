#pragma once

#include <QPlainTextEdit>

namespace boomoo::app {

/// A TextView shows read-only text in a fixed font. It asks for the height of its lines, up to a limit.
class TextView : public QPlainTextEdit {
public:
    TextView(const char* name, const QString& accessibleName, int mostLines);

    /// Makes each space show as a dot. It is still copied as a space.
    void showSpaces();
    void setText(const QString& text);
    /// Tints the first line that begins with a mark.
    void tintLine(const QString& mark, const QColor& colour);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    int heightOf(int lines) const;

    int m_mostLines;
};

} // namespace boomoo::app
