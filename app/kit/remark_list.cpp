#include "kit/remark_list.h"

#include "render/icons.h"
#include "render/lettering.h"

#include <QEvent>
#include <QStyledItemDelegate>

namespace boomoo::app {
namespace {

/// Qt wraps an item's text for the whole width when it measures, and inside the padding when it paints.
class PaddedDelegate : public QStyledItemDelegate {
public:
    explicit PaddedDelegate(QListView* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int paddingAndScrollBar = 28;
        QStyleOptionViewItem inside = option;
        inside.rect = QRect(0, 0, m_list.width() - paddingAndScrollBar, 1);
        return QStyledItemDelegate::sizeHint(inside, index);
    }

private:
    const QListView& m_list;
};

} // namespace

RemarkList::RemarkList(const QString& accessibleName, const Theme& theme, const char* plainIcon)
    : m_theme(theme), m_plainIcon(plainIcon) {
    setAccessibleName(accessibleName);
    setProperty("role", "remarks");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setWordWrap(true);
    setItemDelegate(new PaddedDelegate(this));
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::MinimumExpanding);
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

QSize RemarkList::sizeHint() const {
    return {0, scaled(80)};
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
        const char* name = tone == Tone::Good ? "tick" : tone == Tone::Plain ? m_plainIcon : "alert";
        item(row)->setIcon(icon(name, m_theme.colourOf(tone)));
    }
}

} // namespace boomoo::app
