#pragma once

#include "kit/painted_list.h"
#include "render/theme.h"

#include <boomoo/ghosts.h>

namespace boomoo::app {

/// A GhostList shows the ghosts of a maze, each with a line about it. It asks for the room that they need,
/// and scrolls if it gets less.
class GhostList : public PaintedList {
    Q_OBJECT

public:
    GhostList(const GhostMaze& maze, const Theme& theme);

    void setLines(QStringList lines);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const Item& item) const override;
    QString rowText(int row) const override;

private:
    const GhostMaze& m_maze;
    const Theme& m_theme;
    QStringList m_lines;
};

} // namespace boomoo::app
