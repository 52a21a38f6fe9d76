#pragma once

#include <QListView>

namespace boomoo::app {

/// A list whose rows are numbers, and are painted by its owner. It only ever touches the rows in view, so ten
/// thousand cost no more than ten.
class PaintedList : public QListView {
    Q_OBJECT

public:
    struct Item {
        int row;
        QRect rect;
        bool isChosen;
        bool isHovered;
    };

    explicit PaintedList(const QString& accessibleName);

    int count() const;
    void setCount(int count);

    /// The row that is marked, or -1. Setting it emits nothing.
    int chosenRow() const { return m_chosen; }
    void markRow(int row);
    /// Also scrolls to it.
    void setChosenRow(int row);

signals:
    /// By a click or by the keyboard.
    void rowPicked(int row);

protected:
    virtual QSize itemSize() const = 0;
    virtual void paintItem(QPainter& painter, const Item& item) const = 0;

    /// For screen readers and tooltips.
    virtual QString rowText(int row) const = 0;

    /// The rounded plate behind an item that is chosen or under the pointer.
    void paintPlate(QPainter& painter, const Item& item) const;

    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    class Delegate;

    Model* m_model;
    int m_chosen = -1;
};

} // namespace boomoo::app
