#include "kit/remark_list.h"

#include "render/icons.h"

#include <QEvent>

namespace boomoo::app {

RemarkList::RemarkList(const QString& accessibleName, const Theme& theme) : m_theme(theme) {
    setAccessibleName(accessibleName);
    setProperty("role", "remarks");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setWordWrap(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setMinimumHeight(90);
    setTextElideMode(Qt::ElideNone);
    connect(this, &QListWidget::currentRowChanged, this, &RemarkList::picked);
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { emit picked(index.row()); });
}

void RemarkList::setRemarks(std::vector<Remark> remarks) {
    if (remarks != m_remarks) {
        const QSignalBlocker quiet(this);
        m_remarks = std::move(remarks);
        clear();
        for (const Remark& remark : m_remarks) {
            addItem(remark.text);
        }
        refreshIcons();
    }
}

void RemarkList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        refreshIcons();
    }
    QListWidget::changeEvent(event);
}

void RemarkList::refreshIcons() {
    for (int row = 0; row < count(); ++row) {
        const Tone tone = m_remarks[row].tone;
        const char* name = tone == Tone::Good ? "tick" : tone == Tone::Plain ? "note" : "alert";
        item(row)->setIcon(icon(name, m_theme.colourOf(tone)));
    }
}

} // namespace boomoo::app
