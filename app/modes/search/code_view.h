#pragma once

#include "render/theme.h"

#include <QWidget>

namespace boomoo::app {

/// The view shows a few lines of pseudocode, of which one is lit. The letters get smaller if the longest line
/// would not fit.
class CodeView : public QWidget {
    Q_OBJECT

public:
    explicit CodeView(const Theme& theme);

    void setLines(QStringList lines);
    /// With -1, no line is lit.
    void light(int line);
    QString litLine() const { return m_lines.value(m_lit).trimmed(); }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& m_theme;
    QStringList m_lines;
    int m_lit = -1;
};

} // namespace boomoo::app
