#include "kit/painted_list.h"

#include "kit/keys.h"
#include "render/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace boomoo::app {

class PaintedList::Model : public QAbstractListModel {
public:
    explicit Model(PaintedList* list) : QAbstractListModel(list), m_list(*list) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }

    QVariant data(const QModelIndex& index, int role) const override {
        const bool isText = role == Qt::DisplayRole || role == Qt::AccessibleTextRole;
        return isText && index.isValid() ? m_list.rowText(index.row()) : QVariant();
    }

    void setCount(int count) {
        if (count > m_count) {
            beginInsertRows({}, m_count, count - 1);
            m_count = count;
            endInsertRows();
        } else if (count < m_count) {
            beginResetModel(); // Removing rows would have the view ask about those that are already gone.
            m_count = count;
            endResetModel();
        }
    }

private:
    const PaintedList& m_list;
    int m_count = 0;
};

class PaintedList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(PaintedList* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_list.itemSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool isPointedAt = option.state.testFlag(QStyle::State_MouseOver);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        m_list.paintItem(*painter, {index.row(), option.rect, index.row() == m_list.m_chosen, isPointedAt});
        painter->restore();
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(QPen(option.palette.text(), 2));
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 8, 8);
            painter->restore();
        }
    }

private:
    const PaintedList& m_list;
};

PaintedList::PaintedList(const QString& accessibleName) : m_model(new Model(this)) {
    setAccessibleName(accessibleName);
    setProperty("role", "painted");
    setModel(m_model);
    setItemDelegate(new Delegate(this));
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(24);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit rowPicked(index.row()); });
}

int PaintedList::count() const {
    return model()->rowCount();
}

void PaintedList::setCount(int count) {
    m_model->setCount(count);
    viewport()->update();
}

void PaintedList::markRow(int row) {
    m_chosen = row;
    viewport()->update();
}

void PaintedList::setChosenRow(int row) {
    markRow(row);
    setCurrentIndex(m_model->index(row));
}

void PaintedList::paintPlate(QPainter& painter, const Item& item) const {
    if (item.isChosen || item.isHovered) {
        const QColor accent = palette().color(QPalette::Highlight);
        painter.setPen(item.isChosen ? QPen(accent, 2) : QPen(Qt::NoPen));
        painter.setBrush(faded(accent, item.isHovered ? 0.16 : 0.08));
        painter.drawRoundedRect(item.rect.adjusted(1, 1, -1, -1), 8, 8);
    }
}

void PaintedList::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    const bool picks = event->key() == Qt::Key_Space || isEnter(*event);
    if (!picks) {
        QListView::keyPressEvent(event);
    }
    if (currentIndex().isValid() && (picks || currentIndex() != before)) {
        emit rowPicked(currentIndex().row());
    }
}

} // namespace boomoo::app
