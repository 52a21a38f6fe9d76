#pragma once

#include "render/theme.h"

#include <boomoo/cow.h>

#include <QWidget>

namespace boomoo::app {

/// This widget shows the cow's state as the bits of one integer: her row, her column, then two bits for each
/// square.
class PackedState : public QWidget {
    Q_OBJECT

public:
    PackedState(const Grid& grid, const Theme& theme);

    void setState(Cell cell, Board board);
    quint64 value() const;

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintField(QPainter& painter, const QRectF& rect, unsigned bits, int width, const QColor& ink,
                    const QString& label) const;

    const Theme& m_theme;
    int m_positionBits;
    Cell m_cell;
    Board m_board;
};

} // namespace boomoo::app
