#include "modes/search/queue_view.h"

#include "render/lettering.h"

#include <QPainter>

#include <algorithm>

namespace boomoo::app {
namespace {

// These sizes are for a font of 13 pixels.
constexpr int headingHeight = 19;
constexpr int lowEntry = 22;
constexpr int tallEntry = 36;
constexpr int queuePadding = 4;

QFont textFont() {
    return uiFont(12, QFont::Medium);
}

QFont detailFont() {
    return uiFont(10);
}

} // namespace

QueueView::QueueView(const char* name, const Theme& theme) : m_theme(theme) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void QueueView::setTall(bool isTall) {
    if (std::exchange(m_isTall, isTall) != isTall) {
        updateGeometry();
    }
}

void QueueView::set(const QString& heading, std::vector<Entry> entries) {
    m_heading = heading;
    m_entries = std::move(entries);
    QStringList texts;
    for (const Entry& entry : m_entries) {
        texts << entry.text + ' ' + entry.detail;
    }
    setAccessibleName(heading);
    setAccessibleDescription(texts.join(QStringLiteral("; ")));
    update();
}

QSize QueueView::sizeHint() const {
    return {0, scaled(headingHeight) + scaled(m_isTall ? tallEntry : lowEntry)};
}

void QueueView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(uiFont(12, QFont::DemiBold));
    painter.setPen(m_theme.muted);
    painter.drawText(QRect(0, 0, width(), scaled(headingHeight) - 1), Qt::AlignVCenter, m_heading);

    const QRectF row = rect().adjusted(0, scaled(headingHeight), 0, 0);
    int needed = 1;
    for (const Entry& entry : m_entries) {
        needed = std::max({needed, QFontMetrics(detailFont()).horizontalAdvance(entry.detail),
                           QFontMetrics(textFont()).horizontalAdvance(entry.text) +
                               (entry.icon ? scaled(tallEntry - queuePadding) : 0)});
    }
    const int gap = scaled(queuePadding);
    const int places = std::clamp((width() + gap) / (needed + 3 * gap), 1, mostEntries);
    const double pitch = (row.width() + gap) / places;
    for (int place = 0; place < places; ++place) {
        const QRectF box(place * pitch, row.top(), pitch - gap, row.height());
        const bool isFilled = place < std::ssize(m_entries);
        painter.setPen(isFilled && place == 0 ? QPen(m_theme.link, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(faded(m_theme.well, isFilled ? 1 : 0.4));
        painter.drawRoundedRect(box.adjusted(0.75, 0.75, -0.75, -0.75), 6, 6);
        if (isFilled) {
            paintEntry(painter, m_entries[place], box);
        }
    }
}

void QueueView::paintEntry(QPainter& painter, const Entry& entry, QRectF box) const {
    const int gap = scaled(queuePadding);
    if (entry.icon) {
        entry.icon(painter,
                   QRectF(box.topLeft(), QSizeF(box.height(), box.height())).adjusted(gap, gap, -gap, -gap));
        box.setLeft(box.left() + box.height() - gap);
    }
    if (!entry.detail.isEmpty()) {
        painter.setFont(detailFont());
        painter.setPen(m_theme.muted);
        painter.drawText(box.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom, entry.detail);
        box.setHeight(scaled(lowEntry));
    }
    painter.setFont(textFont());
    painter.setPen(m_theme.text);
    painter.drawText(box, Qt::AlignCenter, entry.text);
}

} // namespace boomoo::app
