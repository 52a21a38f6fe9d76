#pragma once

#include <QListView>

namespace boomoo::app {

/// A PaintedList knows its rows only by number, and a subclass paints them. It touches only the rows in view,
/// so ten thousand cost no more than ten.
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

    /// Returns the row that is marked, or -1. Marking a row emits no signal.
    int chosenRow() const { return m_chosen; }
    void markRow(int row);
    /// Marks a row and scrolls to it.
    void setChosenRow(int row);

signals:
    /// The user has picked a row, by a click or by the keyboard.
    void rowPicked(int row);

protected:
    virtual QSize itemSize() const = 0;
    virtual void paintItem(QPainter& painter, const Item& item) const = 0;

    /// Returns a row's text for screen readers and tooltips.
    virtual QString rowText(int row) const = 0;

    /// Paints the rounded background of an item that is chosen or under the pointer.
    void paintPlate(QPainter& painter, const Item& item) const;

    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    class Delegate;

    Model* m_model;
    int m_chosen = -1;
};

} // namespace boomoo::app
