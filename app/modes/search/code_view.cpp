#include "modes/search/code_view.h"

#include "render/lettering.h"

#include <QPainter>

#include <algorithm>

namespace boomoo::app {
namespace {

// These sizes are for a font of 13 pixels.
constexpr int codeLineHeight = 16;
constexpr int codePadding = 4;
constexpr int indent = 7;

} // namespace

CodeView::CodeView(const Theme& theme) : m_theme(theme) {
    setObjectName("code");
    setAccessibleName(tr("The line of pseudocode that has just run"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void CodeView::setLines(QStringList lines) {
    m_lines = std::move(lines);
    updateGeometry();
    update();
}

void CodeView::light(int line) {
    if (std::exchange(m_lit, line) != line) {
        update();
    }
    setAccessibleDescription(litLine());
}

QSize CodeView::sizeHint() const {
    return {0, static_cast<int>(m_lines.size()) * scaled(codeLineHeight) + 2 * scaled(codePadding)};
}

void CodeView::paintEvent(QPaintEvent* /*event*/) {
    QFont font = fixedFont();
    font.setPixelSize(scaled(12));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    const auto isTooLong = [&](const QString& line) {
        return QFontMetrics(font).horizontalAdvance(line) > width() - 2 * scaled(indent);
    };
    while (font.pixelSize() > 1 && std::ranges::any_of(m_lines, isTooLong)) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme.backdrop);
    painter.drawRoundedRect(rect(), 8, 8);
    painter.setBrush(m_theme.accent);
    QRect row(3, scaled(codePadding), width() - 6, scaled(codeLineHeight));
    for (int line = 0; line < m_lines.size(); ++line, row.translate(0, row.height())) {
        if (line == m_lit) {
            painter.setPen(Qt::NoPen);
            painter.drawRoundedRect(row, 4, 4);
        }
        painter.setPen(line == m_lit ? Qt::white : m_theme.text);
        painter.drawText(row.adjusted(scaled(indent) - 3, 0, 0, 0), Qt::AlignVCenter, m_lines[line]);
    }
}

} // namespace boomoo::app
