#pragma once

#include "kit/painted_list.h"
#include "stage/stage.h"

namespace boomoo::app {

/// This list shows the mazes of the file, each with its answer and, unless the list is compact, a thumbnail.
/// A maze can be dragged to another place.
class MazeList : public PaintedList {
    Q_OBJECT

public:
    explicit MazeList(const Workbench& bench);

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const Item& item) const override;
    QString rowText(int row) const override;

    void contextMenuEvent(QContextMenuEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        int from;
        int to;
    };

    /// A lesson's list is a table of contents.
    bool isLesson() const { return m_bench.document().origin().isLesson; }
    bool isCompact() const { return isLesson() || m_bench.actions.compactList->isChecked(); }
    void repaintIfInView(const MazePtr& maze);
    QString nameOf(int row) const;
    QString summaryOf(int row) const;

    const Workbench& m_bench;
    std::optional<Drag> m_drag;
};

} // namespace boomoo::app
